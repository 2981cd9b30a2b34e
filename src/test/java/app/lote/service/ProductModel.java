package app.lote.service;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.service.FactLog.Author;
import app.lote.service.OfferModel.Offer;
import app.lote.service.OfferModel.Offers;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * What people have said about one supplied product, and what it may therefore show after a job. Whether a price is held
 * depends on the one before it, so the model is told what Lote shows, and fails the test if the manual does not allow
 * that. It uses none of Lote's code. Amounts are in cents.
 */
final class ProductModel {
    final StockModel stock;

    private final String sku;
    private final FactLog facts;
    private final OfferModel offers;
    private final Set<Integer> everAccepted = new HashSet<>();
    private Shown last;
    private Offers lastOffers = new Offers(List.of());

    private Integer pricedByPerson;
    private boolean accepted;

    /**
     * What an owner sees of a product.
     *
     * @param held the price that waits, or null
     * @param basis why it has that price
     */
    record Shown(int price, int stock, Integer held, String basis, boolean belowCost, boolean noSupplier) {}

    ProductModel(String sku, FactLog facts, OfferModel offers) {
        this.sku = sku;
        this.facts = facts;
        this.offers = offers;
        this.stock = new StockModel(sku, facts, offers);
    }

    boolean exists() {
        return facts.is(sku + " exists");
    }

    boolean isLocked() {
        return facts.is(sku + " locked");
    }

    /** Null while it is deleted. */
    Shown last() {
        return last;
    }

    void create(Author job, int price, int number) {
        give(job, "exists", true);
        give(job, "price", price);
        stock.count(job, number);
    }

    void delete(Author job) {
        List.of("exists", "price", "locked", "overruled").forEach(fact -> give(job, fact, null));
        stock.delete(job);
    }

    void lock(Author job, boolean locked) {
        give(job, "locked", locked);
    }

    void setPrice(Author job, int price) {
        Integer ruled = lastOffers.price();
        boolean overrules = ruled != null && ruled != price && !isLocked();
        give(job, "overruled", !overrules ? null : price == last.price() ? get("overruled") : ruled);
        give(job, "price", price);
        everAccepted.add(price);
        pricedByPerson = price;
    }

    void accept(Author job) {
        give(job, "overruled", null);
        everAccepted.add(last.held());
        accepted = true;
    }

    void dismiss(Author job) {
        give(job, "dismissed", last.held());
    }

    void giveBackToTheRules(Author job) {
        List.of("overruled", "dismissed").stream()
                .filter(fact -> get(fact) != null)
                .forEach(fact -> give(job, fact, null));
    }

    /** {@code stepwise} says that an earlier run of the job may have moved the price, so the limit is not measured from the last one. */
    void checkAfter(Author job, Shown shown, boolean stepwise) {
        Offers now = currentOffers();
        if (get("dismissed") != null && !get("dismissed").equals(now.price())) {
            facts.follow(job, sku + " dismissed", null);
        }
        if (last != null && exists()) {
            keepWhatIsLost(job, now, shown);
        }
        check(shown, now, null, stepwise);
    }

    /** {@code before} is what it showed before the job that was undone, if that job changed its price. */
    void checkAfterUndo(Shown shown, List<Integer> before) {
        Offers now = currentOffers();
        if (get("dismissed") != null && !get("dismissed").equals(now.price())) {
            facts.erase(sku + " dismissed");
        }
        stock.endNewsOfUndoneTies();
        check(shown, now, before, false);
    }

    private Offers currentOffers() {
        return exists() ? offers.of(sku) : new Offers(List.of());
    }

    /** A product that loses an offer never falls back on the price or the stock from before its suppliers. */
    private void keepWhatIsLost(Author job, Offers now, Shown shown) {
        boolean fewer = now.all().size() < lastOffers.all().size();
        boolean unpriced = now.price() == null;
        if (lastOffers.price() != null && (unpriced || (fewer && !isLocked() && get("overruled") == null))) {
            give(job, "price", last.price());
            give(job, "overruled", null);
        }
        if (fewer) {
            give(job, "lost", true);
        }
        stock.keepWhatIsLost(job, now, fewer, shown.stock());
    }

    private void check(Shown shown, Offers now, List<Integer> beforeUndone, boolean stepwise) {
        assertThat(shown != null).as("whether %s exists", sku).isEqualTo(exists());
        Integer sum = null;
        if (shown != null) {
            Integer ruled = now.price();
            boolean dismissed = ruled != null && ruled.equals(get("dismissed")) && ruled != shown.price();
            boolean personal = isLocked() || get("overruled") != null;
            if (ruled == null || personal) {
                checkStatedPrice(shown, ruled);
            } else {
                checkRulesPrice(shown, now, dismissed, beforeUndone != null);
                if (last != null && shown.price() != last.price() && !stepwise) {
                    checkMove(shown, now, beforeUndone);
                }
            }
            sum = now.stock(
                    offer -> personal || dismissed || offer.markup() == null || !offer.costsMoreThan(shown.price()));

            checkInPlainSight(shown, now, personal || dismissed);
        }
        int expected = stock.expected(sum, now);
        assertThat(shown == null ? 0 : shown.stock())
                .as("the stock of %s, from %s and %s", sku, now, stock)
                .isEqualTo(expected);
        last = shown;
        lastOffers = now;
        pricedByPerson = null;
        accepted = false;
    }

    private void checkStatedPrice(Shown shown, Integer ruled) {
        boolean settled = isLocked()
                || Arrays.asList(null, get("overruled"), get("dismissed"), shown.price())
                        .contains(ruled);
        assertThat(shown.price()).as("the price that was stated for %s", sku).isEqualTo(get("price"));
        assertThat(shown.held())
                .as("what is held against the stated price of %s", sku)
                .isEqualTo(settled ? null : ruled);
    }

    private void checkRulesPrice(Shown shown, Offers now, boolean dismissed, boolean afterUndo) {
        int ruled = now.price();
        boolean waits = shown.price() != ruled && !dismissed;
        assertThat(shown.held())
                .as("what is held for %s at %s, from %s", sku, shown.price(), now)
                .isEqualTo(waits ? ruled : null);
        if (accepted || pricedByPerson != null) {
            assertThat(shown.price())
                    .as("the price that a person wanted for %s", sku)
                    .isEqualTo(accepted ? Integer.valueOf(ruled) : pricedByPerson);
        }
        // A price stays held if it was, and is held again if its acceptance is undone, whatever the limit is by now.
        boolean heldBefore =
                last != null && (Objects.equals(last.held(), ruled) || (afterUndo && everAccepted.contains(ruled)));
        if (waits && !heldBefore) {
            assertThat(isWithinLimit(shown.price(), ruled, now))
                    .as("whether %s is held for nothing", sku)
                    .isFalse();
        }
    }

    /** An undo may bring back the price from before its job, and the rules' price may then follow from that. */
    private void checkMove(Shown shown, Offers now, List<Integer> beforeUndone) {
        List<Integer> restored = beforeUndone == null ? List.of() : beforeUndone;
        boolean guarded = shown.price() == now.price()
                && (isWithinLimit(last.price(), shown.price(), now)
                        || restored.stream().anyMatch(from -> isWithinLimit(from, shown.price(), now)));
        assertThat(guarded || accepted || pricedByPerson != null || restored.contains(shown.price()))
                .as("whether %s may move from %s to %s", sku, last.price(), shown.price())
                .isTrue();
    }

    private void checkInPlainSight(Shown shown, Offers now, boolean chosen) {
        Integer ruled = now.price();
        String other = chosen ? "chosen" : "held";
        String unlocked = Objects.equals(ruled, shown.price()) ? "rules" : other;
        assertThat(shown.basis())
                .as("why %s has its price", sku)
                .isEqualTo(ruled == null ? "stated" : isLocked() ? "locked" : unlocked);
        assertThat(shown.belowCost())
                .as("whether %s is listed as below cost", sku)
                .isEqualTo(now.best()
                        .filter(offer -> offer.costsMoreThan(shown.price()))
                        .isPresent());
        assertThat(shown.noSupplier())
                .as("whether %s is listed as having no supplier", sku)
                .isEqualTo(
                        now.all().isEmpty()
                                ? facts.is(sku + " lost")
                                : now.all().stream().allMatch(Offer::withdrawn));
    }

    private boolean isWithinLimit(int from, int to, Offers now) {
        int limit = (Integer) offers.rule(now.best().orElseThrow().supplier(), "limit");
        return Math.abs(to - from) * 100L <= (long) from * limit;
    }

    private Object get(String fact) {
        return facts.get(sku + " " + fact);
    }

    private void give(Author job, String fact, Object value) {
        facts.give(job, sku + " " + fact, value);
    }
}
