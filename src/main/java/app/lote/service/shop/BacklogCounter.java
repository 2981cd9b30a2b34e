package app.lote.service.shop;

import app.lote.model.change.Entity;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.Value;
import app.lote.model.shop.Backlog;
import app.lote.model.shop.ProductField;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.ShopValues;
import app.lote.model.shop.StockStatusRule;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.job.JobSteps;
import app.lote.store.shop.ProductAgreement;
import app.lote.store.shop.ShopHold;
import app.lote.store.shop.ShopNotes;
import app.lote.store.shop.ShopRecords;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * Counts what one shop lacks. It keeps the products that it has counted, so that after a list or an edit it reads only those
 * that the job has touched. After any other job it reads the catalog through.
 */
final class BacklogCounter {
    private final Database database;
    private final Map<ShopField, RoaringBitmap> differing = new EnumMap<>(ShopField.class);
    private final RoaringBitmap restated = new RoaringBitmap();
    private @Nullable Basis counted;

    /** What the counts went by, besides the products. */
    private record Basis(
            Shop shop,
            long commits,
            JobSteps.Mark mark,
            Map<ProductField, ShopHold> dismissed,
            RoaringBitmap restocks) {}

    BacklogCounter(Database database) {
        this.database = database;
    }

    synchronized Backlog count(Shop shop) {
        long commits = database.commits();
        Basis before = counted;
        if (before == null || before.commits() != commits) {
            // The mark comes first, so that whatever is saved during the count is read again next time.
            JobSteps.Mark mark = new JobSteps(database).mark();
            ShopRecords records = new ShopRecords(database, shop);
            ShopNotes notes = records.notes();
            Basis now = new Basis(
                    shop, commits, mark, records.holds().dismissed(), records.restocksToSend(notes.needless()));
            RoaringBitmap products = records.productNumbers();
            if (before != null && changedOnlyProducts(before, now)) {
                RoaringBitmap touched = touchedBetween(before, now);
                forget(touched);
                products.and(touched);
            } else {
                differing.clear();
                restated.clear();
            }
            counted = null; // in case the reading fails halfway
            records.forEachProduct(products, product -> note(product, notes, now));
            counted = now;
        }
        return new Backlog(countOf(ShopField.PRICE), countOf(ShopField.STOCK), restated.getCardinality());
    }

    private boolean changedOnlyProducts(Basis before, Basis now) {
        return before.shop().equals(now.shop())
                && before.dismissed().keySet().equals(now.dismissed().keySet())
                && new JobSteps(database).onlyFilesAndEditsSince(before.mark());
    }

    private RoaringBitmap touchedBetween(Basis before, Basis now) {
        RoaringBitmap touched = RoaringBitmap.xor(before.restocks(), now.restocks());
        int catalog = now.shop().catalog().id();
        new Journal(database).forEach(before.mark().record() + 1, now.mark().record(), job -> true, record -> {
            for (JournalEntry edit : record.edits()) {
                if (Entity.catalog(edit.entity()) == catalog) {
                    touched.add(Entity.number(edit.entity()));
                }
            }
        });
        return touched;
    }

    private void forget(RoaringBitmap products) {
        differing.values().forEach(numbers -> numbers.andNot(products));
        restated.andNot(products);
    }

    private void note(ProductAgreement product, ShopNotes notes, Basis basis) {
        boolean restock =
                basis.restocks().contains(product.number()) && product.own().suppliersStock();
        for (ShopField field : ShopField.ALL) {
            Value ours = unsent(product, field, notes.decimals(), restock);
            ShopHold dropped = basis.dismissed().get(product.key(field));
            if (ours != null
                    && !notes.unsendable().contains(product.key(field))
                    && (dropped == null
                            || !ShopValues.matches(ours, dropped.change().value(), notes.decimals()))) {
                boolean onlyRestated = restock && unsent(product, field, notes.decimals(), false) == null;
                (onlyRestated ? restated : differing.computeIfAbsent(field, any -> new RoaringBitmap()))
                        .add(product.number());
            }
        }
    }

    private int countOf(ShopField source) {
        return differing.entrySet().stream()
                .filter(entry -> entry.getKey().source() == source)
                .mapToInt(entry -> entry.getValue().getCardinality())
                .sum();
    }

    /** Null unless Lote's value differs from the agreed one, or is a stock that a list has stated again. */
    private static @Nullable Value unsent(ProductAgreement product, ShopField field, int decimals, boolean restock) {
        if (field == ShopField.STOCK_STATUS) {
            return product.agreement() == null
                    ? null
                    : StockStatusRule.expectedWrite(product.own(), product.agreed(field), restock);
        }
        Value ours = product.own().sourceOf(field);
        boolean asAgreed =
                ours != null && ShopValues.matches(ours, product.agreed(field).value(), decimals);
        return asAgreed && !(restock && field == ShopField.STOCK) ? null : ours;
    }
}
