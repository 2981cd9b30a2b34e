package app.lote.service.shop;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.Value;
import app.lote.model.shop.Backlog;
import app.lote.model.shop.ProductField;
import app.lote.model.shop.ReviewRow;
import app.lote.model.shop.SellingAtZero;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.StockStatusRule;
import app.lote.model.supplier.RuledSupplier;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.shop.FieldSet;
import app.lote.store.shop.ProductAgreement;
import app.lote.store.shop.ShopHold;
import app.lote.store.shop.ShopRecords;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.ChangeNotifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** What waits to be sent to a shop, as far as Lote can tell without asking it. */
final class ShopReviews {
    private final Database database;
    private final ChangeNotifier changes;
    private final Map<Integer, BacklogCounter> counters = new ConcurrentHashMap<>();

    ShopReviews(Database database, ChangeNotifier changes) {
        this.database = database;
        this.changes = changes;
    }

    Backlog backlog(Shop shop) {
        return counters.computeIfAbsent(shop.id(), id -> new BacklogCounter(database))
                .count(shop);
    }

    List<ReviewRow> rows(Shop shop, long dryRun) {
        ShopRecords records = new ShopRecords(database, shop);
        Map<ProductField, FieldChange> planned = new HashMap<>();
        new Journal(database)
                .forEach(
                        dryRun,
                        edit -> edit.changes()
                                .forEach(
                                        change -> planned.put(ProductField.of(edit.entity(), change.field()), change)));
        Map<ProductField, ShopHold> holds = records.holds().ofDryRun(dryRun);
        RoaringBitmap products = new RoaringBitmap();
        Stream.concat(planned.keySet().stream(), holds.keySet().stream()).forEach(key -> products.add(key.product()));

        Map<Integer, RuledSupplier> suppliers = database.read(
                handle -> SupplierStore.ruledIn(handle, shop.catalog().id()));
        List<ReviewRow> rows = new ArrayList<>();
        records.forEachProduct(products, product -> {
            ReviewRow.Subject subject = subjectOf(product, suppliers);
            for (ShopField field : ShopField.ALL) {
                ProductField key = product.key(field);
                FieldChange change = planned.get(key);
                ShopHold hold = holds.get(key);
                if (hold != null) {
                    rows.add(new ReviewRow(
                            key,
                            subject,
                            hold.replaced(),
                            hold.change().value(),
                            hold.why().message()));
                } else if (change != null) {
                    rows.add(new ReviewRow(key, subject, change.before(), requireNonNull(change.after()), null));
                }
            }
        });
        rows.sort(ReviewRow.ODD_ONES_FIRST);
        return rows;
    }

    private static ReviewRow.Subject subjectOf(ProductAgreement product, Map<Integer, RuledSupplier> suppliers) {
        RuledSupplier supplier = suppliers.get(Entity.catalog(product.derived().best()));
        return new ReviewRow.Subject(
                product.sku(),
                product.name(),
                supplier == null ? null : supplier.name(),
                product.own().price() instanceof Value.Price price ? price : null,
                product.derived());
    }

    List<SellingAtZero> sellingAtZero(Shop shop) {
        ShopRecords records = new ShopRecords(database, shop);
        List<SellingAtZero> found = new ArrayList<>();
        records.forEachProduct(records.notes().sellingAtZero(), product -> {
            if (product.own().isSoldOut() && !StockStatusRule.isMarkedByLote(product.agreed(ShopField.STOCK_STATUS))) {
                found.add(new SellingAtZero(product.sku(), product.name()));
            }
        });
        found.sort(Comparator.comparing(SellingAtZero::sku));
        return found;
    }

    boolean addsTax(Shop shop) {
        return new ShopRecords(database, shop).notes().addsTax();
    }

    void dismiss(Shop shop, long dryRun, FieldSet fields) {
        new ShopRecords(database, shop).holds().dismiss(dryRun, fields);
        changes.signal();
    }
}
