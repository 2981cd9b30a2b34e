package app.lote.sheet.format.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.value.CleanText;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The sheet in a gzip file, or the one sheet in a ZIP file or a saved e-mail.
 *
 * @param entry its name in a ZIP file; null for the others
 * @param message null unless the file is an e-mail
 */
record PackedSheet(
        Path file,
        long packedSize,
        @Nullable String entry,
        @Nullable SavedMessage message,
        long size) {
    static final String GZIP = "\u001f\u008b";

    /** A ZIP file with one of these is itself a workbook or a document. */
    private static final Pattern DOCUMENT_PART = Pattern.compile(
            "(?i)[/\\\\]?(_rels.\\.rels|mimetype|content\\.xml|META-INF.manifest\\.xml|Index.Document\\.iwa"
                    + "|\\[Content_Types]\\.xml|(xl|docProps)[/\\\\].*\\.xml)");
    /** Folders, and what the system adds to an archive unasked. */
    private static final Pattern CLUTTER =
            Pattern.compile("(?is).*/|(.*/)?(__MACOSX/.*|\\.[^/]*|~\\$[^/]*|Thumbs\\.db|desktop\\.ini)");
    /** What may come with a sheet, and holds no rows. */
    private static final Pattern COMPANION =
            Pattern.compile("(?is).*\\.(pdf|jpe?g|png|gif|webp|svg|css|xsd|xslt?|dtd|md|docx?|md5|sha\\d*)"
                    + "|(.*/)?(read.?me|leia.?me|l.{1,2}e?ame|leeme|licen[cs]e)(\\.\\w+)?");

    /** Beside a sheet it is the terms or a brochure, and otherwise the list. */
    private static final Pattern PDF = Pattern.compile("(?is).*\\.pdf");

    private static final int NAMES_SHOWN = 5;
    private static final int BUFFER = 1 << 16;

    /** Null if the file is not packed, or is a workbook in its own right. */
    static @Nullable PackedSheet in(Path file, long size) throws IOException {
        String start;
        try (InputStream in = Files.newInputStream(file)) {
            start = new String(in.readNBytes(8), ISO_8859_1);
        }
        if (start.startsWith(GZIP) && size > Integer.BYTES) {
            return new PackedSheet(file, size, null, null, statedSize(file, size));
        }
        if (!isZip(start)) {
            SavedMessage message = SavedMessage.in(file);
            return message == null ? null : new PackedSheet(file, size, null, message, message.size());
        }
        try (ZipFile zip = ZipFiles.open(file, ZipFile.OPEN_READ)) {
            SheetLimit.DEFINITIONS.check(zip.size());
            String name = onlySheetAmong(zip.stream().map(ZipEntry::getName).toList());
            if (name == null) {
                return null;
            }
            long unpacked = zip.getEntry(name).getSize();
            UnpackLimit.check(unpacked, size);
            return new PackedSheet(file, size, name, null, unpacked);
        }
    }

    /** By its first eight bytes. Refuses one that has a password. */
    static boolean isZip(String start) {
        boolean zip = start.startsWith(ZipFiles.SIGNATURE);
        if (zip && start.length() > 6 && (start.charAt(6) & 1) != 0) {
            throw Failure.of(Reason.BAD_FILE, "format.zip.password");
        }
        return zip;
    }

    static boolean isDocumentPart(String name) {
        return DOCUMENT_PART.matcher(name).matches();
    }

    InputStream open() throws IOException {
        try {
            if (message != null) {
                return new Unpacking(message.open(), null);
            }
            if (entry == null) {
                return CloseOnFailure.handOver(
                        Files.newInputStream(file), in -> new Unpacking(new GZIPInputStream(in, BUFFER), null));
            }
            return CloseOnFailure.handOver(ZipFiles.open(file, ZipFile.OPEN_READ), zip -> {
                ZipEntry sheet = zip.getEntry(entry);
                return new Unpacking(new VerifiedEntry(zip.getInputStream(sheet), sheet), zip);
            });
        } catch (IOException e) {
            throw ReadFailures.translate(e);
        }
    }

    /** Of the names in a ZIP file. Null if that is a workbook or a document in its own right. */
    static @Nullable String onlySheetAmong(List<String> entries) {
        if (entries.stream().anyMatch(PackedSheet::isDocumentPart)) {
            return null;
        }
        List<String> files =
                entries.stream().filter(CLUTTER.asMatchPredicate().negate()).toList();
        List<String> sheets =
                files.stream().filter(COMPANION.asMatchPredicate().negate()).toList();
        if (sheets.isEmpty()) {
            sheets = files.stream().filter(PDF.asMatchPredicate()).toList();
        }
        if (sheets.isEmpty()) {
            throw ReadFailures.unsupported("archive");
        }
        if (sheets.size() > 1) {
            String names = sheets.stream()
                    .limit(NAMES_SHOWN)
                    .map(name -> CleanText.excerpt(CleanText.of(name)))
                    .collect(Collectors.joining(", ", "", sheets.size() > NAMES_SHOWN ? ", …" : ""));
            throw Failure.of(Reason.BAD_FILE, "format.zip.several", sheets.size(), names);
        }
        return sheets.get(0);
    }

    private static long statedSize(Path gzip, long size) throws IOException {
        try (RandomAccessFile end = new RandomAccessFile(gzip.toFile(), "r")) {
            end.seek(size - Integer.BYTES);
            return Integer.toUnsignedLong(Integer.reverseBytes(end.readInt()));
        }
    }

    /** Keeps to the limit while it unpacks, and reports damage past the parsers, which would each wrap it their way. */
    private final class Unpacking extends ProxyInputStream {
        private final @Nullable ZipFile zip;
        private long count;

        Unpacking(InputStream in, @Nullable ZipFile zip) {
            super(in);
            this.zip = zip;
        }

        @Override
        protected void afterRead(int bytes) {
            count += Math.max(bytes, 0);
            UnpackLimit.check(count, packedSize);
        }

        @Override
        protected void handleIOException(IOException e) {
            throw ReadFailures.translate(e);
        }

        @Override
        public void close() throws IOException {
            try (zip) {
                super.close();
            }
        }
    }
}
