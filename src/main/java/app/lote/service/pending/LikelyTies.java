package app.lote.service.pending;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.naming.Suggestion;
import app.lote.model.supplier.Supplier;
import app.lote.service.Lote;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The suppliers that have offers whose names fit a product so well that the owner need only confirm them. */
public final class LikelyTies {
    /** Comparing more products or offers takes seconds and much memory, which only the owner should ask for. */
    private static final int MOST_NAMES = 20_000;

    private final Lote lote;
    private final Map<Integer, Counted> counted = new HashMap<>();

    /** Where there were too many names to be compared unasked, the count is that of all its unmatched offers. */
    public record Ties(Supplier supplier, int count, boolean compared) {}

    private record Counted(long lastChange, int ties, boolean compared) {}

    public LikelyTies(Lote lote) {
        this.lote = lote;
    }

    /** Names are compared again only after the catalog has changed, and not while a job runs. */
    public synchronized List<Ties> all() {
        Map<CatalogRef, Long> lastChanges = new HashMap<>();
        List<Ties> found = new ArrayList<>();
        for (Supplier supplier : lote.suppliers().all()) {
            long lastChange =
                    lastChanges.computeIfAbsent(supplier.catalog(), lote.jobs().history()::lastChangeIn);
            Counted known = counted.getOrDefault(supplier.id(), new Counted(0, 0, true));
            if (known.lastChange() != lastChange && lote.worker().progress().isEmpty()) {
                known = count(supplier, lastChange);
                counted.put(supplier.id(), known);
            }
            if (known.ties() > 0 && supplier.isActive()) {
                found.add(new Ties(supplier, known.ties(), known.compared()));
            }
        }
        return found;
    }

    private Counted count(Supplier supplier, long lastChange) {
        int unmatched = lote.suppliers().unmatched(supplier, false, 0, 0).total();
        if (unmatched > MOST_NAMES
                || lote.catalog().count(ProductQuery.all(supplier.catalog().name())) > MOST_NAMES) {
            return new Counted(lastChange, unmatched, false);
        }
        List<Suggestion> suggestions =
                lote.suppliers().suggestions().of(supplier, () -> {}).suggestions();
        return new Counted(lastChange, Suggestion.likelyTies(suggestions).size(), true);
    }
}
