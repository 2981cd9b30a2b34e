package app.lote.sheet.format.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.file.SheetFile;
import app.lote.sheet.format.file.UnpackLimit;
import app.lote.sheet.format.file.VerifiedEntry;
import app.lote.sheet.format.file.ZipFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The ZIP file around an XLSX or ODS workbook. One that would unpack to too much is refused before any of it is read. */
public final class WorkbookArchive implements Closeable {

    private final SheetFile file;
    private final ZipFile zip;
    private final ReadHeartbeat heartbeat;
    private final Map<String, ZipEntry> entries = new HashMap<>();

    private WorkbookArchive(ZipFile zip, SheetFile file, ReadHeartbeat heartbeat) {
        this.file = file;
        this.zip = zip;
        this.heartbeat = heartbeat;
        SheetLimit.DEFINITIONS.check(zip.size());
        long unpacked = 0;
        for (ZipEntry entry : Collections.list(zip.entries())) {
            entries.put(key(entry.getName()), entry);
            SheetLimit.UNPACKED_BYTES.check(entry.getSize());
            unpacked += Math.max(0, entry.getSize());
        }
        UnpackLimit.check(unpacked, Math.max(1, file.size()));
    }

    public static boolean holds(SheetFile file) throws IOException {
        return new String(file.start(ZipFiles.SIGNATURE.length()), StandardCharsets.ISO_8859_1)
                .equals(ZipFiles.SIGNATURE);
    }

    public static WorkbookArchive open(SheetFile file, ReadHeartbeat heartbeat) throws IOException {
        // Windows lets an open ZIP file go only if it was opened for that.
        int mode = file.isPacked() ? ZipFile.OPEN_READ | ZipFile.OPEN_DELETE : ZipFile.OPEN_READ;
        return CloseOnFailure.handOver(
                file.openAsFile(heartbeat, path -> ZipFiles.open(path, mode)),
                zip -> new WorkbookArchive(zip, file, heartbeat));
    }

    public boolean has(String name) {
        return entries.containsKey(key(name));
    }

    /** The start of a small part that is plain text, or nothing. */
    public String startOf(String name) throws IOException {
        ZipEntry entry = entries.get(key(name));
        if (entry == null) {
            return "";
        }
        try (InputStream in = zip.getInputStream(entry)) {
            return new String(in.readNBytes(1 << 16), UTF_8);
        }
    }

    public XmlCursor read(String name) throws IOException {
        return CloseOnFailure.handOver(
                bytesOf(name), in -> XmlCursor.ofPart(in, entry(name).getSize(), heartbeat));
    }

    public InputStream bytesOf(String name) throws IOException {
        return new VerifiedEntry(zip.getInputStream(entry(name)), entry(name));
    }

    public SheetFile file() {
        return file;
    }

    public ReadHeartbeat heartbeat() {
        return heartbeat;
    }

    private ZipEntry entry(String name) {
        ZipEntry entry = entries.get(key(name));
        if (entry == null) {
            throw ReadFailures.damaged(null);
        }
        return entry;
    }

    /** Writers differ in case and in slashes, and Excel opens them all. */
    private static String key(String name) {
        String path = name.replace('\\', '/').toLowerCase(Locale.ROOT);
        return path.startsWith("/") ? path.substring(1) : path;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
