package app.lote.service;

import static java.util.Objects.requireNonNullElse;

import app.lote.service.FactLog.Author;
import app.lote.service.OfferModel.Offer;
import app.lote.service.OfferModel.Offers;
import java.util.List;

/**
 * The stock of one {@link ProductModel}. Its facts are the "number" that was last stated; what that was "counted against",
 * which is the offers' sum then, or that a list has overtaken it; and how many of the suppliers' were "sold" beyond the own.
 */
final class StockModel {
    private static final String AGAINST = "counted against";
    private static final String OVERTAKEN = "overtaken";

    private final String sku;
    private final FactLog facts;
    private final OfferModel offers;
    private Integer lastSum;
    private int lastShown;
    private boolean addedOwn;

    StockModel(String sku, FactLog facts, OfferModel offers) {
        this.sku = sku;
        this.facts = facts;
        this.offers = offers;
    }

    /** Whether a shop's sales come off its own stock, instead of being a count. */
    boolean sellsOwnFirst() {
        return addedOwn || (lastSum == null && get("sold") != null);
    }

    void delete(Author job) {
        state(job, null, null);
    }

    void count(Author job, int number) {
        if (addedOwn) {
            int left = own() + number - lastShown;
            split(job, Math.max(0, left), sold() + Math.max(0, -left));
        } else {
            state(job, number, lastSum);
        }
    }

    void hearNews(Author job) {
        Object against = get(AGAINST);
        if (facts.isOutdated(job, key(AGAINST), OVERTAKEN)) {
            return;
        }
        boolean both = offers.of(sku).addOwn();
        if (both && against == null) {
            give(job, "sold", null);
        } else if (both && against instanceof Integer) {
            split(job, own(), 0);
        } else {
            give(job, AGAINST, OVERTAKEN);
            if (against instanceof Integer) {
                give(job, "number", 0);
            } else {
                forgetSales(job);
            }
        }
    }

    void gainByATie(Author job) {
        if (get(AGAINST) != null || get("sold") != null) {
            hearNews(job);
        }
    }

    /** A product that loses its suppliers' stock never falls back on a count from before them, unless it sold both. */
    void keepWhatIsLost(Author job, Offers now, boolean fewer, int shown) {
        if (lastSum == null || now.stock(any -> true) != null) {
            return;
        }
        // The manual leaves open whether a count that no list has overtaken returns when a rule stops selling the
        // stock.
        boolean stated = now.all().stream().anyMatch(Offer::sold) && shown == 0;
        if (addedOwn) {
            int sold = sold();
            give(job, "number", own());
            give(job, "sold", sold);
            give(job, AGAINST, null);
        } else if (fewer || stated) {
            give(job, "number", get(AGAINST) instanceof Integer ? from(null, false) : 0);
            give(job, AGAINST, null);
        }
    }

    void endNewsOfUndoneTies() {
        if (OVERTAKEN.equals(get(AGAINST)) && !facts.is(sku + " lost") && !offers.isAnyTiedTo(sku)) {
            facts.erase(key(AGAINST));
        }
    }

    /** What the product is to show, with that sum of its offers. It becomes what the next job starts from. */
    int expected(Integer sum, Offers now) {
        lastSum = sum;
        addedOwn = sum != null && now.addOwn();
        lastShown = facts.is(sku + " exists") ? from(sum, addedOwn) : 0;
        return lastShown;
    }

    @Override
    public String toString() {
        return List.of("number", AGAINST, "sold").stream()
                .map(fact -> fact + " " + get(fact))
                .toList()
                .toString();
    }

    /** A count stands until there is news, but is cut to what the offers give if that has fallen since. */
    private int from(Integer sum, boolean addsOwn) {
        int offered = requireNonNullElse(sum, 0);
        if (addsOwn) {
            return own() + Math.max(0, offered - sold());
        }
        if (get(AGAINST) instanceof Integer then) {
            return offered < then ? Math.min(number(), offered) : number();
        }
        if (get(AGAINST) != null) {
            return offered;
        }
        return sum == null ? number() : Math.max(0, offered - sold());
    }

    /** The own stock, less what was sold beyond it. */
    int balance() {
        return own() - sold();
    }

    int own() {
        return get(AGAINST) == null
                ? number()
                : get(AGAINST) instanceof Integer then ? Math.max(0, number() - then) : 0;
    }

    private int sold() {
        if (get(AGAINST) == null) {
            return requireNonNullElse((Integer) get("sold"), 0);
        }
        return get(AGAINST) instanceof Integer then ? Math.max(0, then - number()) : 0;
    }

    private int number() {
        return (Integer) get("number");
    }

    private void state(Author job, Integer number, Integer against) {
        give(job, "number", number);
        give(job, AGAINST, against);
        forgetSales(job);
    }

    private void split(Author job, int own, int sold) {
        give(job, "number", own);
        give(job, "sold", sold == 0 ? null : sold);
        give(job, AGAINST, null);
    }

    private void forgetSales(Author job) {
        if (get("sold") != null) {
            give(job, "sold", null);
        }
    }

    private String key(String fact) {
        return sku + " " + fact;
    }

    private Object get(String fact) {
        return facts.get(key(fact));
    }

    private void give(Author job, String fact, Object value) {
        facts.give(job, key(fact), value);
    }
}
