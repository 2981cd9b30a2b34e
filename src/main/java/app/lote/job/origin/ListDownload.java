package app.lote.job.origin;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.job.JobContext;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Progress;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.origin.ReceivedMail;
import app.lote.model.origin.RemoteFile;
import app.lote.model.origin.ServerLogin;
import app.lote.model.sheet.Problem;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.OriginState;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.remote.link.Download;
import app.lote.remote.link.Link;
import app.lote.remote.server.ServerLink;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Database;
import app.lote.store.files.FileCopies;
import app.lote.store.supplier.ListStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Sleeper;
import app.lote.text.Message;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The first phase of an import from an origin. It is done again whenever the import starts before its file has been settled.
 * A job for a mailbox only looks into it, and queues an import for each attachment.
 */
public final class ListDownload {
    private final Database database;
    private final OriginAccess access;
    private final Clock clock;
    private final Sleeper sleeper;

    public ListDownload(Database database, OriginAccess access, Clock clock, Sleeper sleeper) {
        this.database = database;
        this.access = access;
        this.clock = clock;
        this.sleeper = sleeper;
    }

    /** Returns the spec with its file, or marked as unchanged. */
    public ImportSpec fetch(JobContext context, ImportSpec spec) {
        ListSource.Fetch fetch = requireNonNull(spec.source().fetch());
        // A look into a mailbox queues its finds only as it ends, so a resume looks again.
        if (fetch.unchanged() && !looksIntoMailbox(spec, fetch)) {
            return spec;
        }
        OriginState last = fetch.list() == 0
                ? OriginState.NONE
                : new ListStore(database)
                        .originState(requireNonNull(spec.supplier()).id(), fetch.list());
        OriginRun run = new OriginRun(database, access, context, spec, last);
        context.meter().begin(Progress.Activity.DOWNLOADING, context.checkpoint());
        try {
            return settle(run, fetch.mail() != null ? attached(run, fetch.mail()) : ask(run));
        } catch (Failure e) {
            context.signal().check(); // a download that was cancelled looks like one that broke off
            throw e;
        }
    }

    /** In a list's last batch. A list from a supplier's own origin is noted as the last that was saved. */
    public void conclude(OpenBatch batch, ImportSpec spec) {
        ListSource.Fetch fetch = spec.source().fetch();
        if (fetch == null || fetch.list() == 0) {
            return;
        }
        ReceivedMail mail = fetch.mail();
        if (mail != null && mail.doubt() != null) {
            batch.report(Problem.ofWholeJob(Problem.Kind.WARNING, mail.doubt()));
        }
        SubmittedFile file = spec.file();
        if (!spec.isDryRun()) {
            ListStore.changeOriginState(
                    batch.handle(), requireNonNull(spec.supplier()).id(), fetch.list(), last -> {
                        OriginState saved = taking(last, fetch.found())
                                .changedAt(clock.instant(), file.version(), file.etag(), file.lastModified());
                        // One with rows to come is to be read again.
                        return requireNonNull(spec.layout()).hasRowsToCome() ? saved.withoutVersion() : saved;
                    });
        }
    }

    /** The import of an attachment has the same origin, but is no look. */
    private boolean looksIntoMailbox(ImportSpec spec, ListSource.Fetch fetch) {
        return fetch.list() != 0
                && fetch.mail() == null
                && new SupplierStore(database)
                        .get(requireNonNull(spec.supplier()))
                        .list(fetch.list())
                        .filter(list -> list.origin() instanceof Origin.Mailbox)
                        .isPresent();
    }

    /** By the origin as it is saved now, since mending that is how one helps a job that has failed. */
    private Fetched ask(OriginRun run) {
        Supplier supplier = run.isSaved()
                ? new SupplierStore(database).get(requireNonNull(run.spec().supplier()))
                : null;
        SupplierList list =
                supplier == null ? null : supplier.list(run.fetch().list()).orElse(null);
        Origin origin = list == null ? null : list.origin();
        if (origin instanceof Origin.Mailbox) {
            return new MailPoll(run, requireNonNull(supplier), requireNonNull(list), clock).poll();
        }
        String link = access.link(run.fetch().key());
        if (!ServerLink.isOne(link)) {
            return fromWeb(run, Link.of(link));
        }
        ServerLink server = ServerLink.of(link);
        ServerLogin login = origin != null
                ? origin.loginAt(server.host())
                : requireNonNull(run.fetch().login());
        return new ServerFetch(run, clock, sleeper).fetch(server, login);
    }

    private static Fetched fromWeb(OriginRun run, Link link) {
        try (Download download = new Download(link, run.last())) {
            run.context().signal().onTrip(download::cancel);
            if (!download.start()) {
                return Fetched.nothing(link.host(), null);
            }
            FileCopies.Copy copy =
                    run.downloads().withoutKeys(run.downloads().of(download), download, run.context()::stillAlive);
            return new Fetched(
                    link.host(),
                    run.fileOf(
                            run.spec().file().name(), copy, download.header("ETag"), download.header("Last-Modified")),
                    null,
                    null);
        }
    }

    /** The look into the mailbox has downloaded it, unless it is too large or damaged. */
    private static Fetched attached(OriginRun run, ReceivedMail mail) {
        SubmittedFile file = run.spec().file();
        if (run.spec().fileCopy() == null) {
            Message damage = run.fetch().remark();
            throw damage != null ? new Failure(Reason.BAD_FILE, damage, null) : Downloads.tooLarge(file.name());
        }
        return new Fetched(mail.sender(), file, run.fetch().found(), null);
    }

    /** A dry run of a doubtful list is made even if it is the same, since the owner should hear of that mail. */
    private ImportSpec settle(OriginRun run, Fetched fetched) {
        ImportSpec spec = run.spec();
        SubmittedFile file = fetched.file();
        ListSource.Fetch fetch = run.fetch().with(fetched.found());
        boolean same =
                file == null || (spec.doubt() == null && run.last().describes(file.version(), file.fingerprint()));
        Checkpoint checkpoint = run.context().checkpoint();
        ImportSpec next;
        if (file != null && !same) {
            if (fetched.objection() != null) {
                new FileCopies(database.folder()).delete(file.copy());
                throw fetched.objection();
            }
            next = spec.with(file).with(spec.source().with(fetch));
            run.context()
                    .prepared(next, checkpoint.at(Checkpoint.Phase.PREPARE, 0), arrival(fetched.host(), fetch.mail()));
        } else {
            next = spec.with(new SubmittedFile(spec.file().name(), "", null, null))
                    .with(spec.source().with(fetch.asUnchanged()));
            Message step = requireNonNullElse(fetch.remark(), Message.of("supplier.step.unchanged", fetched.host()));
            run.context().prepared(next, checkpoint.withTotal(0).at(Checkpoint.Phase.ROWS, 0), step);
            if (file != null && fetched.objection() == null) {
                run.note(last -> taking(last, fetched.found()));
            }
            // An attachment's copy is still needed if the job was paused just now, so that one is left to the pruning.
            if (file != null && fetch.mail() == null) {
                new FileCopies(database.folder()).delete(file.copy());
            }
        }
        run.context().meter().begin(Progress.Activity.PREPARING, checkpoint);
        return next;
    }

    private static OriginState taking(OriginState state, ListSource.@Nullable Found found) {
        RemoteFile file = found == null ? null : found.file();
        ReceivedMail mail = found == null ? null : found.mail();
        if (file != null) {
            return state.withServer(server -> server.taking(file));
        }
        return mail == null ? state : state.withMail(earlier -> earlier.taking(mail));
    }

    private static Message arrival(String host, @Nullable ReceivedMail mail) {
        if (mail == null) {
            return Message.of("supplier.step.downloaded", host);
        }
        Message attached =
                Message.of("origin.step.attached", mail.sender(), mail.subject(), Instant.ofEpochMilli(mail.arrived()));
        return mail.alsoAttached().isEmpty()
                ? attached
                : Message.of("origin.step.also-attached", attached, String.join(", ", mail.alsoAttached()));
    }
}
