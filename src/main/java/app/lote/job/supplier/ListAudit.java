package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Product;
import app.lote.model.change.Value;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.CostPart;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.RowPlace;
import app.lote.model.sheet.SheetRow;
import app.lote.model.sheet.StatedTerm;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.RowReader;
import app.lote.store.change.KeyHashTable;
import app.lote.store.supplier.OfferStore;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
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
    /** By an offer's number: what one unit costs, or 0. A new pack or discount moves that as much as a new cost does. */
    private final double[] costs;

    /** Likewise, for a list that has no column for them. */
    private final float[] packs;

    private final float[] discounts;

    private final RoaringBitmap inStock = new RoaringBitmap();
    private final RoaringBitmap emptied = new RoaringBitmap();
    private final RoaringBitmap moved = new RoaringBitmap();

    ListAudit(OfferStore store, RuledSupplier supplier) {
        RoaringBitmap standing = store.numbers(supplier.id(), false);
        this.supplier = supplier;
        this.offers = standing.getCardinality();
        this.costs = new double[offers == 0 ? 0 : standing.last() + 1];
        this.packs = new float[costs.length];
        this.discounts = new float[costs.length];
        store.forEachBrief(supplier.id(), (number, code, terms) -> {
            if (standing.contains(number)) {
                byCode.add(KeyHashTable.hash(code), number);
                packs[number] = terms.apply(OfferTerm.PACK) instanceof Value.Quantity pack
                        ? pack.number().floatValue()
                        : 1;
                discounts[number] = terms.apply(OfferTerm.DISCOUNT) instanceof Value.Quantity off
                        ? off.number().floatValue()
                        : 0;
                if (terms.apply(OfferTerm.COST) instanceof Value.Price cost) {
                    costs[number] = cost.amount().doubleValue()
                            * shareOfOneUnit(
                                    packs[number],
                                    discounts[number],
                                    OfferTerm.partsIn(terms.apply(OfferTerm.INCLUDED)));
                }
                if (terms.apply(OfferTerm.STOCK) instanceof Value.Quantity count
                        && count.number().signum() > 0) {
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
        Layout layout = requireNonNull(spec.layout());
        try (RowReader reader =
                Sheets.open(file, layout, spec.options().pricing().use())) {
            for (int left = rows; left > 0 && SupplierRules.isTooManyAtOnce(affected + left, offers); left--) {
                SheetRow row = reader.next();
                if (row != null
                        && row.product() != null
                        && isAffected(
                                row.product(),
                                row.terms(),
                                layout.includedAt(new RowPlace(row.part(), row.number())),
                                most)) {
                    affected++;
                }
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
    private boolean isAffected(Product row, List<StatedTerm> terms, Set<CostPart> included, double most) {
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
        if (costs[offer] <= 0) {
            return false;
        }
        float pack = stated(terms, ListTerm.PACK, packs[offer], 1);
        float discount = stated(terms, ListTerm.DISCOUNT, discounts[offer], 0);
        double listed = cost != null
                ? cost.doubleValue()
                : costs[offer] / shareOfOneUnit(packs[offer], discounts[offer], included);
        return Math.abs(listed * shareOfOneUnit(pack, discount, included) / costs[offer] - 1) > most
                && moved.checkedAdd(offer);
    }

    private static float stated(List<StatedTerm> terms, ListTerm wanted, float withNoColumn, float ifBlank) {
        for (StatedTerm stated : terms) {
            if (stated.term() == wanted) {
                return stated.number() == null ? ifBlank : stated.number().floatValue();
            }
        }
        return withNoColumn;
    }

    /** Of a listed cost. */
    private static double shareOfOneUnit(double pack, double discount, Set<CostPart> included) {
        return (included.contains(CostPart.DISCOUNT) ? 1 : 1 - discount / 100)
                / (included.contains(CostPart.PACK) ? 1 : pack);
    }
}
