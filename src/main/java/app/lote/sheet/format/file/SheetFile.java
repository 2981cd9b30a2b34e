package app.lote.sheet.format.file;

import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.SheetLimit;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** The bytes of a sheet: those of its file, or those that the file unpacks to. */
public final class SheetFile {
    private static final int BYTES_PER_BEAT = 1 << 20;

    private final Path path;
    private final BasicFileAttributes attributes;
    private final @Nullable PackedSheet packed;

    public SheetFile(Path path) throws IOException {
        this.path = path;
        attributes = Files.readAttributes(path, BasicFileAttributes.class);
        SheetLimit.FILE_BYTES.check(attributes.size());
        packed = PackedSheet.in(path, attributes.size());
    }

    public InputStream open() throws IOException {
        return packed == null ? Files.newInputStream(path) : packed.open();
    }

    public byte[] start(int bytes) throws IOException {
        try (InputStream in = open()) {
            return in.readNBytes(bytes);
        }
    }

    /** Only an estimate for an attachment, and for gzip, which states it where damage can change it. */
    public long size() {
        return packed == null ? attributes.size() : packed.size();
    }

    public boolean isPacked() {
        return packed != null;
    }

    /**
     * For a format that cannot be read from start to end. A packed sheet is unpacked to a temporary file, which loses
     * its name as soon as it is open, so that not even a kill leaves it behind.
     */
    public <T> T openAsFile(ReadHeartbeat heartbeat, IOFunction<Path, T> opener) throws IOException {
        if (packed == null) {
            return opener.apply(path);
        }
        Path copy = Files.createTempFile("lote-", ".sheet");
        try {
            try (InputStream in = open();
                    OutputStream out = Files.newOutputStream(copy)) {
                for (byte[] part = in.readNBytes(BYTES_PER_BEAT);
                        part.length > 0;
                        part = in.readNBytes(BYTES_PER_BEAT)) {
                    out.write(part);
                    heartbeat.beat();
                }
            }
            return opener.apply(copy);
        } finally {
            FileUtils.deleteQuietly(copy.toFile());
        }
    }

    /** Differs for another file, and for this one once it has changed. */
    String version() {
        return attributes.fileKey() + " " + attributes.size() + " " + attributes.lastModifiedTime() + " " + path;
    }
}
