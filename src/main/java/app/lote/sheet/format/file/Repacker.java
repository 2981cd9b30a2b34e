package app.lote.sheet.format.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.SheetLimit;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.function.UnaryOperator;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Packs a ZIP or gzip file anew, with all that it holds passed through a filter. A workbook is a ZIP file too. For one use. */
public final class Repacker {
    private static final String GZIP_SIGNATURE = "\u001f\u008b";
    private static final int SIGNATURE_BYTES = 8;
    private static final int BUFFER = 1 << 16;

    /** A workbook in an archive is the deepest that is ever read. */
    private static final int DEEPEST = 2;

    private final Path file;
    private final UnaryOperator<InputStream> filter;
    private final ReadHeartbeat heartbeat;
    private final long size;
    private int level = Deflater.BEST_SPEED;
    private long unpacked;

    public Repacker(Path file, UnaryOperator<InputStream> filter, ReadHeartbeat heartbeat) throws IOException {
        this.file = file;
        this.filter = filter;
        this.heartbeat = heartbeat;
        this.size = Files.size(file);
    }

    /** Only shows the filter the contents, of which a file that is not packed has none. */
    public void scan() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(SIGNATURE_BYTES), ISO_8859_1);
            if (isZip(start) || start.startsWith(GZIP_SIGNATURE)) {
                level = Deflater.NO_COMPRESSION;
                writeTo(OutputStream.nullOutputStream());
            }
        }
    }

    public void writeTo(OutputStream out) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            copy(in, out, 0);
        }
    }

    private void copy(InputStream bytes, OutputStream out, int depth) throws IOException {
        InputStream in = new BufferedInputStream(bytes);
        in.mark(SIGNATURE_BYTES);
        String start = depth < DEEPEST ? new String(in.readNBytes(SIGNATURE_BYTES), ISO_8859_1) : "";
        in.reset();
        if (start.startsWith(GZIP_SIGNATURE)) {
            try (InputStream inside = new GZIPInputStream(in, BUFFER);
                    OutputStream packed = new Gzip(CloseShieldOutputStream.wrap(out), level)) {
                copy(inside, packed, depth + 1);
            }
        } else if (!isZip(start)) {
            transfer(filter.apply(in), out);
        } else if (depth == 0) {
            copyZip(file, out, depth);
        } else {
            copyInnerZip(in, out, depth);
        }
    }

    /** Only a ZIP file's end lists its entries for certain, so it cannot be read as a stream. */
    private void copyInnerZip(InputStream in, OutputStream out, int depth) throws IOException {
        Path inner = Files.createTempFile("lote-", ".zip");
        try {
            try (OutputStream spool = Files.newOutputStream(inner)) {
                transfer(in, spool);
            }
            copyZip(inner, out, depth);
        } finally {
            FileUtils.deleteQuietly(inner.toFile());
        }
    }

    private void copyZip(Path source, OutputStream out, int depth) throws IOException {
        try (ZipFile zip = ZipFiles.open(source, ZipFile.OPEN_READ);
                ZipOutputStream packed = new ZipOutputStream(CloseShieldOutputStream.wrap(out))) {
            SheetLimit.DEFINITIONS.check(zip.size());
            packed.setLevel(level);
            for (ZipEntry entry : Collections.list(zip.entries())) {
                byte[] name = filter.apply(
                                new ByteArrayInputStream(entry.getName().getBytes(UTF_8)))
                        .readAllBytes();
                packed.putNextEntry(new ZipEntry(new String(name, UTF_8)));
                // Checked, or a damaged entry would get a sound checksum.
                try (InputStream in = new VerifiedEntry(zip.getInputStream(entry), entry)) {
                    copy(in, packed, depth + 1);
                }
            }
        }
    }

    private void transfer(InputStream in, OutputStream out) throws IOException {
        for (byte[] part = in.readNBytes(BUFFER); part.length > 0; part = in.readNBytes(BUFFER)) {
            unpacked += part.length;
            UnpackLimit.check(unpacked, size);
            out.write(part);
            heartbeat.beat();
        }
    }

    /** One with a password counts as none, since nothing in it can be read. */
    private static boolean isZip(String start) {
        return start.length() == SIGNATURE_BYTES && start.startsWith(ZipFiles.SIGNATURE) && (start.charAt(6) & 1) == 0;
    }

    private static final class Gzip extends GZIPOutputStream {
        Gzip(OutputStream out, int level) throws IOException {
            super(out, BUFFER);
            def.setLevel(level);
        }
    }
}
