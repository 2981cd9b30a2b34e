package app.lote.model.shop;

import app.lote.model.change.Value;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.ShopItem;
import app.lote.text.Message;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What undoing one write does: it sends the earlier value, with any sale that the write ended, if the shop still has the one that Lote sent. */
public final class PublishUndoRule {
    private PublishUndoRule() {}

    /**
     * Once the value is back, what was agreed before holds again, and the value that was taken back is held.
     *
     * @param item null if the shop no longer has it
     */
    public static Decision decide(FieldWrite sent, @Nullable ShopItem item, Agreement present, String currency) {
        if (item == null) {
            return new Decision.Skip(Message.of("shop.skip.missing"));
        }
        ShopField field = sent.field();
        Optional<Message> notKept = ShopWording.whyNotKept(field, item);
        if (notKept.isPresent()) {
            return new Decision.Skip(notKept.get());
        }
        Value theirs = ShopValues.shown(field, item, currency);
        Value earlier = sent.before();
        Agreement restored =
                sent.withheldIn(sent.former().withholding(present.withheld()), Agreement.Cause.UNDONE_PUBLISH);
        if (ShopValues.same(theirs, earlier)) {
            return new Decision.Agree(restored);
        }
        Message label = field.label();
        if (!ShopValues.same(theirs, sent.after())) {
            return new Decision.Skip(
                    Message.of("shop.undo.changed", label, ShopWording.of(theirs), ShopWording.of(sent.after())));
        }
        if (earlier == null && field != ShopField.PRICE) {
            return new Decision.Skip(Message.of("shop.undo.had-none", label));
        }
        if (earlier instanceof Value.Quantity stock && stock.number().scale() > 0) {
            return new Decision.Skip(Message.of("shop.undo.unsendable", label, ShopWording.of(earlier)));
        }
        if (earlier == null
                ? item.salePrice() != null
                : !PublishRule.salesEndedBy(earlier, item).isEmpty()) {
            return new Decision.Skip(Message.of("shop.undo.sale", ShopWording.of(earlier)));
        }
        // A sale that the owner has set up since stays as it is.
        List<Sale> ended = item.lacking(sent.sales()).stream()
                .filter(sale -> earlier != null && !sale.isEndedBy(ShopField.amountOf(earlier)))
                .toList();
        return new Decision.Send(
                new FieldWrite(field, item.ref(), theirs, earlier, sent.decimals(), present, restored, ended));
    }
}
