package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Product;
import app.lote.model.change.Value;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.SheetRow;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.RowReader;
import app.lote.store.change.KeyHashTable;
import app.lote.store.supplier.OfferStore;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * Looks at a supplier's list as a whole, before any of it is saved. A shifted column or a broken export moves most costs or
 * empties most stock, by steps that each pass the guard.
 */
final class ListAudit {
    /** Costs are compared as doubles, so a move of exactly the limit needs this much room. */
    private static final double ROUNDING = 1e-9;

    private final RuledSupplier supplier;
    private final int offers;
    private final KeyHashTable byCode = new KeyHashTable();
    /** By an offer's number; 0 for no cost. */
    private final double[] costs;

    private final RoaringBitmap inStock = new RoaringBitmap();
    private final RoaringBitmap emptied = new RoaringBitmap();
    private final RoaringBitmap moved = new RoaringBitmap();

    ListAudit(OfferStore store, RuledSupplier supplier) {
        RoaringBitmap standing = store.numbers(supplier.id(), false);
        this.supplier = supplier;
        this.offers = standing.getCardinality();
        this.costs = new double[offers == 0 ? 0 : standing.last() + 1];
        store.forEachBrief(supplier.id(), (number, code, cost, stock) -> {
            if (standing.contains(number)) {
                byCode.add(KeyHashTable.hash(code), number);
                costs[number] =
                        cost instanceof Value.Price price ? price.amount().doubleValue() : 0;
                if (stock instanceof Value.Quantity count && count.number().signum() > 0) {
                    inStock.add(number);
                }
            }
        });
    }

    /**
     * Why the list is to be held; null if it is not. It reads only until the rows that are left could not change that.
     *
     * @param limit in percent, on the change of a price
     */
    @Nullable
    Message judge(Path file, ImportSpec spec, int rows, @Nullable BigDecimal limit, Runnable stillAlive) {
        if (!SupplierRules.isTooManyAtOnce(Math.min(rows, offers), offers)) {
            return null;
        }
        BigDecimal half = limit == null ? null : limit.divide(BigDecimal.valueOf(2));
        double most = half == null ? Double.POSITIVE_INFINITY : half.doubleValue() / 100 + ROUNDING;
        int affected = 0;
        try (RowReader reader = Sheets.open(
                file, requireNonNull(spec.layout()), spec.options().pricing().use())) {
            for (int left = rows; left > 0 && SupplierRules.isTooManyAtOnce(affected + left, offers); left--) {
                SheetRow row = reader.next();
                affected += row != null && row.product() != null && isAffected(row.product(), most) ? 1 : 0;
                stillAlive.run();
            }
        }
        if (!SupplierRules.isTooManyAtOnce(affected, offers)) {
            return null;
        }
        return emptied.getCardinality() >= moved.getCardinality() || half == null
                ? Message.of("supplier.held.list-empties", emptied.getCardinality(), offers, supplier.name())
                : Message.of("supplier.held.list-moves", moved.getCardinality(), offers, supplier.name(), half);
    }

    /** An offer is known here by the hash of its code alone, which is near enough for a share. */
    private boolean isAffected(Product row, double most) {
        int[] found = byCode.candidates(KeyHashTable.hash(row.sku()));
        if (found.length != 1 || emptied.contains(found[0]) || moved.contains(found[0])) {
            return false;
        }
        int offer = found[0];
        BigDecimal stock = row.stock();
        BigDecimal cost = row.price();
        if (stock != null && stock.signum() <= 0 && inStock.contains(offer)) {
            return emptied.checkedAdd(offer);
        }
        return cost != null
                && costs[offer] > 0
                && Math.abs(cost.doubleValue() / costs[offer] - 1) > most
                && moved.checkedAdd(offer);
    }
}
