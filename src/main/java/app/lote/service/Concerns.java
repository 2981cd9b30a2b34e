package app.lote.service;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.job.Job;
import app.lote.model.job.JobState;
import app.lote.model.shop.SellingAtZero;
import app.lote.model.shop.Shop;
import app.lote.model.supplier.Supplier;
import app.lote.service.shop.Shops;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.catalog.ConcernStore;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.ChangeNotifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The products that need a look although no job has failed: those on sale below cost, and those that a shop sells at a stock of 0. */
public final class Concerns {
    private final Database database;
    private final ConcernStore store;
    private final CatalogStore products;
    private final Shops shops;
    private final ChangeNotifier changes;
    private final Map<CatalogRef, Counted> counted = new HashMap<>();

    /**
     * Products of one catalog that have the same trouble, and have not been dismissed.
     *
     * @param shop the one that sells them at a stock of 0; null for those that are below cost
     */
    public record Concern(CatalogRef catalog, @Nullable Shop shop, SortedSet<String> skus) {}

    private record Counted(long commits, List<Concern> concerns) {}

    public Concerns(Database database, CatalogStore products, Shops shops, ChangeNotifier changes) {
        this.database = database;
        this.store = new ConcernStore(database);
        this.products = products;
        this.shops = shops;
        this.changes = changes;
    }

    /** A catalog that a job is changing keeps its last figures until that job stops, so that counting does not slow the job. */
    public synchronized List<Concern> all() {
        long commits = database.commits();
        List<Shop> connected = shops.all();
        Set<CatalogRef> supplied = new SupplierStore(database)
                .all().stream().map(Supplier::catalog).collect(Collectors.toSet());
        Set<CatalogRef> changing = new JobStore(database)
                .inState(JobState.RUNNING).stream().map(Job::catalog).collect(Collectors.toSet());
        List<CatalogRef> catalogs = Stream.concat(
                        supplied.stream(), connected.stream().map(Shop::catalog))
                .distinct()
                .sorted(Comparator.comparing(CatalogRef::id))
                .toList();
        counted.keySet().retainAll(catalogs);
        List<Concern> concerns = new ArrayList<>();
        for (CatalogRef catalog : catalogs) {
            Counted known = counted.get(catalog);
            if (known == null || (known.commits() != commits && !changing.contains(catalog))) {
                known = new Counted(commits, find(catalog, supplied.contains(catalog), connected));
                counted.put(catalog, known);
            }
            concerns.addAll(known.concerns());
        }
        return concerns;
    }

    /** Each of its products counts again only after it has been mended, and has the same trouble anew. */
    public synchronized void dismiss(Concern concern) {
        store.dismiss(concern.catalog().id(), idOf(concern.shop()), concern.skus());
        counted.remove(concern.catalog());
        changes.signal();
    }

    private List<Concern> find(CatalogRef catalog, boolean supplied, List<Shop> connected) {
        List<Concern> found = new ArrayList<>();
        if (supplied) {
            Map<String, Boolean> onSale = products.belowCost(catalog.id());
            // Selling out mends no price, so a product that is sold out keeps its dismissal.
            Concern belowCost = undismissed(catalog, null, onSale.keySet());
            belowCost.skus().removeIf(sku -> !onSale.getOrDefault(sku, false));
            found.add(belowCost);
        }
        for (Shop shop : connected) {
            if (shop.catalog().equals(catalog)) {
                found.add(undismissed(
                        catalog,
                        shop,
                        shops.sellingAtZero(shop.name()).stream()
                                .map(SellingAtZero::sku)
                                .collect(Collectors.toSet())));
            }
        }
        found.removeIf(concern -> concern.skus().isEmpty());
        return found;
    }

    /** It also forgets the dismissals of products that no longer have that trouble. */
    private Concern undismissed(CatalogRef catalog, @Nullable Shop shop, Set<String> troubled) {
        Set<String> dismissed = store.dismissed(catalog.id(), idOf(shop));
        List<String> mended =
                dismissed.stream().filter(sku -> !troubled.contains(sku)).toList();
        if (!mended.isEmpty()) {
            store.forget(catalog.id(), idOf(shop), mended);
        }
        return new Concern(
                catalog,
                shop,
                troubled.stream()
                        .filter(sku -> !dismissed.contains(sku))
                        .collect(Collectors.toCollection(TreeSet::new)));
    }

    private static int idOf(@Nullable Shop shop) {
        return shop == null ? ConcernStore.NO_SHOP : shop.id();
    }
}
