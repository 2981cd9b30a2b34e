package app.lote.job.supplier;

import app.lote.model.catalog.Product;
import app.lote.model.change.Value;
import app.lote.model.sheet.CostPart;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.RowPlace;
import app.lote.model.sheet.SheetRow;
import app.lote.model.sheet.StatedTerm;
import app.lote.model.supplier.OfferTerm;
import app.lote.store.change.KeyHashTable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Counts the standing offers of a supplier that a list's rows would sell out, or whose costs they would move far. */
final class OfferMoves {
    /** Costs are compared as doubles, so a move of exactly the limit needs this much room. */
    private static final double ROUNDING = 1e-9;

    private final RoaringBitmap standing;
    private final Layout layout;
    private final double mostShare;
    private final KeyHashTable byCode = new KeyHashTable();
    /** By an offer's number: what one unit costs, or 0. A new pack or discount moves that as much as a new cost does. */
    private final double[] costs;

    /** Likewise, for a list that has no column for them. */
    private final float[] packs;

    private final float[] discounts;

    private final RoaringBitmap inStock = new RoaringBitmap();
    private final RoaringBitmap emptied = new RoaringBitmap();
    private final RoaringBitmap moved = new RoaringBitmap();

    /** @param most in percent, or null for no limit: how far a cost may move */
    OfferMoves(RoaringBitmap standing, Layout layout, @Nullable BigDecimal most) {
        this.standing = standing;
        this.layout = layout;
        this.mostShare = most == null ? Double.POSITIVE_INFINITY : most.doubleValue() / 100 + ROUNDING;
        this.costs = new double[standing.last() + 1];
        this.packs = new float[costs.length];
        this.discounts = new float[costs.length];
    }

    /** Takes an offer as it is stored. Rows are compared only with those. */
    void know(int number, String code, Function<OfferTerm, @Nullable Value> terms) {
        if (!standing.contains(number)) {
            return;
        }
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
                            packs[number], discounts[number], OfferTerm.partsIn(terms.apply(OfferTerm.INCLUDED)));
        }
        if (terms.apply(OfferTerm.STOCK) instanceof Value.Quantity count
                && count.number().signum() > 0) {
            inStock.add(number);
        }
    }

    int emptied() {
        return emptied.getCardinality();
    }

    int moved() {
        return moved.getCardinality();
    }

    /** Counts the row's offer if the row sells it out or moves its cost far, and says whether it has. */
    boolean note(SheetRow row) {
        Product listed = row.product();
        return listed != null && note(listed, row.terms(), layout.includedAt(new RowPlace(row.part(), row.number())));
    }

    /** An offer is known here by the hash of its code alone, which is near enough for counting. */
    private boolean note(Product row, List<StatedTerm> terms, Set<CostPart> included) {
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
        return Math.abs(listed * shareOfOneUnit(pack, discount, included) / costs[offer] - 1) > mostShare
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
