package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import app.lote.model.change.Derived;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowRule;
import app.lote.model.change.Supply;
import app.lote.model.change.Value;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A product's price and stock, from what people have stated about it, its offers and their rules. This is the only place
 * that works them out.
 *
 * @param facts those that the job has stated, with those that follow from them
 * @param product with these facts, and with the price and the stock that it now shows
 * @param held why the rules' price waits, if it does
 */
public record Derivation(
        FieldMerge facts, ProductState product, @Nullable Message held) {
    private static final List<FieldKey> LEFT_BY_OFFERS =
            List.of(FieldKey.CHOSEN, FieldKey.COUNTED, FieldKey.SOLD, FieldKey.LOST_SUPPLIER);

    /** The currency is the catalog's. */
    public static Derivation of(
            ProductState stored, FieldMerge given, List<Offer> offers, @Nullable String currency, PriceGuard guard) {
        FieldMerge stated = addsToOwnStock(offers) ? OwnStock.keptFromNews(stored, given) : given;
        ProductState product = guard.isUndo() ? withoutUntiedNews(stored) : stored.with(stated.changes());
        List<Quotation> quoted = product.exists() ? Quotation.of(offers, product.product(), currency) : List.of();
        Quotation best = Quotation.best(quoted);
        Value.Price quotedPrice = best == null ? null : best.price();
        Value.Price ruled = quotedPrice == null ? null : RowRule.withCurrency(quotedPrice, null, stored.price());
        PriceGuard.Verdict verdict = ruled == null
                ? new PriceGuard.Verdict((Value.Price) product.stated(FieldKey.PRICE), null, product.locked())
                : guard.judge(product, ruled, requireNonNull(best));
        StockRule stock = StockRule.of(quoted, verdict.personal() ? null : verdict.price());

        Map<FieldKey, @Nullable Value> following = factsThatFollow(product, ruled, stock, guard);
        following.keySet().removeIf(fact -> FieldChange.of(fact, stated.changes()) != null);
        FieldMerge facts = stated.and(stored, following, FieldMerge.LaterJobs.NONE);
        product = following.isEmpty() ? product : stored.with(facts.changes());

        Value.Price price = ruled == null ? (Value.Price) product.stated(FieldKey.PRICE) : verdict.price();
        Derived derived = new Derived(
                quoted.size(),
                isAnyListed(quoted),
                best == null ? Entity.NONE : best.offer().entity(),
                best == null ? null : best.cost(),
                best == null ? null : best.offer().formula().retail().vat(),
                ruled,
                verdict.held() != null && !verdict.personal(),
                stock.sum(),
                stock.counted(),
                stock.ownOf(product));
        ProductState shown = product.showing(price, product.exists() ? stock.stockOf(product) : null)
                .keepingOnlyFor(FieldKey.ACCEPTED, price)
                .keepingOnlyFor(FieldKey.DISMISSED, ruled);
        return new Derivation(facts, shown.with(supplyOf(product, derived)), verdict.held());
    }

    /**
     * Adds to a person's price or stock, from a sheet, a shop or a hand, the fact that it overrules the offers'. To state
     * the very price that the rules give is to accept it. A deletion overrules nothing.
     */
    public static FieldMerge byPerson(ProductState stored, FieldMerge stated, FieldMerge.LaterJobs later) {
        ProductState after = stored.with(stated.changes());
        Derived derived = after.exists() ? stored.derived() : Derived.NOTHING;
        Value.Price ruled = derived.price();
        BigDecimal offered = derived.stock();
        FieldMerge merge = stated;
        if (stated.given().contains(FieldKey.PRICE)) {
            merge = merge.andQuietly(stored, FieldKey.CHOSEN, overruled(stored, after, ruled), later);
            boolean accepts =
                    ruled != null && ruled.isSameAs(after.stated(FieldKey.PRICE)) && !ruled.isSameAs(stored.price());
            if (accepts && !stated.given().contains(FieldKey.ACCEPTED)) {
                merge = merge.andQuietly(stored, FieldKey.ACCEPTED, ruled, later);
            }
        }
        if (stated.given().contains(FieldKey.STOCK) && derived.own() != null) {
            merge = OwnStock.counted(stored, merge, later);
        } else if (stated.given().contains(FieldKey.STOCK)) {
            merge = merge.andQuietly(
                    stored, FieldKey.COUNTED, offered == null ? null : new Value.Quantity(offered), later);
            merge = withoutSales(stored, merge, later);
        }
        return merge;
    }

    /**
     * Adds to a job's facts that a supplier's stock is news. That overtakes the stated stock, even one from before the
     * product's first offer, so that only an undo can put that on sale again. A count of what the offers gave was never
     * the shop's own, so it is not kept for that.
     */
    public static FieldMerge withStockNews(ProductState stored, FieldMerge stated, FieldMerge.LaterJobs later) {
        FieldMerge news = stated.andQuietly(stored, FieldKey.COUNTED, Value.Flag.ON, later);
        if (!news.given().contains(FieldKey.COUNTED)) {
            return news;
        }
        return stored.get(FieldKey.COUNTED) instanceof Value.Quantity
                ? news.andQuietly(stored, FieldKey.STOCK, new Value.Quantity(BigDecimal.ZERO), later)
                : withoutSales(stored, news, later);
    }

    /** Those that are left from when the product sold its own stock first. */
    private static FieldMerge withoutSales(ProductState stored, FieldMerge stated, FieldMerge.LaterJobs later) {
        return stored.get(FieldKey.SOLD) == null ? stated : stated.andQuietly(stored, FieldKey.SOLD, null, later);
    }

    /**
     * News comes through a tie, and ends when the last tie is undone: those lists spoke of another product. Any job but an
     * undo marks a product that it takes an offer from.
     */
    private static ProductState withoutUntiedNews(ProductState product) {
        Supply supply = product.supply();
        boolean neverTied =
                (supply == null || supply.offers().isEmpty()) && product.get(FieldKey.LOST_SUPPLIER) == null;
        return neverTied && product.get(FieldKey.COUNTED) == Value.Flag.ON
                ? product.without(FieldKey.COUNTED)
                : product;
    }

    /** A lock overrules the rules by itself, and a price that merely repeats the one shown changes nothing. */
    private static @Nullable Value overruled(ProductState stored, ProductState after, Value.@Nullable Price ruled) {
        Value price = after.stated(FieldKey.PRICE);
        if (ruled == null || after.locked() || ruled.isSameAs(price)) {
            return null;
        }
        return price instanceof Value.Price own && own.isSameAs(stored.price()) ? stored.get(FieldKey.CHOSEN) : ruled;
    }

    private static Map<FieldKey, @Nullable Value> factsThatFollow(
            ProductState product, Value.@Nullable Price ruled, StockRule stock, PriceGuard guard) {
        Map<FieldKey, @Nullable Value> following = new LinkedHashMap<>();
        if (!guard.isUndo()) {
            endDismissal(product, ruled, following);
            if (product.exists()) {
                keepWhatIsLost(product, ruled, stock, following);
            }
        }
        if (guard.mode() == PriceGuard.Mode.HOLD_ALL) {
            keepStock(product, stock, following);
        }
        return following;
    }

    /**
     * When the last offer that gave a price or a stock goes, the price stays and the stock is 0. The job that takes the
     * offer away states this, since the product would otherwise fall back on values from before its first supplier. It
     * states the price while other offers remain too, because an undo may take those away, and an undo states nothing.
     */
    private static void keepWhatIsLost(
            ProductState product,
            Value.@Nullable Price ruled,
            StockRule stock,
            Map<FieldKey, @Nullable Value> following) {
        Derived before = product.derived();
        boolean fewer = stock.offers() < before.offers();
        boolean personal = product.locked() || product.get(FieldKey.CHOSEN) != null;
        if (before.price() != null && (ruled == null || (fewer && !personal))) {
            following.put(FieldKey.PRICE, product.price());
            following.put(FieldKey.CHOSEN, null);
        }
        if (stock.isLost(before)) {
            boolean counted = product.get(FieldKey.COUNTED) instanceof Value.Quantity;
            following.put(FieldKey.STOCK, counted ? stock.stockOf(product) : new Value.Quantity(BigDecimal.ZERO));
            following.put(FieldKey.COUNTED, null);
        }
        if (stock.sum() == null && before.own() != null) {
            OwnStock.of(product).keepIn(following);
        }
        if (fewer) {
            following.put(FieldKey.LOST_SUPPLIER, Value.Flag.ON);
        }
    }

    /** A dismissal ends when the rules give another price. That is journalled, so that an undo brings it back. */
    private static void endDismissal(
            ProductState product, Value.@Nullable Price ruled, Map<FieldKey, @Nullable Value> following) {
        Value dismissed = product.get(FieldKey.DISMISSED);
        if (dismissed != null && (ruled == null || !ruled.isSameAs(dismissed))) {
            following.put(FieldKey.DISMISSED, null);
        }
    }

    /** Makes the stock that the product shows stand as a count, if its offers give another. */
    private static void keepStock(ProductState product, StockRule stock, Map<FieldKey, @Nullable Value> following) {
        Value shown = product.get(FieldKey.STOCK);
        if (product.exists() && !Objects.equals(shown, stock.stockOf(product))) {
            following.put(FieldKey.STOCK, shown);
            following.put(FieldKey.COUNTED, new Value.Quantity(requireNonNullElse(stock.sum(), BigDecimal.ZERO)));
        }
    }

    private static boolean addsToOwnStock(List<Offer> offers) {
        for (Offer offer : offers) {
            if (offer.addsToOwnStock()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAnyListed(List<Quotation> quoted) {
        for (Quotation next : quoted) {
            if (!next.offer().withdrawn()) {
                return true;
            }
        }
        return false;
    }

    /**
     * Null once the product has no offers, and no fact that came of them. Until then a person's price or count has to pass
     * {@link #byPerson}, which ends those facts.
     */
    private static @Nullable Supply supplyOf(ProductState product, Derived derived) {
        Supply supply = requireNonNullElseGet(product.supply(), () -> Supply.of(product));
        return supply.offers().isEmpty() && LEFT_BY_OFFERS.stream().allMatch(fact -> product.get(fact) == null)
                ? null
                : new Supply(supply.offers(), supply.statedPrice(), supply.statedStock(), derived);
    }
}
