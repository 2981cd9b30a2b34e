package app.lote.model.shop;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.PriceMove;
import app.lote.model.change.Value;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.ShopItem;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a publish does with one value: it sends only what has changed in Lote, and holds what could do harm.
 *
 * @param maxChange in percent
 */
public record PublishRule(BigDecimal maxChange) {
    public Decision decide(Comparison values) {
        if (values.field() == ShopField.STOCK_STATUS) {
            return StockStatusRule.decide(values);
        }
        Value ours = values.ours();
        if (ours == null || (values.field() == ShopField.STOCK && isSentAsStatus(values))) {
            return Decision.NOTHING;
        }
        OffersStockRule.Result limited = OffersStockRule.apply(values);
        if (limited != null && ShopValues.same(limited.count(), values.theirs())) {
            return new Decision.Agree(limited.agreement());
        }
        Optional<Message> notKept = ShopWording.whyNotKept(values.field(), values.item());
        if (limited == null && notKept.isEmpty() && values.oursIs(values.theirs())) {
            return new Decision.Agree(values.agreement().renewed(values.theirs()));
        }
        if (values.oursIsAsAgreed() && !values.isRestock()) {
            return Decision.NOTHING;
        }
        if (notKept.isPresent()) {
            return new Decision.Skip(notKept.get());
        }
        return decideOnChange(values, ours, limited);
    }

    /** For a value that the shop lacks, and can take. */
    private Decision decideOnChange(Comparison values, Value ours, OffersStockRule.@Nullable Result limited) {
        String currency = values.shop().currency();
        if (ours instanceof Value.Price price && !price.isComparableWith(new Value.Price(price.amount(), currency))) {
            return new Decision.Reject(Message.of("shop.reject.currency", price.message(), currency));
        }
        BigDecimal amount =
                ShopField.amountOf(ShopValues.rounded(ours, values.shop().decimals()));
        Value sent =
                limited != null ? limited.count() : requireNonNull(ShopValues.of(values.field(), amount, currency));
        BigDecimal shown = values.field() == ShopField.PRICE ? values.item().price() : null;
        FieldWrite write = new FieldWrite(
                values.field(),
                values.item().ref(),
                values.theirs(),
                sent,
                shown == null ? 0 : shown.scale(),
                values.agreement(),
                limited != null ? limited.agreement() : Agreement.on(sent),
                salesEndedBy(sent, values.item()));
        Message why = whyHold(values, write, sent);
        return why == null ? new Decision.Send(write) : new Decision.Hold(write, why);
    }

    /**
     * Whether a person who accepted a hold for the earlier reason has thereby accepted the present one. For a price, the
     * figures that the reason quotes must be the same. For a stock they need not, since sales change them all day.
     */
    public static boolean isSameReason(ShopField field, Message earlier, Message now) {
        return field == ShopField.PRICE ? earlier.equals(now) : earlier.code().equals(now.code());
    }

    static List<Sale> salesEndedBy(Value sent, ShopItem item) {
        return item.sales().stream()
                .filter(sale -> sent instanceof Value.Price price && sale.isEndedBy(price.amount()))
                .toList();
    }

    static Decision sendUnlessWithheld(Comparison values, FieldWrite write) {
        Message why = whyWithheld(values, write);
        return why == null ? new Decision.Send(write) : new Decision.Hold(write, why);
    }

    private static boolean isSentAsStatus(Comparison values) {
        return values.item().stock().status() != null && values.own().dependsOnSuppliers();
    }

    private static @Nullable Message whyWithheld(Comparison values, FieldWrite write) {
        for (Agreement.Withheld withheld : values.agreement().withheld()) {
            if (values.oursIs(withheld.value()) || ShopValues.same(write.after(), withheld.value())) {
                return Message.of(
                        withheld.cause() == Agreement.Cause.LOST_REPLY ? "shop.held.unknown" : "shop.held.undone",
                        write.message());
            }
        }
        return null;
    }

    private @Nullable Message whyHold(Comparison values, FieldWrite write, Value sent) {
        Message change = write.message();
        if (!write.sales().isEmpty()) {
            Value sale = ShopValues.of(
                    ShopField.PRICE, values.item().salePrice(), values.shop().currency());
            return Message.of("shop.held.sale", change, ShopWording.of(sale));
        }
        Message withheld = whyWithheld(values, write);
        if (withheld != null) {
            return withheld;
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
                    ShopWording.of(values.agreement().value()));
        }
        if (ShopField.amountOf(sent).signum() <= 0) {
            return Message.of("shop.held.zero", change);
        }
        PriceMove move = write.priceMove();
        return move != null && move.isBeyond(maxChange) && !values.own().priceAccepted()
                ? Message.of("shop.held.too-far", change, maxChange)
                : null;
    }
}
