package app.lote.model.shop;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.PriceMove;
import app.lote.model.change.Value;
import app.lote.model.shop.remote.ShopItem;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a publish does with one value: it sends only what has changed in Lote, and holds what could do harm.
 *
 * @param maxChange in percent
 */
public record PublishRule(BigDecimal maxChange) {
    public Decision decide(Comparison values) {
        Value ours = values.ours();
        if (ours == null) {
            return Decision.NOTHING;
        }
        Optional<Message> notKept = ShopValues.whyNotKept(values.field(), values.item());
        if (notKept.isEmpty() && values.oursIs(values.theirs())) {
            return new Decision.Agree(values.agreement().renewed(values.theirs()));
        }
        if (values.oursIsAsAgreed()) {
            return Decision.NOTHING;
        }
        if (notKept.isPresent()) {
            return new Decision.Skip(notKept.get());
        }
        String currency = values.shop().currency();
        if (ours instanceof Value.Price price && !price.isComparableWith(new Value.Price(price.amount(), currency))) {
            return new Decision.Reject(Message.of("shop.reject.currency", price.message(), currency));
        }
        BigDecimal amount =
                ShopField.amountOf(ShopValues.rounded(ours, values.shop().decimals()));
        Value sent = requireNonNull(ShopValues.of(values.field(), amount, currency));
        BigDecimal shown = values.field() == ShopField.PRICE ? values.item().price() : null;
        FieldWrite write = new FieldWrite(
                values.field(),
                values.item().ref(),
                values.theirs(),
                sent,
                shown == null ? 0 : shown.scale(),
                values.agreement(),
                Agreement.on(sent));
        Message why = whyHold(values, sent);
        return why == null ? new Decision.Send(write) : new Decision.Hold(write, why);
    }

    /**
     * Whether accepting the first reason also answers the second. A price's reason quotes the shop's prices, so it differs
     * once those have moved. A shop's stock moves all day, so only the kind of reason counts there.
     */
    public static boolean isSameReason(ShopField field, Message earlier, Message now) {
        return field == ShopField.PRICE ? earlier.equals(now) : earlier.code().equals(now.code());
    }

    /** In most shops, a regular price at or under the sale price deletes the sale. */
    static boolean endsSale(ShopItem item, Value sent) {
        BigDecimal sale = item.salePrice();
        return sent instanceof Value.Price price
                && sale != null
                && price.amount().compareTo(sale) <= 0;
    }

    private @Nullable Message whyHold(Comparison values, Value sent) {
        Value theirs = values.theirs();
        PriceMove move =
                theirs instanceof Value.Price old ? new PriceMove(old.amount(), ShopField.amountOf(sent)) : null;
        Message change = Message.of(
                "shop.change",
                values.field().fieldKey().label(),
                move != null
                        ? move.message()
                        : Message.of("shop.move", ShopValues.worded(theirs), ShopValues.worded(sent)));
        if (endsSale(values.item(), sent)) {
            Value sale = ShopValues.of(
                    ShopField.PRICE, values.item().salePrice(), values.shop().currency());
            return Message.of("shop.held.sale", change, ShopValues.worded(sale));
        }
        for (Agreement.Withheld withheld : values.agreement().withheld()) {
            if (values.oursIs(withheld.value())) {
                return Message.of(withheld.undone() ? "shop.held.undone" : "shop.held.unknown", change);
            }
        }
        if (!values.agreement().reached()) {
            return Message.of("shop.held.never-agreed", change);
        }
        if (values.field() == ShopField.STOCK) {
            return null; // sales move a shop's stock all day, so only a price can be in conflict
        }
        if (!values.theirsIsAsAgreed()) {
            return Message.of(
                    "shop.held.conflict",
                    change,
                    ShopValues.worded(values.agreement().value()));
        }
        if (ShopField.amountOf(sent).signum() <= 0) {
            return Message.of("shop.held.zero", change);
        }
        return move != null && move.isBeyond(maxChange) ? Message.of("shop.held.too-far", change, maxChange) : null;
    }
}
