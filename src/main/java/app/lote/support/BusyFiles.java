package app.lote.support;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Windows neither replaces nor deletes a file that another program has open. A virus scanner or the search index opens
 * each new file for a moment, so Lote waits for that. Excel keeps its file until the user closes it.
 */
public final class BusyFiles {
    private static final int TRIES = 30;
    private static final Duration PAUSE = Duration.ofMillis(100);

    private BusyFiles() {}

    /** Another program has kept the file open for longer than Lote waits. */
    public static final class HeldOpen extends FileSystemException {
        private static final long serialVersionUID = 1;

        private HeldOpen(Path file) {
            super(file.toString());
        }
    }

    @FunctionalInterface
    interface Step {
        void run() throws IOException;
    }

    /** In one step, which replaces whatever has the new name. */
    public static void rename(Path from, Path to) throws IOException {
        whenFree(OperatingSystem.current(), to, () -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    }

    public static void delete(Path file) throws IOException {
        whenFree(OperatingSystem.current(), file, () -> Files.deleteIfExists(file));
    }

    static void whenFree(OperatingSystem system, Path file, Step step) throws IOException {
        for (int tries = 0; tries < TRIES; tries++) {
            try {
                step.run();
                return;
            } catch (FileSystemException e) {
                if (system != OperatingSystem.WINDOWS || !mayBeHeld(file, e)) {
                    throw e;
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
        throw new HeldOpen(file);
    }

    /** Windows says "access denied" of a held file as of a read-only one. Its "sharing violation" has no class in Java. */
    private static boolean mayBeHeld(Path file, FileSystemException error) {
        boolean readOnly = Files.exists(file) && !file.toFile().canWrite();
        return !readOnly && (error instanceof AccessDeniedException || error.getClass() == FileSystemException.class);
    }
}
