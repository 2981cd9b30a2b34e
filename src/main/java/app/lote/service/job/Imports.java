package app.lote.service.job;

import static java.util.Objects.requireNonNull;

import app.lote.job.origin.OriginAccess;
import app.lote.model.catalog.CatalogName;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.origin.LoginChoices;
import app.lote.model.origin.ServerLogin;
import app.lote.model.source.Pricing;
import app.lote.model.supplier.SupplierChoice;
import app.lote.queue.Caller;
import app.lote.remote.link.Link;
import app.lote.remote.server.ServerLink;
import app.lote.service.origin.OriginEditor;
import app.lote.sheet.Sheets;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.store.job.JobRequest;
import app.lote.store.job.JobStore;
import app.lote.store.supplier.OriginFile;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Takes files and links in. An import is recorded with a copy of its file, of which at most the start has been read. */
public final class Imports {
    private static final String SAMPLE = "products.csv";
    private static final int LONGEST_NAME = 255;

    private final JobStore store;
    private final FileCopies copies;
    private final JobSubmitter submitter;
    private final ShopRequests shops;
    private final ListSources sources;
    private final OriginEditor origins;
    private final OptionsCheck check;
    private final Previews previews;
    private final Clock clock;

    /**
     * What is to be done with a file.
     *
     * @param stated lays what the caller has set outright over the options of a supplier whose list the file turns out to be
     */
    public record Order(
            ImportOptions options, UnaryOperator<ImportOptions> stated, SupplierChoice choice, Duration delay) {
        public Order(ImportOptions options, SupplierChoice choice, Duration delay) {
            this(options, UnaryOperator.identity(), choice, delay);
        }
    }

    public Imports(
            Database database,
            JobSubmitter submitter,
            ShopRequests shops,
            ListSources sources,
            OriginEditor origins,
            OptionsCheck check,
            Clock clock) {
        this.store = new JobStore(database);
        this.copies = new FileCopies(database.folder());
        this.origins = origins;
        this.check = check;
        this.submitter = submitter;
        this.shops = shops;
        this.sources = sources;
        this.previews = new Previews(database);
        this.clock = clock;
    }

    public Previews previews() {
        return previews;
    }

    /** Refuses a file that is too large, before any of it is copied. */
    public static void requireSize(long bytes) {
        FileCopies.requireWithin(bytes, Sheets.MAX_FILE_BYTES);
    }

    /** Lote's own copy of an import's file. */
    public Path copyOf(JobStatus job) {
        return copies.path(job.file().copy());
    }

    /** If the same file was interrupted with the same options, and its catalog is untouched since, that one goes on. */
    public JobStatus file(Path file, ImportOptions options, SupplierChoice choice, Duration delay, Caller caller) {
        return file(file, new Order(options, choice, delay), null, caller);
    }

    /** A file of the watched folder. Nobody has said that it is whole. */
    public JobStatus dropped(Path file, ImportOptions options, SubmittedFile.Writer writer) {
        return file(file, new Order(options, SupplierChoice.UNSTATED, Duration.ZERO), writer, Caller.FOLDER);
    }

    private JobStatus file(Path file, Order order, SubmittedFile.@Nullable Writer writer, Caller caller) {
        requireFile(file);
        try (InputStream bytes = Files.newInputStream(file)) {
            requireSize(Files.size(file));
            return copyAndSubmit(
                    String.valueOf(file.getFileName()),
                    bytes,
                    file.normalize().toUri().toString(),
                    writer,
                    order,
                    caller);
        } catch (IOException e) {
            throw Disk.cannotRead(file, e);
        }
    }

    public JobStatus upload(String name, InputStream bytes, Order order, Caller caller) {
        return copyAndSubmit(name, bytes, null, null, order, caller);
    }

    public static boolean isLink(String text) {
        return Link.isOne(text) || isServerLink(text);
    }

    public static boolean isServerLink(String text) {
        return ServerLink.isOne(text);
    }

    /** Queues an import that starts by downloading its file. */
    public JobStatus link(String pasted, LoginChoices login, Order order, Caller caller) {
        String host = OriginAccess.hostOf(pasted);
        ImportOptions options = order.options();
        SupplierChoice choice = order.choice();
        Duration delay = order.delay();
        ListSources.requireOwnCatalog(choice.supplier(), options);
        ImportOptions completed = check.completed(options, delay);
        String key = OriginFile.newImportKey();
        return submitter.submit(
                () -> {
                    origins.saveForOneImport(key, pasted, login);
                    return downloadRequest(
                            host,
                            completed,
                            sources.of(choice, false)
                                    .with(new ListSource.Fetch(key, 0, false, login.over(ServerLogin.USUAL))),
                            delay,
                            caller);
                },
                caller);
    }

    /** Queues an import from the saved origin that its source names. */
    public JobStatus fromOrigin(String host, ImportOptions options, ListSource source, Caller caller) {
        ImportOptions completed = check.completed(options, Duration.ZERO);
        return submitter.submit(() -> downloadRequest(host, completed, source, Duration.ZERO, caller), caller);
    }

    /** The bundled sample, into the catalog {@code demo}, at the built-in service's prices. */
    public JobStatus demo(Caller caller) {
        shops.requireFitForDemoData(CatalogName.DEMO);
        ImportOptions options = ImportOptions.into(CatalogName.DEMO).with(Pricing.DEMO);
        try (InputStream bytes = requireNonNull(Imports.class.getResourceAsStream("/app/lote/samples/" + SAMPLE))) {
            return copyAndSubmit(
                    SAMPLE, bytes, null, null, new Order(options, SupplierChoice.NONE, Duration.ZERO), caller);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a file still has the bytes that an import copied. */
    public boolean isUnchanged(JobStatus job, Path file) {
        return copies.hasSameBytes(job.file().copy(), file);
    }

    private static JobRequest downloadRequest(
            String host, ImportOptions options, ListSource source, Duration delay, Caller caller) {
        ImportSpec spec = ImportSpec.of(new SubmittedFile(host, "", null, null), options, limitMemory(caller), source);
        return new JobRequest(spec, options.catalog(), null, false, delay, false);
    }

    private static ImportSpec.LimitMemory limitMemory(Caller caller) {
        return switch (caller.door()) {
            case WINDOW -> ImportSpec.LimitMemory.REMEMBERS;
            case TERMINAL -> ImportSpec.LimitMemory.REMEMBERS_IF_SET;
            case FOLDER, API, SCHEDULE -> ImportSpec.LimitMemory.RECALLS;
        };
    }

    private JobStatus copyAndSubmit(
            String name,
            InputStream bytes,
            @Nullable String origin,
            SubmittedFile.@Nullable Writer writer,
            Order order,
            Caller caller) {
        ImportOptions ordered = checked(order.options(), order.delay()); // before anything is copied
        FileCopies.Copy copy = copies.add(bytes, Sheets.MAX_FILE_BYTES);
        ImportSpec spec;
        try {
            spec = specOf(
                    new SubmittedFile(shown(name), copy.name(), copy.fingerprint(), origin).with(writer),
                    order,
                    ordered,
                    caller);
        } catch (Failure e) {
            copies.delete(copy.name());
            throw e;
        }
        JobRequest request = new JobRequest(
                spec, spec.options().catalog(), null, false, order.delay(), caller.door() == Caller.Door.FOLDER);
        JobStatus job = submitter.submitOrResume(() -> request, () -> interruptedAlike(request, spec, caller), caller);
        if (!job.file().copy().equals(copy.name())) {
            copies.delete(copy.name());
            if (caller.door() == Caller.Door.API && !isSameRequest(job, spec)) {
                throw Failure.of(Reason.CONFLICT, "core.import.key-reused", Long.toString(job.id()));
            }
        }
        return job;
    }

    /** The demo reports to none of the settings' callbacks. */
    private ImportOptions checked(ImportOptions options, Duration delay) {
        return options.pricing().demo() ? check.asGiven(options, delay) : check.completed(options, delay);
    }

    /** A file that turns out to be a supplier's list takes that supplier's options in place of those ordered. */
    private ImportSpec specOf(SubmittedFile file, Order order, ImportOptions ordered, Caller caller) {
        ListSources.Settled settled = sources.settle(
                copies.path(file.copy()), file.name(), order.options(), order.stated(), order.choice(), caller);
        ImportOptions options =
                settled.options().equals(order.options()) ? ordered : checked(settled.options(), order.delay());
        return ImportSpec.of(file, options, limitMemory(caller), settled.source());
    }

    /** The same bytes for the same catalog, under the same limit on price changes if it names one. */
    private static boolean isSameRequest(JobStatus earlier, ImportSpec spec) {
        ImportOptions first = earlier.importSpec().options();
        BigDecimal limit = spec.options().saving().maxChange();
        BigDecimal used = first.saving().maxChange();
        return Objects.equals(earlier.file().fingerprint(), spec.file().fingerprint())
                && first.catalog().equals(spec.options().catalog())
                && Objects.equals(earlier.supplier(), spec.supplier())
                && (limit == null || (used != null && limit.compareTo(used) == 0));
    }

    /** Each request of the API and the folder gets an import of its own, and so does one that is to start later. */
    private Optional<JobStatus> interruptedAlike(JobRequest request, ImportSpec spec, Caller caller) {
        if (caller.door() == Caller.Door.API
                || caller.door() == Caller.Door.FOLDER
                || !request.delay().isZero()) {
            return Optional.empty();
        }
        return store.interruptedLastIn(request.catalog()).stream()
                .filter(job -> job.options().equals(spec.options())
                        && Objects.equals(job.supplier(), spec.supplier())
                        && job.importSpec()
                                .source()
                                .answers()
                                .equals(spec.source().answers())
                        && job.job().spec().fileCopy() != null
                        && isUnchanged(job, copies.path(spec.file().copy())))
                .filter(job -> job.attempts() > 0 || !job.schedule().notBefore().isAfter(clock.instant()))
                .findFirst();
    }

    static void requireFile(Path file) {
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
