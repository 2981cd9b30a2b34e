package app.lote.model.supplier;

import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How many of an offer's units make one product: 6 for a six-pack of its cans, or 1/12 for one mug out of its box. */
public record Units(BigDecimal times, BigDecimal parts) {
    private static final Pattern TYPED = Pattern.compile("(\\d{1,6}(?:[.,]\\d{1,2})?)(?: ?/ ?(\\d{1,6}))?");

    /** Null for one, which is the usual. A third decimal is refused, since it may be meant as a thousand. */
    public static @Nullable Units parse(String typed) {
        Matcher found = TYPED.matcher(typed.strip());
        Units units = found.matches()
                ? new Units(
                        new BigDecimal(found.group(1).replace(',', '.')),
                        found.group(2) == null ? BigDecimal.ONE : new BigDecimal(found.group(2)))
                : null;
        if (units == null || units.times.signum() == 0 || units.parts.signum() == 0) {
            throw Failure.of(Reason.INVALID, "supplier.bad-units", typed);
        }
        return units.times.compareTo(units.parts) == 0 ? null : units;
    }

    /** Those that a stored offer has for the product that it is tied to now. */
    public static @Nullable Units of(ProductState offer) {
        if (!(OfferTerm.UNITS.of(offer) instanceof Value.Text stored)) {
            return null;
        }
        String product = Offer.tieOf(offer) + ":";
        return stored.text().startsWith(product) ? parse(stored.text().substring(product.length())) : null;
    }

    /** As {@link OfferTerm#UNITS} holds them. They name the product, so that they lapse if a list ties the offer to another. */
    public Value valueFor(int product) {
        return new Value.Text(product + ":" + asTyped());
    }

    public String asTyped() {
        return times.toPlainString() + (parts.compareTo(BigDecimal.ONE) == 0 ? "" : "/" + parts.toPlainString());
    }

    public Message message() {
        return parts.compareTo(BigDecimal.ONE) == 0
                ? Message.of("core.text", times)
                : Message.of("supplier.units", times, parts);
    }

    /** How many whole products so many of the offer's units make. */
    BigDecimal productsIn(BigDecimal stock) {
        return stock.multiply(parts).divide(times, 0, RoundingMode.FLOOR);
    }
}
