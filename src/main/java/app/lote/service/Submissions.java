package app.lote.service;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.CatalogName;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Preview;
import app.lote.model.source.Pricing;
import app.lote.queue.Caller;
import app.lote.queue.CallerRegistry;
import app.lote.remote.price.SourceCheck;
import app.lote.sheet.Sheets;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.store.job.JobStore;
import app.lote.store.job.MappingStore;
import app.lote.store.job.UserTransitions;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes files in. Each call copies the file, records the import and returns; nothing is parsed yet. */
public final class Submissions {
    private static final String SAMPLE = "products.csv";
    private static final int LONGEST_NAME = 255;

    private final JobStore store;
    private final FileCopies copies;
    private final MappingStore mappings;
    private final UserTransitions requests;
    private final Jobs imports;
    private final CallerRegistry callers;
    private final Preferences preferences;
    private final Clock clock;

    Submissions(
            Database database,
            UserTransitions requests,
            Jobs imports,
            CallerRegistry callers,
            Preferences preferences,
            Clock clock) {
        this.store = new JobStore(database);
        this.copies = new FileCopies(database.folder());
        this.mappings = new MappingStore(database);
        this.requests = requests;
        this.imports = imports;
        this.callers = callers;
        this.preferences = preferences;
        this.clock = clock;
    }

    /** Refuses a file that is too large, before any of it is copied. */
    public static void requireSize(long bytes) {
        FileCopies.requireWithin(bytes, Sheets.MAX_FILE_BYTES);
    }

    /** The first rows of a file as an import with these options would read them. */
    public Preview preview(Path file, ImportOptions options) {
        requireFile(file);
        try {
            return Sheets.preview(
                    file,
                    options.reading(),
                    options.pricing().use(),
                    headers -> mappings.find(options.catalog(), headers));
        } catch (UncheckedIOException e) {
            throw Disk.cannotRead(file, requireNonNull(e.getCause()));
        }
    }

    /** Lote's own copy of an import's file. */
    public Path copyOf(JobStatus job) {
        return copies.path(job.file().copy());
    }

    /** If the same file was interrupted with the same options, and its catalog is untouched since, that one goes on. */
    public JobStatus file(Path file, ImportOptions options, Duration delay, Caller caller) {
        requireFile(file);
        String droppedAt = caller.door() == Caller.Door.FOLDER ? file.toUri().toString() : null;
        try (InputStream bytes = Files.newInputStream(file)) {
            requireSize(Files.size(file));
            return take(String.valueOf(file.getFileName()), bytes, droppedAt, complete(options, delay), delay, caller);
        } catch (IOException e) {
            throw Disk.cannotRead(file, e);
        }
    }

    public JobStatus upload(String name, InputStream bytes, ImportOptions options, Duration delay, Caller caller) {
        return take(name, bytes, null, complete(options, delay), delay, caller);
    }

    /** The bundled sample, into the catalog {@code demo}, at the built-in service's prices. */
    public JobStatus demo(Caller caller) {
        ImportOptions options = ImportOptions.into(CatalogName.DEMO).with(Pricing.DEMO);
        try (InputStream bytes = requireNonNull(Submissions.class.getResourceAsStream("/app/lote/samples/" + SAMPLE))) {
            return take(SAMPLE, bytes, null, options, Duration.ZERO, caller);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * A new import of another's rejected rows.
     *
     * @param anyChange lifts the original's limit on price changes
     */
    public JobStatus retry(long id, boolean anyChange, Caller caller) {
        JobStatus original = store.get(id);
        Failure.refuseIf(original.whyNoRetry());
        SaveOptions saving = original.options().saving();
        ImportOptions options =
                original.options().with(anyChange ? new SaveOptions(saving.batchSize(), false, null) : saving);
        return derive(original, id, options, caller);
    }

    /** Imports for real what a dry run has tried. */
    public JobStatus apply(long id, Caller caller) {
        JobStatus trial = store.get(id);
        Failure.refuseIf(trial.whyNoDetails());
        if (!trial.isDryRun()) {
            throw Failure.of(Reason.INVALID, "core.import.is-no-dry-run", Long.toString(id));
        }
        SaveOptions saving = trial.options().saving();
        ImportOptions options = trial.options().with(new SaveOptions(saving.batchSize(), false, saving.maxChange()));
        return derive(trial, null, options, caller);
    }

    /** Whether a file still has the bytes that an import copied. */
    public boolean isUnchanged(JobStatus job, Path file) {
        return copies.hasSameBytes(job.file().copy(), file);
    }

    private ImportOptions complete(ImportOptions options, Duration delay) {
        options.policy().requireRoomFor(delay);
        Pricing pricing = options.pricing();
        if (pricing.source() != null) {
            SourceCheck.require(pricing.pace().applyTo(pricing.source()));
        }
        return options.with(preferences.complete(options.callbacks()));
    }

    private JobStatus take(
            String name,
            InputStream bytes,
            @Nullable String droppedAt,
            ImportOptions options,
            Duration delay,
            Caller caller) {
        String copy = copies.add(bytes, Sheets.MAX_FILE_BYTES);
        JobStatus job = callers.on(
                caller,
                () -> repeated(caller)
                        .or(() -> interruptedTwin(copy, options, delay, caller))
                        .orElseGet(() -> requests.accept(
                                new SubmittedFile(shown(name), copy, null, droppedAt),
                                options,
                                delay,
                                caller.asker())));
        if (!job.file().copy().equals(copy)) {
            boolean same = isUnchanged(job, copies.path(copy)) || job.shelf() == JobStatus.Shelf.PRUNED;
            copies.delete(copy);
            if (!same && caller.door() == Caller.Door.API) {
                throw Failure.of(Reason.CONFLICT, "core.import.key-reused", Long.toString(job.id()));
            }
        }
        return job;
    }

    private JobStatus derive(JobStatus from, @Nullable Long retryOf, ImportOptions options, Caller caller) {
        SubmittedFile file = new SubmittedFile(from.file().name(), from.file().copy(), retryOf, null);
        return callers.on(
                caller,
                () -> repeated(caller).orElseGet(() -> requests.accept(file, options, Duration.ZERO, caller.asker())));
    }

    /** A terminal command repeats its request when the process that was running it has left. */
    private Optional<JobStatus> repeated(Caller caller) {
        return Optional.ofNullable(caller.asker().key())
                .flatMap(store::byRequestKey)
                .map(job ->
                        caller.waits() && job.state() == JobState.INTERRUPTED ? imports.resume(job.id(), caller) : job);
    }

    private Optional<JobStatus> interruptedTwin(String copy, ImportOptions options, Duration delay, Caller caller) {
        if (caller.door() == Caller.Door.API || caller.door() == Caller.Door.FOLDER) {
            return Optional.empty(); // each of their requests gets an import, and a callback, of its own
        }
        return store.interruptedLastIn(options.catalog()).stream()
                .filter(job -> job.options().equals(options) && isUnchanged(job, copies.path(copy)))
                .filter(job -> !delay.isZero()
                        || job.attempts() > 0
                        || !job.schedule().notBefore().isAfter(clock.instant()))
                .findFirst()
                .map(job -> imports.resume(job.id(), caller));
    }

    private static void requireFile(Path file) {
        if (Files.isDirectory(file)) {
            throw Failure.of(Reason.BAD_FILE, "core.file.is-folder", file);
        }
        if (!Files.isRegularFile(file)) {
            throw Failure.of(Reason.BAD_FILE, Files.exists(file) ? "core.file.not-regular" : "core.file.missing", file);
        }
    }

    private static String shown(String name) {
        StringBuilder shown = new StringBuilder();
        name.codePoints()
                .limit(LONGEST_NAME)
                .forEach(letter -> shown.appendCodePoint(Character.isISOControl(letter) ? ' ' : letter));
        return shown.toString();
    }
}
