package app.lote.sheet.format.zip;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.SheetFile;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.xml.XmlCursor;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The ZIP file around an XLSX or ODS workbook. One that would unpack to too much is refused before any of it is read. */
public final class WorkbookArchive implements Closeable {
    static final String SIGNATURE = "PK\u0003\u0004";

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
        return new String(file.start(SIGNATURE.length()), StandardCharsets.ISO_8859_1).equals(SIGNATURE);
    }

    public static WorkbookArchive open(SheetFile file, ReadHeartbeat heartbeat) throws IOException {
        // Windows lets an open ZIP file go only if it was opened for that.
        int mode = file.isPacked() ? ZipFile.OPEN_READ | ZipFile.OPEN_DELETE : ZipFile.OPEN_READ;
        return CloseOnFailure.handOver(
                file.openAsFile(heartbeat, path -> zipAt(path, mode)),
                zip -> new WorkbookArchive(zip, file, heartbeat));
    }

    static ZipFile zipAt(Path file, int mode) throws IOException {
        // In Latin-1 any bytes are a name, and the names that matter are ASCII.
        return CloseOnFailure.handOver(new ZipFile(file.toFile(), mode, StandardCharsets.ISO_8859_1), zip -> {
            try {
                // A damaged name or comment shows only when the entries are listed.
                zip.stream().forEach(ZipEntry::getName);
                return zip;
            } catch (IllegalArgumentException e) {
                throw ReadFailures.damaged(e);
            }
        });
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
