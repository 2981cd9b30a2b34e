package app.lote.service.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.job.supplier.FollowingPublish;
import app.lote.model.importing.ListSource;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.origin.MailAccount;
import app.lote.model.origin.ServerLogin;
import app.lote.model.run.Callbacks;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.model.supplier.SupplierList;
import app.lote.queue.Caller;
import app.lote.service.job.Imports;
import app.lote.service.job.Jobs;
import app.lote.service.job.ListSources;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import app.lote.store.supplier.ListStore;
import app.lote.store.supplier.MailAccountStore;
import app.lote.store.supplier.OriginFile;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Queues the lists that come from suppliers' origins, when they are due or asked for. */
public final class ListSchedule {
    private static final Duration TICK = Duration.ofSeconds(30);
    private static final Duration SHORTEST_INTERVAL = Duration.ofHours(1);

    private final SupplierStore store;
    private final ListStore listStore;
    private final JobStore jobStore;
    private final MailAccountStore mailboxes;
    private final ListSources lists;
    private final Imports imports;
    private final Jobs jobs;
    private final Clock clock;
    private final ScheduleLoop loop;
    private final ListWarnings warnings;

    /** When a supplier's list is next fetched. */
    public record Upcoming(Supplier supplier, SupplierList list, Instant due) {}

    public ListSchedule(
            Database database, ListSources lists, Imports imports, Jobs jobs, ChangeNotifier changes, Clock clock) {
        this.store = new SupplierStore(database);
        this.jobStore = new JobStore(database);
        this.mailboxes = new MailAccountStore(database);
        this.lists = lists;
        this.imports = imports;
        this.jobs = jobs;
        this.listStore = new ListStore(database);
        this.clock = clock;
        this.loop = new ScheduleLoop("lists", TICK, changes);
        this.warnings = new ListWarnings(database, loop, changes, clock);
    }

    /** From now on, queues each list when it is due, with these callbacks where its supplier has none. */
    public void start(Callbacks otherwise) {
        loop.start(otherwise, this::queueDue);
    }

    /** However many runs were missed, each list gets one. */
    public List<JobStatus> queueDue() {
        List<JobStatus> queued = new ArrayList<>();
        for (Supplier supplier : store.all()) {
            dismissEarlierFailures(supplier);
            for (SupplierList list : scheduledOf(supplier)) {
                queued.addAll(loop.attempt(
                        keyOf(supplier, list),
                        () -> isDue(supplier, list) ? List.of(queue(supplier, list, Caller.SCHEDULE)) : List.of()));
            }
        }
        return queued;
    }

    /** Gets each of the supplier's lists that has an origin, now. */
    public List<JobStatus> refresh(Supplier supplier, Caller caller) {
        if (supplier.fetched().isEmpty() || !supplier.isActive()) {
            throw Failure.of(
                    Reason.INVALID,
                    supplier.isActive() ? "supplier.link.none" : "supplier.link.paused",
                    supplier.name());
        }
        dismissEarlierFailures(supplier);
        return supplier.fetched().stream()
                .map(list -> getNow(supplier, list, caller.step("list " + list.number())))
                .toList();
    }

    /**
     * The imports of attachments that these looks into a mailbox have queued, and those that an earlier look has left
     * unfinished, in their order. The caller waits for them from now on.
     */
    public List<JobStatus> attendAttachments(Supplier supplier, List<JobStatus> looks, Caller caller) {
        return Stream.concat(
                        jobStore.unfinishedOf(supplier.ref()).stream()
                                .filter(job -> job.state().isActive() || job.state() == JobState.INTERRUPTED),
                        looks.stream().flatMap(look -> jobStore.importsQueuedBy(look.id()).stream()))
                .filter(job -> job.undo() == null
                        && job.isImport()
                        && job.importSpec().source().mail() != null)
                .map(JobStatus::id)
                .distinct()
                .sorted()
                .map(id -> jobs.status(id).state() == JobState.INTERRUPTED
                        ? jobs.resume(id, caller)
                        : jobs.attend(id, caller))
                .toList();
    }

    /** The publish that has followed that list, if one has. */
    public Optional<JobStatus> publishOf(long list) {
        return jobStore.byRequestKey(FollowingPublish.keyAfter(list));
    }

    public Optional<JobStatus> lastRun(Supplier supplier, SupplierList list) {
        return listStore.lastOriginJob(supplier.id(), list.number()).map(jobStore::status);
    }

    public ListWarnings warnings() {
        return warnings;
    }

    /** The soonest first, without the lists whose run is in the queue already. */
    public List<Upcoming> upcoming() {
        List<Upcoming> runs = new ArrayList<>();
        for (Supplier supplier : store.all()) {
            for (SupplierList list : scheduledOf(supplier)) {
                lastRun(supplier, list)
                        .filter(last -> !last.state().isActive())
                        .ifPresent(last -> runs.add(new Upcoming(
                                supplier, list, last.schedule().accepted().plus(intervalOf(list)))));
            }
        }
        runs.sort(Comparator.comparing(Upcoming::due));
        return runs;
    }

    public void close() {
        loop.close();
    }

    static String keyOf(Supplier supplier, SupplierList list) {
        return OriginFile.keyOf(supplier.ref(), list.number());
    }

    /** A paused supplier has none. */
    private static List<SupplierList> scheduledOf(Supplier supplier) {
        return supplier.fetched().stream()
                .filter(list ->
                        supplier.isActive() && requireNonNull(list.origin()).everyHours() != null)
                .toList();
    }

    private static Duration intervalOf(SupplierList list) {
        return Duration.ofHours(requireNonNull(requireNonNull(list.origin()).everyHours()));
    }

    /** A run that lies in the future means that the clock was set back. */
    private boolean isDue(Supplier supplier, SupplierList list) {
        return lastRun(supplier, list)
                .map(last -> !last.state().isActive()
                        && Duration.between(last.schedule().accepted(), clock.instant())
                                        .abs()
                                        .compareTo(hasExpiredUnserved(last) ? SHORTEST_INTERVAL : intervalOf(list))
                                >= 0)
                .orElse(true);
    }

    /** Its lifetime ran out while the computer was off, and a weekly list should not wait a week for that. */
    private static boolean hasExpiredUnserved(JobStatus run) {
        return run.reason() == Reason.EXPIRED && run.job().spec().awaitsScheduledDownload();
    }

    /** A scheduled run that waits for its server is tried at once, instead of getting a twin. */
    private JobStatus getNow(Supplier supplier, SupplierList list, Caller caller) {
        return lastRun(supplier, list)
                .filter(last -> last.state() == JobState.QUEUED
                        && last.error() != null
                        && last.job().spec().awaitsScheduledDownload())
                .map(waiting -> jobs.startNow(waiting.id(), caller))
                .orElseGet(() -> queue(supplier, list, caller));
    }

    private JobStatus queue(Supplier supplier, SupplierList list, Caller caller) {
        String key = keyOf(supplier, list);
        Origin origin = requireNonNull(list.origin());
        ListSource source = lists.of(SupplierChoice.of(supplier), true)
                .with(new ListSource.Fetch(key, list.number(), caller.door() == Caller.Door.SCHEDULE, loginOf(origin)));
        JobStatus job = imports.fromOrigin(origin.host(), lists.optionsOf(supplier, loop.callbacks()), source, caller);
        listStore.saveLastOriginJob(supplier.id(), list.number(), job.id());
        return job;
    }

    /** It tells the queue which variable of a terminal command's environment the job needs. */
    private ServerLogin loginOf(Origin origin) {
        return origin instanceof Origin.Mailbox mailbox
                ? new ServerLogin(
                        mailboxes
                                .find(mailbox.filter().mailbox())
                                .map(MailAccount::secretEnv)
                                .orElse(null),
                        false)
                : origin.login();
    }

    /**
     * Once a later run of a list has ended, an earlier one that got no file has nothing more to say. An attachment is
     * not fetched again, so its failure stays.
     */
    private void dismissEarlierFailures(Supplier supplier) {
        for (JobStatus failed :
                supplier.fetched().isEmpty() ? List.<JobStatus>of() : jobStore.failedOf(supplier.ref())) {
            ListSource.Fetch fetch =
                    failed.layout() == null ? failed.job().spec().fetch() : null;
            Optional.ofNullable(fetch)
                    .filter(own -> own.mail() == null)
                    .flatMap(own -> supplier.list(own.list()))
                    .flatMap(list -> lastRun(supplier, list))
                    .filter(last -> !last.state().isActive() && last.id() > failed.id())
                    .ifPresent(last -> jobs.dismiss(failed.id()));
        }
    }
}
