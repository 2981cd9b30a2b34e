package app.lote.service.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.importing.ListSource;
import app.lote.model.job.Job;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.Callbacks;
import app.lote.model.shop.PublishOptions;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.queue.Caller;
import app.lote.service.Imports;
import app.lote.service.Jobs;
import app.lote.service.shop.Shops;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import app.lote.store.supplier.OriginFile;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Queues the lists that come from suppliers' links, when they are due or asked for, and the publish that follows a list. */
public final class LinkSchedule {
    private static final Logger LOG = Logger.getLogger(LinkSchedule.class.getName());
    private static final Duration TICK = Duration.ofSeconds(30);

    private final SupplierStore store;
    private final JobStore jobStore;
    private final ListSources lists;
    private final Imports imports;
    private final Jobs jobs;
    private final Shops shops;
    private final ChangeNotifier changes;
    private final Clock clock;
    private final AtomicBoolean started = new AtomicBoolean();
    private volatile Callbacks callbacks = Callbacks.NONE;
    private volatile boolean closed;

    /** Something about a supplier's link that needs a look, although no job has failed. */
    public record Warning(Supplier supplier, Message message) {}

    /** When a supplier's list is next fetched. */
    public record Upcoming(Supplier supplier, Instant due) {}

    public LinkSchedule(
            Database database,
            ListSources lists,
            Imports imports,
            Jobs jobs,
            Shops shops,
            ChangeNotifier changes,
            Clock clock) {
        this.store = new SupplierStore(database);
        this.jobStore = new JobStore(database);
        this.lists = lists;
        this.imports = imports;
        this.jobs = jobs;
        this.shops = shops;
        this.changes = changes;
        this.clock = clock;
    }

    /** From now on, queues each list when it is due, with these callbacks where its supplier has none. */
    public void start(Callbacks otherwise) {
        callbacks = otherwise;
        if (started.compareAndSet(false, true)) {
            changes.keepChecking("links", TICK, () -> closed, this::queueDue);
        }
    }

    /** However many runs were missed, each supplier gets one. */
    public List<JobStatus> queueDue() {
        List<JobStatus> queued = new ArrayList<>();
        for (Supplier supplier : store.all()) {
            Integer hours = supplier.link().everyHours();
            JobStatus last = lastRun(supplier).orElse(null);
            dismissEarlierFailures(supplier, last);
            // A run that lies in the future means that the clock was set back.
            if (hours != null
                    && (last == null
                            || (!last.state().isActive()
                                    && Duration.between(last.schedule().accepted(), clock.instant())
                                                    .abs()
                                                    .toHours()
                                            >= hours))) {
                try {
                    queued.add(refresh(supplier, Caller.SCHEDULE));
                } catch (Failure e) {
                    LOG.warning("The list of " + supplier.name() + " cannot be queued: " + e.getMessage());
                }
            }
        }
        return queued;
    }

    /** Gets the supplier's list now. */
    public JobStatus refresh(Supplier supplier, Caller caller) {
        String host = supplier.link().host();
        if (host == null) {
            throw Failure.of(Reason.INVALID, "supplier.link.none", supplier.name());
        }
        ListSource source = lists.of(SupplierChoice.of(supplier), true).from(OriginFile.keyOf(supplier.ref()));
        dismissEarlierFailures(supplier, lastRun(supplier).orElse(null));
        JobStatus job = imports.savedLink(host, lists.optionsOf(supplier, callbacks), source, caller);
        store.saveLastLinkJob(supplier.id(), job.id());
        return job;
    }

    /** Queues the publish that follows a list. Asked twice for one list, it queues one. */
    public void publishAfter(Job list) {
        Supplier supplier = store.get(requireNonNull(list.spec().supplier()));
        String shop = supplier.link().publishTo();
        if (shop != null) {
            shops.publish(
                    shop, PublishOptions.ofSupplier(supplier.name(), list.spec().callbacks()), publisherOf(list.id()));
        }
    }

    /** The publish that has followed that list, if one has. */
    public Optional<JobStatus> publishOf(long list) {
        return jobStore.byRequestKey(requireNonNull(publisherOf(list).asker().key()));
    }

    public Optional<JobStatus> lastRun(Supplier supplier) {
        return store.lastLinkJob(supplier.id()).map(jobStore::status);
    }

    /** The scheduled lists that have not changed for unusually long. */
    public List<Warning> warnings() {
        return store.all().stream()
                .filter(supplier -> supplier.link().everyHours() != null)
                .flatMap(supplier -> store
                        .linkState(supplier.id())
                        .staleSince(clock.instant())
                        .map(since -> new Warning(supplier, Message.of("supplier.link.stale", supplier.name(), since)))
                        .stream())
                .toList();
    }

    /** The warning comes back if the list stays the same for as long again. */
    public void dismissWarning(Supplier supplier) {
        store.saveLinkState(supplier.id(), store.linkState(supplier.id()).dismissedAt(clock.instant()));
        changes.signal();
    }

    /** The soonest first, without the suppliers whose run is in the queue already. */
    public List<Upcoming> upcoming() {
        List<Upcoming> runs = new ArrayList<>();
        for (Supplier supplier : store.all()) {
            Integer hours = supplier.link().everyHours();
            if (hours != null) {
                lastRun(supplier)
                        .filter(last -> !last.state().isActive())
                        .ifPresent(last -> runs.add(new Upcoming(
                                supplier, last.schedule().accepted().plus(Duration.ofHours(hours)))));
            }
        }
        runs.sort(Comparator.comparing(Upcoming::due));
        return runs;
    }

    public void close() {
        closed = true;
    }

    private static Caller publisherOf(long list) {
        return new Caller(Caller.Door.SCHEDULE, false, "publish after " + list, Map.of());
    }

    /** Once a later run has ended, an earlier one that got no list has nothing more to say. */
    private void dismissEarlierFailures(Supplier supplier, @Nullable JobStatus last) {
        if (last == null || last.state().isActive()) {
            return;
        }
        for (JobStatus failed : jobStore.failedOf(supplier.ref())) {
            if (failed.id() < last.id()
                    && failed.isImport()
                    && failed.importSpec().source().link() != null
                    && failed.layout() == null) {
                jobs.dismiss(failed.id());
            }
        }
    }
}
