package app.lote.sheet.format.zip;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.Damage;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.SheetLimit;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The ZIP file around an XLSX or ODS workbook. One that would unpack to too much is refused before any of it is read. */
public final class WorkbookArchive implements Closeable {
    /** Real sheets shrink some 10 to 100 times; a file made to exhaust its reader, about 1,000 times. */
    private static final int MOST_GROWTH = 400;

    private static final int ALWAYS_ALLOWED_BYTES = 100_000_000;

    private final ZipFile zip;
    private final ReadHeartbeat pulse;
    private final Map<String, ZipEntry> entries = new HashMap<>();

    private WorkbookArchive(ZipFile zip, long size, ReadHeartbeat pulse) {
        this.zip = zip;
        this.pulse = pulse;
        SheetLimit.DEFINITIONS.check(zip.size());
        long unpacked = 0;
        for (ZipEntry entry : Collections.list(zip.entries())) {
            entries.put(key(entry.getName()), entry);
            SheetLimit.UNPACKED_BYTES.check(entry.getSize());
            unpacked += Math.max(0, entry.getSize());
        }
        SheetLimit.UNPACKED_BYTES.check(unpacked);
        if (unpacked > ALWAYS_ALLOWED_BYTES && unpacked / size > MOST_GROWTH) {
            throw Failure.of(Reason.TOO_LARGE, "sheet.limit.packing", MOST_GROWTH);
        }
    }

    public static WorkbookArchive open(Path file, ReadHeartbeat pulse) throws IOException {
        long size = Files.size(file);
        try {
            // In Latin-1 any bytes are a name, and the names that matter are ASCII.
            return CloseOnFailure.by(
                    new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1),
                    zip -> new WorkbookArchive(zip, size, pulse));
        } catch (IllegalArgumentException e) {
            throw Damage.found(e);
        }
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

    public XmlPart read(String name) throws IOException {
        return CloseOnFailure.by(
                bytesOf(name), in -> new XmlPart(in, entry(name).getSize(), pulse));
    }

    public InputStream bytesOf(String name) throws IOException {
        return new VerifiedEntry(zip.getInputStream(entry(name)), entry(name));
    }

    /** Equal for the same part of the same file, as long as its content is unchanged. */
    public String fingerprint(String name) {
        ZipEntry entry = entry(name);
        return entry.getCrc() + " " + entry.getSize() + " " + name + " " + zip.getName();
    }

    public ReadHeartbeat pulse() {
        return pulse;
    }

    private ZipEntry entry(String name) {
        ZipEntry entry = entries.get(key(name));
        if (entry == null) {
            throw Damage.found(null);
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
