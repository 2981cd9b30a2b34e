package app.lote.service.pending;

import app.lote.model.job.JobStatus;
import app.lote.model.shop.Backlog;
import app.lote.model.shop.Shop;
import app.lote.service.Lote;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The shops that lack some of their catalog's prices and stocks. */
public final class UnsentChanges {
    private final Lote lote;
    private List<Unsent> last = List.of();

    public record Unsent(Shop shop, Backlog backlog) {}

    public UnsentChanges(Lote lote) {
        this.lote = lote;
    }

    /** A shop keeps its last figures while a job is changing its catalog, and is left out while it is pulled or published to. */
    public synchronized List<Unsent> all() {
        Instant now = lote.clock().instant();
        List<Shop> shops = lote.shops().all();
        List<JobStatus> atWork = shops.isEmpty()
                ? List.of()
                : lote.jobs().recent(0).stream()
                        .filter(job -> job.state().isActive()
                                && !job.isDryRun()
                                && !job.schedule().notBefore().isAfter(now))
                        .toList();
        List<Unsent> found = new ArrayList<>();
        for (Shop shop : shops) {
            List<JobStatus> changing = atWork.stream()
                    .filter(job -> job.job().catalog().id() == shop.catalog().id())
                    .toList();
            if (changing.isEmpty()) {
                found.add(new Unsent(shop, lote.shops().backlog(shop.name())));
            } else if (changing.stream().allMatch(job -> job.shop() == null)) {
                last.stream().filter(known -> known.shop().equals(shop)).forEach(found::add);
            }
        }
        last = found.stream().filter(unsent -> !unsent.backlog().isEmpty()).toList();
        return last;
    }
}
