package app.lote.intake;

import static java.util.Objects.requireNonNull;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.service.Lote;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Threads;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Imports each file that is dropped into a folder, and moves it to a subfolder when its import ends. Which file belongs
 * to which import is in the database, so a restart imports nothing twice.
 */
final class FolderWatcher implements AutoCloseable {
    static final Duration AFTER_TROUBLE = Duration.ofSeconds(30);

    private static final Logger LOG = Logger.getLogger(FolderWatcher.class.getName());
    private static final Duration INTERVAL = Duration.ofMillis(400);
    private static final String IMPORTED = "imported";
    private static final String NOT_IMPORTED = "failed";

    private final Lote lote;
    private final Path folder;
    private final Supplier<ImportOptions> options;
    private final Consumer<Message> complaints;
    private final SettledFiles settled;

    /** When each file last went wrong. It is left alone for a while, and the user is told only the first time. */
    private final Map<Path, Instant> lastFailures = new HashMap<>();

    private boolean folderFailing;
    private volatile boolean closed;

    private interface FileStep {
        void run() throws IOException;
    }

    FolderWatcher(Lote lote, Path folder, Supplier<ImportOptions> options, Consumer<Message> complaints) {
        if (!Files.isDirectory(folder)) {
            throw Failure.of(Reason.INVALID, "core.folder.missing", folder);
        }
        this.lote = lote;
        this.folder = real(folder);
        this.options = options;
        this.complaints = complaints;
        this.settled = new SettledFiles(this.folder);

        if (this.folder.startsWith(real(lote.dataFolder()))) {
            throw Failure.of(Reason.INVALID, "core.folder.is-data", folder);
        }
    }

    void start() {
        Threads.start("folder", () -> {
            while (!closed) {
                try {
                    poll();
                } catch (RuntimeException | Error e) {
                    // Reporting an error has failed too, as it may with no memory left. The next poll tries again.
                    folderFailing = false;
                }
                LockSupport.parkNanos(INTERVAL.toNanos());
            }
        });
    }

    /** Checks the folder once. */
    synchronized void poll() {
        if (closed) {
            return;
        }
        try {
            lastFailures.keySet().removeIf(file -> !isBackingOff(file) && Files.notExists(file));
            moveBackGrownFiles();
            for (Path file : settled.poll(lote.clock().instant(), moveFilesOfEndedImports())) {
                if (!closed && settled.isStillSettled(file)) {
                    submit(file);
                }
            }
            folderFailing = false;
        } catch (IOException | RuntimeException | Error e) {
            if (!folderFailing) {
                folderFailing = true;
                complain("automation.cannot-watch", folder, e);
            }
        }
    }

    /** Returns once a poll that is under way has ended, so that the next watcher cannot take the same file. */
    @Override
    public void close() {
        closed = true;
        synchronized (this) {
            lastFailures.clear();
        }
    }

    private void moveBackGrownFiles() {
        for (Path file : lote.movedFiles().grownFrom(folder)) {
            attempt(file, "automation.cannot-move", () -> {
                Files.move(file, FileNames.freeIn(folder, file));
                LOG.warning(file + " grew after it was imported, and will be imported again");
            });
        }
    }

    /** Returns the files that belonged to an import when this poll began. */
    private Set<Path> moveFilesOfEndedImports() {
        Set<Path> taken = new HashSet<>();
        String here = folder.toUri().toString();
        for (JobStatus job : lote.jobs().dropped()) {
            String uri = requireNonNull(job.file().origin());
            // Compared as text first, since a URI in a backup from another system may be no path on this one.
            if (uri.startsWith(here) && uri.indexOf('/', here.length()) < 0) {
                Path file = Path.of(URI.create(uri));
                taken.add(file);
                if (job.state().isFinished() || job.state() == JobState.FAILED) {
                    attempt(file, "automation.cannot-move", () -> moveToSubfolder(job, file));
                }
            }
        }
        return taken;
    }

    /** A file that has changed since it was copied stays, to be imported again. */
    private void moveToSubfolder(JobStatus job, Path file) throws IOException {
        if (lote.imports().isUnchanged(job, file)) {
            Path target = placeIn(job.state() == JobState.SUCCEEDED ? IMPORTED : NOT_IMPORTED, file);
            lote.movedFiles().add(target, job);
            Files.move(file, target);
        }
        lote.jobs().forgetDrop(job.id());
    }

    private void submit(Path file) {
        attempt(file, "automation.cannot-accept", () -> {
            try {
                lote.imports()
                        .dropped(
                                file,
                                options.get(),
                                OpenFiles.showsItsWriter(file)
                                        ? SubmittedFile.Writer.CLOSED
                                        : SubmittedFile.Writer.UNSEEN);
            } catch (Failure e) {
                if (e.reason() != Reason.TOO_LARGE) {
                    throw e;
                }
                refuse(file, e);
            }
        });
    }

    /** Moves a refused file away with a note that says why, since it has no import to show the reason. */
    private void refuse(Path file, Failure why) throws IOException {
        Path target = Files.move(file, placeIn(NOT_IMPORTED, file));
        Path note = FileNames.freeIn(requireNonNull(target.getParent()), FileNames.withSuffix(target, ".txt"));
        Texts texts = Texts.forTerminal(lote.preferences().get().language().locale(Locale.getDefault()));
        Files.writeString(note, texts.get(why.message()) + "\n");
        complaints.accept(Message.of("automation.refused", target, why.message()));
    }

    /** Whatever goes wrong with one file holds up only that file. */
    private void attempt(Path file, String complaint, FileStep step) {
        if (isBackingOff(file)) {
            return;
        }
        try {
            step.run();
            lastFailures.remove(file);
        } catch (IOException | RuntimeException | Error e) {
            Instant now = lote.clock().instant();
            settled.putOff(file, now.plus(AFTER_TROUBLE));
            if (lastFailures.put(file, now) == null) {
                complain(complaint, file, e);
            }
        }
    }

    private boolean isBackingOff(Path file) {
        Instant last = lastFailures.get(file);
        return last != null
                && Duration.between(last, lote.clock().instant()).abs().compareTo(AFTER_TROUBLE) < 0;
    }

    private void complain(String code, Path path, Throwable error) {
        Message why = error instanceof Failure failure
                ? failure.message()
                : Message.of("automation.see-log", lote.logFolder());
        Message message = Message.of(code, path, why);
        LOG.log(Level.WARNING, Texts.english().get(message), error);
        complaints.accept(message);
    }

    private Path placeIn(String subfolder, Path file) throws IOException {
        return FileNames.freeIn(Files.createDirectories(folder.resolve(subfolder)), file);
    }

    private static Path real(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException e) {
            throw Failure.of(Reason.INVALID, "core.folder.missing", folder);
        }
    }
}
