package app.lote.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;

/** Tells whether a file ends as a whole file of its kind does. Except of gzip, it reads only the two ends. */
public final class FileEnding {
    private static final int ZIP_START = 0x04034b50;
    private static final int ZIP_END = 0x06054b50;
    private static final int ZIP_END_BYTES = 22;
    private static final int ZIP_LONGEST_COMMENT = 65_535;
    private static final int PDF_START = 0x46445025;
    private static final int PDF_END_BYTES = 2048;
    private static final int XLS_START = 0xe011cfd0;
    private static final int XLS_HEADER_BYTES = 512;

    private static final long MOST_UNPACKED_BYTES = 1L << 30;
    private static final Pattern FIRST_TAG = Pattern.compile("<([A-Za-z][\\w:.-]*)");

    private FileEnding() {}

    public static boolean looksWhole(Path file) throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            long size = channel.size();
            ByteBuffer head = read(channel, 0, XLS_HEADER_BYTES);
            int signature = head.limit() < Integer.BYTES ? 0 : head.getInt(0);
            return switch (signature) {
                case ZIP_START -> endsZip(tail(channel, ZIP_END_BYTES + ZIP_LONGEST_COMMENT));
                case PDF_START ->
                    ISO_8859_1.decode(tail(channel, PDF_END_BYTES)).toString().contains("%%EOF");
                case XLS_START -> head.limit() == XLS_HEADER_BYTES && holdsItsSectors(head, size);
                default ->
                    (signature & 0xffff) == GZIPInputStream.GZIP_MAGIC
                            ? endsGzip(file)
                            : endsLine(head, tail(channel, 2)) || closesItsRoot(head, tail(channel, XLS_HEADER_BYTES));
            };
        }
    }

    /** XLSX and ODS are zip files, whose last record says how long the comment after it is. */
    private static boolean endsZip(ByteBuffer tail) {
        for (int at = tail.limit() - ZIP_END_BYTES; at >= 0; at--) {
            if (tail.getInt(at) == ZIP_END && at + ZIP_END_BYTES + tail.getChar(at + 20) <= tail.limit()) {
                return true;
            }
        }
        return false;
    }

    /**
     * A gzip file must be unpacked to find its end. One that unpacks to more than any sheet counts as whole, so that
     * the import refuses it.
     */
    private static boolean endsGzip(Path file) throws IOException {
        try (InputStream packed = Files.newInputStream(file);
                InputStream in = new GZIPInputStream(packed, 1 << 16)) {
            IOUtils.skip(in, MOST_UNPACKED_BYTES);
            return true;
        } catch (EOFException | ZipException e) {
            return false;
        }
    }

    /** XML and HTML need no line end after their last tag. */
    private static boolean closesItsRoot(ByteBuffer head, ByteBuffer tail) {
        Matcher root = FIRST_TAG.matcher(ISO_8859_1.decode(head));
        return root.find() && ISO_8859_1.decode(tail).toString().stripTrailing().endsWith("</" + root.group(1) + ">");
    }

    /** The header of an XLS file says where its directory starts, and how many sectors list the other sectors. */
    private static boolean holdsItsSectors(ByteBuffer header, long size) {
        int sectorBytes = header.getShort(30) == 12 ? 4_096 : 512;
        long sectors = size / sectorBytes - 1;
        long listedAtLeast = (header.getInt(44) - 1L) * (sectorBytes / Integer.BYTES);
        return size % sectorBytes == 0 && sectors > listedAtLeast && sectors > header.getInt(48);
    }

    /** In little-endian UTF-16 a zero follows the line end. Elsewhere a zero is room that a copy has yet to fill. */
    private static boolean endsLine(ByteBuffer head, ByteBuffer tail) {
        if (tail.limit() < 2 || head.limit() < 2) {
            return false;
        }
        boolean littleEndian = head.getChar(0) == '\uFEFF' || head.get(1) == 0;
        int last = littleEndian ? tail.getChar(0) : tail.get(1);
        return last == '\n' || last == '\r';
    }

    private static ByteBuffer tail(SeekableByteChannel channel, int count) throws IOException {
        return read(channel, Math.max(0, channel.size() - count), count);
    }

    private static ByteBuffer read(SeekableByteChannel channel, long from, int count) throws IOException {
        return ByteBuffer.wrap(Channels.newInputStream(channel.position(from)).readNBytes(count))
                .order(ByteOrder.LITTLE_ENDIAN);
    }
}
