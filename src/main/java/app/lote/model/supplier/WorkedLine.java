package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.PriceMove;
import app.lote.model.change.Value;
import app.lote.model.rate.FollowedRate;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link PriceCalculation} in one line, with each step that does something: "106.80 − 10% discount ÷ 12 in a pack = 8.01;
 * + 70% markup = 13.617 → 13.90".
 *
 * @param currency the catalog's
 */
record WorkedLine(Offer offer, @Nullable String currency) {
    private static final int MOST_DECIMALS = 4;

    /** Only for an offer with a cost: that cost, and the steps to the full one. */
    Message cost() {
        Value.Price cost = requireNonNull(offer.cost());
        Offer.Terms terms = offer.terms();
        Message line = step(listed(cost), "discount", terms.discount());
        Message chain = null;
        for (BigDecimal discount : offer.rulesDiscounts()) {
            chain = chain == null
                    ? Message.of("core.text", discount)
                    : Message.of("supplier.work.chain", chain, discount);
        }
        line = chain == null ? line : Message.of("supplier.work.discount", line, chain);
        line = step(line, "pack", isOne(terms.pack()) ? null : terms.pack());
        line = step(forProduct(line, cost), "tax", terms.tax());
        return step(line, "freight", PriceMove.withCents(offer.freight()));
    }

    /** Only for a calculation that has a price. */
    Message whole(PriceCalculation worked) {
        Message line = cost();
        boolean isFullCost = line.equals(listed(requireNonNull(offer.cost())));
        line = isFullCost ? line : Message.of("supplier.work.is", line, shown(worked.fullCost()));
        RetailRules retail = offer.formula().retail();
        if (worked.markup() != null) {
            line = Message.of(isFullCost ? "supplier.work.markup" : "supplier.work.then-markup", line, worked.markup());
            line = step(line, "vat", retail.vat());
        } else {
            Value.Price rrp = requireNonNull(offer.terms().rrp());
            line = Message.of("supplier.work.rrp", line, listed(rrp));
            line = step(forProduct(line, rrp), "off", retail.rrpOff());
        }
        BigDecimal last = requireNonNull(worked.aim()).nearly();
        line = line.code().equals("supplier.work.rrp") ? line : Message.of("supplier.work.is", line, shown(last));
        if (worked.isRaised()) {
            PriceCalculation.Floor floor = requireNonNull(worked.floor());
            last = floor.amount().nearly();
            line = floor.supplier() == null
                    ? Message.of("supplier.work.min-margin", line, shown(last), requireNonNull(retail.minMargin()))
                    : Message.of(
                            "supplier.work.min-price",
                            line,
                            shown(last),
                            floor.supplier().name());
        }
        BigDecimal price = requireNonNull(worked.price());
        return price.compareTo(last) == 0 ? line : Message.of("supplier.work.rounded", line, shown(price));
    }

    private Message forProduct(Message amount, Value.Price listed) {
        Units units = offer.terms().units();
        Message line = units == null ? amount : Message.of("supplier.work.units", amount, units.message());
        FollowedRate followed = offer.formula().followed(listed.currency());
        if (followed != null && !followed.currency().equals(currency)) {
            return Message.of("rate.work", line, followed.rate(), followed.origin());
        }
        BigDecimal rate = offer.formula().rate(listed.currency(), currency);
        return rate == null || isOne(rate) ? line : step(line, "rate", PriceMove.withCents(rate));
    }

    /** It names its currency only if that is not the catalog's. */
    private Message listed(Value.Price amount) {
        return (Objects.equals(amount.currency(), currency) ? new Value.Price(amount.amount(), null) : amount)
                .message();
    }

    private static Message step(Message line, String name, @Nullable BigDecimal number) {
        return number == null || number.signum() == 0 ? line : Message.of("supplier.work." + name, line, number);
    }

    private static boolean isOne(@Nullable BigDecimal number) {
        return number != null && number.compareTo(BigDecimal.ONE) == 0;
    }

    private static BigDecimal shown(BigDecimal amount) {
        return PriceMove.withCents(
                amount.setScale(MOST_DECIMALS, RoundingMode.HALF_UP).stripTrailingZeros());
    }
}
