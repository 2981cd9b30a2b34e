package app.lote.model.shop;

import app.lote.model.change.Value;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.List;

/** Turns the cells of a test's table into the rules' values. */
final class Cases {
    static final ShopFacts SHOP = new ShopFacts("BRL", 2, 1, List.of());

    private Cases() {}

    /** Such as "9.90", "9.90 USD", or null for none. */
    static Value value(ShopField field, String text) {
        if (text == null) {
            return null;
        }
        String[] words = text.split(" ", -1);
        BigDecimal amount = new BigDecimal(words[0]);
        return field == ShopField.STOCK
                ? new Value.Quantity(amount)
                : new Value.Price(amount, words.length > 1 ? words[1] : null);
    }

    /** Also "never". */
    static Agreement agreement(ShopField field, String text) {
        return "never".equals(text) ? Agreement.NEVER : Agreement.on(value(field, text));
    }

    /** "n/a" is a parent's price, or a stock that is not counted. */
    static ShopItem item(ShopField field, String theirs, BigDecimal sale) {
        boolean kept = !"n/a".equals(theirs);
        BigDecimal amount = kept && theirs != null ? new BigDecimal(theirs) : null;
        boolean price = field == ShopField.PRICE;
        return new ShopItem(
                new ItemRef("7", null, ""),
                "A",
                "Mug",
                null,
                null,
                null,
                price ? amount : null,
                sale == null ? List.of() : List.of(new Sale("7", sale, true)),
                ShopItem.Stock.of(!price && kept ? ShopItem.Counting.OWN : ShopItem.Counting.NONE, amount, false),
                kept,
                null);
    }

    static Comparison comparison(ShopField field, String ours, String agreed, String theirs, BigDecimal sale) {
        return new Comparison(
                field, stated(value(field, ours)), false, agreement(field, agreed), item(field, theirs, sale), SHOP);
    }

    /** A product with no offers, which has that value as its price or its stock. */
    static OwnValues stated(Value value) {
        boolean price = value instanceof Value.Price;
        return new OwnValues(price ? value : null, price ? null : value, false, false, false, null, null);
    }

    /** A product whose stock is its offers' sum. */
    static OwnValues supplied(String stock) {
        return new OwnValues(null, value(ShopField.STOCK, stock), false, true, true, null, null);
    }

    /** Such as "send 11", "agree" or "held.sale". */
    static String worded(Decision decision) {
        if (decision instanceof Decision.Send send) {
            return "send "
                    + (send.write().after() instanceof Value.Text text
                            ? text.text()
                            : send.write().amount());
        }
        Message why = decision instanceof Decision.Hold hold
                ? hold.why()
                : decision instanceof Decision.Skip skip
                        ? skip.why()
                        : decision instanceof Decision.Reject reject ? reject.why() : null;
        return why != null ? why.code().replace("shop.", "") : decision instanceof Decision.Agree ? "agree" : "nothing";
    }
}
