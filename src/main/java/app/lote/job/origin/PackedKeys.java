package app.lote.job.origin;

import app.lote.remote.link.KeyMask;
import app.lote.sheet.Sheets;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import org.apache.commons.io.FileUtils;

/** Masks a link's keys inside a download that is packed, where they cannot be seen as it arrives. */
final class PackedKeys {
    private PackedKeys() {}

    /** Returns the same copy if it holds no key. Any other is deleted: it is replaced or, if it cannot be unpacked, refused. */
    static FileCopies.Copy masked(FileCopies copies, FileCopies.Copy copy, KeyMask mask, Runnable stillAlive) {
        if (mask.isEmpty()) {
            return copy;
        }
        Path file = copies.path(copy.name());
        LongConsumer heartbeat = rows -> stillAlive.run();
        boolean clean = false;
        try {
            long before = mask.timesUsed();
            Sheets.scanPacked(file, mask::over, heartbeat);
            clean = mask.timesUsed() == before;
            return clean ? copy : repacked(copies, file, mask, heartbeat);
        } finally {
            if (!clean) {
                copies.delete(copy.name());
            }
        }
    }

    private static FileCopies.Copy repacked(FileCopies copies, Path file, KeyMask mask, LongConsumer heartbeat) {
        try {
            Path draft = Files.createTempFile("lote-", ".sheet");
            try (OutputStream out = Files.newOutputStream(draft);
                    InputStream in = Files.newInputStream(draft)) {
                Sheets.repack(file, mask::over, out, heartbeat);
                return copies.add(in, Sheets.MAX_FILE_BYTES);
            } finally {
                FileUtils.deleteQuietly(draft.toFile());
            }
        } catch (IOException e) {
            throw Disk.cannotWrite(FileUtils.getTempDirectory().toPath(), e);
        }
    }
}
