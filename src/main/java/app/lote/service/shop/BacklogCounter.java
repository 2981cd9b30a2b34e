package app.lote.service.shop;

import app.lote.model.change.Value;
import app.lote.model.shop.Backlog;
import app.lote.model.shop.ProductField;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.ShopValues;
import app.lote.model.shop.StockStatusRule;
import app.lote.store.catalog.ProductTable;
import app.lote.store.db.Database;
import app.lote.store.db.WriteLog;
import app.lote.store.shop.AgreementTable;
import app.lote.store.shop.ProductAgreement;
import app.lote.store.shop.ShopHold;
import app.lote.store.shop.ShopNotes;
import app.lote.store.shop.ShopRecords;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Counts what one shop lacks. It keeps the products that it has counted, and reads only those again that have changed. */
final class BacklogCounter {
    private final Database database;
    private final Map<ShopField, RoaringBitmap> differing = new EnumMap<>(ShopField.class);
    private final RoaringBitmap restated = new RoaringBitmap();
    private @Nullable Basis counted;

    /** What the counts went by, besides the products and the agreements. */
    private record Basis(
            Shop shop, long commits, ShopNotes notes, Map<ProductField, ShopHold> dismissed, RoaringBitmap restocks) {}

    BacklogCounter(Database database) {
        this.database = database;
    }

    synchronized Backlog count(Shop shop) {
        WriteLog.Rows products =
                database.writes().follow(ProductTable.NAME, shop.catalog().id());
        WriteLog.Rows agreements = database.writes().follow(AgreementTable.NAME, shop.id());
        // This comes before any reading, so that whatever is saved during the count is read again next time.
        long commits = database.commits();
        Basis before = counted;
        if (before == null || before.commits() != commits) {
            ShopRecords records = new ShopRecords(database, shop);
            ShopNotes notes = records.notes();
            Basis now = new Basis(
                    shop, commits, notes, records.holds().dismissed(), records.restocksToSend(notes.needless()));
            RoaringBitmap all = records.productNumbers();
            RoaringBitmap stale = before == null
                    ? all
                    : RoaringBitmap.or(
                            products.writtenAfter(before.commits()).orElse(all),
                            agreements.writtenAfter(before.commits()).orElse(all),
                            reachedByChangeOf(before, now).orElse(all));
            counted = null; // in case the reading fails halfway
            keepOnly(RoaringBitmap.andNot(all, stale));
            records.forEachProduct(RoaringBitmap.and(all, stale), product -> note(product, now));
            counted = now;
        }
        return new Backlog(countOf(ShopField.PRICE), countOf(ShopField.STOCK), restated.getCardinality());
    }

    /** Empty if that may be any product. */
    private static Optional<RoaringBitmap> reachedByChangeOf(Basis before, Basis now) {
        if (!before.shop().equals(now.shop())
                || before.notes().decimals() != now.notes().decimals()) {
            return Optional.empty();
        }
        RoaringBitmap products = RoaringBitmap.xor(before.restocks(), now.restocks());
        products.or(before.notes().unsendable().differenceTo(now.notes().unsendable()));
        Stream.concat(before.dismissed().keySet().stream(), now.dismissed().keySet().stream())
                .filter(key -> !Objects.equals(
                        before.dismissed().get(key), now.dismissed().get(key)))
                .forEach(key -> products.add(key.product()));
        return Optional.of(products);
    }

    private void keepOnly(RoaringBitmap products) {
        differing.values().forEach(numbers -> numbers.and(products));
        restated.and(products);
    }

    private void note(ProductAgreement product, Basis basis) {
        ShopNotes notes = basis.notes();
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
