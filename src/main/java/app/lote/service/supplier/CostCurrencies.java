package app.lote.service.supplier;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.cost.Listing;
import app.lote.model.cost.PastOffer;
import app.lote.model.importing.ListPlan;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Supplier;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import app.lote.store.supplier.CostStore;
import app.lote.store.supplier.ListSequence.SavedList;
import app.lote.store.supplier.SupplierStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The currency of a supplier's past costs that name none. An owner changes the supplier's currency either because it was
 * wrong, and then the new one holds for the past too, or because the supplier has switched. A switch shows in a list that
 * changes most of its numbers. The lists before that one keep the currency that they were read in.
 */
public final class CostCurrencies {
    private final @Nullable String ofCatalog;
    private final @Nullable String present;

    /** By a list's job. */
    private final Map<Long, @Nullable String> before = new HashMap<>();

    private final Map<Long, @Nullable String> after = new HashMap<>();

    private record ReadList(
            SavedList saved, ImportSpec spec, @Nullable String currency) {
        /** Of the rows that it did not add. */
        boolean changedMostCosts() {
            List<PastOffer> past = saved.batches().stream()
                    .flatMap(batch -> batch.offers().stream())
                    .toList();
            long added = past.stream()
                    .filter(offer -> offer.listing() == Listing.ABSENT)
                    .count();
            long changed = past.stream().filter(offer -> offer.cost() != null).count();
            return 2 * changed > requireNonNullElse(spec.triedRows(), 0) - added;
        }
    }

    /** The lists come oldest first. */
    CostCurrencies(Database database, Supplier supplier, List<SavedList> lists) {
        this.ofCatalog = new CatalogStore(database).storedCurrencyOf(supplier.catalog());
        this.present = orCatalogs(supplier.rules().formula().currency());
        JobStore jobs = new JobStore(database);
        List<ReadList> latestFirst = new ArrayList<>();
        for (SavedList saved : lists) {
            if (!saved.batches().isEmpty()
                    && jobs.get(saved.job()).spec() instanceof ImportSpec spec
                    && spec.givesCosts()) {
                String read = currencyOf(spec);
                latestFirst.add(0, new ReadList(saved, spec, read == null ? present : orCatalogs(read)));
            }
        }
        // Apart, since a promotion may come between the switch and the first whole list after it.
        settle(latestFirst.stream()
                .filter(list -> !list.spec.source().isPartial())
                .toList());
        settle(latestFirst.stream()
                .filter(list -> list.spec.source().isPartial())
                .toList());
    }

    /** An offer's past costs, with their currency where that is no longer its supplier's. */
    public static List<PricePoint> naming(Database database, Offer offer, List<PricePoint> costs) {
        JobStore jobs = new JobStore(database);
        String own = requireNonNullElse(offer.formula().currency(), "");
        boolean changed = costs.stream()
                .anyMatch(cost -> cost.currency() == null
                        && jobs.get(cost.job()).spec() instanceof ImportSpec list
                        && !own.equals(requireNonNullElse(currencyOf(list), own)));
        if (!changed) {
            return costs;
        }
        Supplier supplier = new SupplierStore(database)
                .get(new SupplierRef(offer.supplier().id(), offer.supplier().name()));
        CostCurrencies currencies = new CostCurrencies(database, supplier, new CostStore(database).listsOf(supplier));
        return costs.stream()
                .map(cost -> cost.currency() == null ? cost.in(currencies.after(cost.job())) : cost)
                .toList();
    }

    @Nullable
    String before(long list) {
        return before.getOrDefault(list, after(list));
    }

    @Nullable
    String after(long list) {
        return after.getOrDefault(list, present);
    }

    private void settle(List<ReadList> latestFirst) {
        ReadList next = null;
        String currency = present;
        for (ReadList list : latestFirst) {
            if (!Objects.equals(list.currency, currency)
                    && (next == null ? after.containsValue(list.currency) : next.changedMostCosts())) {
                currency = list.currency;
            }
            if (next != null) {
                before.put(next.saved.job(), currency);
            }
            after.put(list.saved.job(), currency);
            next = list;
        }
    }

    private @Nullable String orCatalogs(@Nullable String currency) {
        return currency == null || currency.isEmpty() ? ofCatalog : currency;
    }

    private static @Nullable String currencyOf(ImportSpec list) {
        ListPlan plan = list.source().plan();
        return plan == null ? null : plan.currency();
    }
}
