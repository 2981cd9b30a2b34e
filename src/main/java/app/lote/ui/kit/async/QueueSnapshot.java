package app.lote.ui.kit.async;

import app.lote.model.job.Delivery;
import app.lote.model.job.DemoScope;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.shop.Shop;
import app.lote.model.supplier.NewStockWords;
import app.lote.model.supplier.SupplierWarning;
import app.lote.service.Lote;
import app.lote.service.sample.ShopSample;
import app.lote.service.supplier.ListSchedule;
import java.util.List;
import java.util.Optional;

/**
 * The jobs and what goes with them, at one moment.
 *
 * @param jobs oldest first
 * @param undelivered the results that have been tried and did not arrive
 * @param hasOwnFile whether the user has imported a file of their own
 */
public record QueueSnapshot(
        List<JobStatus> jobs,
        List<String> catalogs,
        List<Delivery> undelivered,
        List<Shop> shops,
        List<SupplierWarning> warnings,
        List<ListSchedule.Upcoming> upcoming,
        List<NewStockWords> newWords,
        boolean hasOwnFile) {
    static final QueueSnapshot EMPTY =
            new QueueSnapshot(List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), false);

    static QueueSnapshot of(Lote lote, int latest) {
        return new QueueSnapshot(
                lote.jobs().recent(latest),
                lote.catalog().names(),
                lote.outbox().undelivered().stream()
                        .filter(delivery -> delivery.error() != null)
                        .toList(),
                lote.shops().all(),
                lote.warnings(),
                lote.lists().upcoming(),
                NewStockWords.of(lote.suppliers().all()),
                lote.jobs().history().hasOwnFile());
    }

    public Optional<JobStatus> find(long id) {
        return jobs.stream().filter(job -> job.id() == id).findFirst();
    }

    /** All but the demo shop. */
    public List<Shop> realShops() {
        return shops.stream().filter(shop -> !shop.isDemo()).toList();
    }

    /** For a window that shows that catalog. */
    public DemoScope scope(String catalog) {
        return shops.stream()
                .filter(shop -> shop.isDemo() && shop.catalog().name().equals(ShopSample.CATALOG))
                .findFirst()
                .map(shop -> new DemoScope(shop.catalog().id(), catalog.equals(ShopSample.CATALOG)))
                .orElse(DemoScope.NO_DEMO);
    }

    /** 0 if there is no job. */
    public long newestId() {
        return jobs.isEmpty() ? 0 : jobs.get(jobs.size() - 1).id();
    }

    /** The jobs that have come to an end, good or bad, since an earlier moment. */
    public List<JobStatus> endedSince(QueueSnapshot earlier) {
        long newest = earlier.newestId();
        return jobs.stream()
                .filter(QueueSnapshot::hasEnded)
                .filter(job -> earlier.find(job.id())
                        .map(before -> !before.schedule().equals(job.schedule())
                                || before.state() != job.state()
                                || before.isUndone() != job.isUndone())
                        .orElse(job.id() > newest))
                .toList();
    }

    private static boolean hasEnded(JobStatus job) {
        return job.state().isFinished() || job.state() == JobState.FAILED;
    }
}
