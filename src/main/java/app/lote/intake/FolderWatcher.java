package app.lote.intake;

import static java.util.Objects.requireNonNull;

import app.lote.model.importing.ImportOptions;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
import app.lote.service.Lote;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Threads;
import app.lote.text.Texts;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Imports each file that is dropped into a folder, and moves it to a subfolder when its import ends. Which file belongs
 * to which import is in the database, so a restart imports nothing twice.
 */
final class FolderWatcher implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(FolderWatcher.class.getName());
    private static final Duration INTERVAL = Duration.ofMillis(400);
    private static final Duration AFTER_TROUBLE = Duration.ofSeconds(30);
    private static final String IMPORTED = "imported";
    private static final String NOT_IMPORTED = "failed";

    private final Lote lote;
    private final Path folder;
    private final Supplier<ImportOptions> options;
    private final SettledFiles settled;
    private boolean closed;
    private boolean troubled;

    FolderWatcher(Lote lote, Path folder, Supplier<ImportOptions> options) {
        if (!Files.isDirectory(folder)) {
            throw Failure.of(Reason.INVALID, "core.folder.missing", folder);
        }
        this.lote = lote;
        this.folder = real(folder);
        this.options = options;
        this.settled = new SettledFiles(this.folder);
        if (this.folder.startsWith(real(lote.dataFolder()))) {
            throw Failure.of(Reason.INVALID, "core.folder.is-data", folder);
        }
    }

    void start() {
        Threads.start("folder", () -> {
            while (poll()) {
                lote.changes().await(lote.changes().version(), INTERVAL);
            }
        });
    }

    /** One look at the folder. Returns false once closed. */
    synchronized boolean poll() {
        if (closed) {
            return false;
        }
        try {
            List<Path> files = settled.look(lote.clock().instant());
            Set<Path> taken = fileAwayEnded();
            files.stream()
                    .filter(file -> !taken.contains(file) && Files.exists(file))
                    .forEach(this::submit);
            troubled = false;
        } catch (IOException | RuntimeException e) {
            LOG.log(troubled ? Level.FINE : Level.WARNING, "Cannot watch " + folder + " for now", e);
            troubled = true;
        }
        return true;
    }

    @Override
    public synchronized void close() {
        closed = true;
    }

    /** Returns the files that belonged to an import when this look began. */
    private Set<Path> fileAwayEnded() {
        Set<Path> taken = new HashSet<>();
        for (JobStatus job : lote.jobs().dropped()) {
            Path file = Path.of(URI.create(requireNonNull(job.file().droppedAt())));
            if (!folder.equals(file.getParent())) {
                continue;
            }
            taken.add(file);
            if ((job.state().isFinished() || job.state() == JobState.FAILED) && fileAway(job, file)) {
                lote.jobs().forgetDrop(job.id());
            }
        }
        return taken;
    }

    /** A file that has changed since it was copied stays, to be imported again. False if it cannot be moved yet. */
    private boolean fileAway(JobStatus job, Path file) {
        try {
            if (lote.submissions().isUnchanged(job, file)) {
                moveTo(job.state() == JobState.SUCCEEDED ? IMPORTED : NOT_IMPORTED, file);
            }
            return true;
        } catch (IOException e) {
            LOG.log(Level.FINE, "Cannot move " + file + " yet", e);
            return false;
        }
    }

    private void submit(Path file) {
        try {
            lote.submissions().file(file, options.get(), Duration.ZERO, Caller.FOLDER);
        } catch (Failure e) {
            LOG.warning("Cannot accept " + file + ": " + e.getMessage());
            settled.putOff(file, lote.clock().instant().plus(AFTER_TROUBLE));
            if (e.reason() == Reason.TOO_LARGE) {
                refuse(file, e);
            }
        }
    }

    /** With no import to carry the reason, a note beside the file does. */
    private void refuse(Path file, Failure why) {
        try {
            Path moved = moveTo(NOT_IMPORTED, file);
            Texts texts = Texts.forTerminal(lote.preferences().get().language().locale(Locale.getDefault()));
            Files.writeString(
                    moved.resolveSibling(moved.getFileName() + ".txt"),
                    texts.get(why.message()) + "\n",
                    StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            LOG.log(Level.WARNING, "Cannot move " + file, e);
        }
    }

    private Path moveTo(String subfolder, Path file) throws IOException {
        Path home = Files.createDirectories(folder.resolve(subfolder));
        String name = String.valueOf(file.getFileName());
        int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
        Path target = home.resolve(name);
        for (int copy = 2; Files.exists(target); copy++) {
            target = home.resolve(name.substring(0, dot) + " (" + copy + ")" + name.substring(dot));
        }
        return Files.move(file, target);
    }

    private static Path real(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException e) {
            throw Failure.of(Reason.INVALID, "core.folder.missing", folder);
        }
    }
}
