package app.lote.ui.rules;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductWording;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.cost.CostWording;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.Quotation;
import app.lote.model.supplier.Sourcing;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.table.Move;
import org.jspecify.annotations.Nullable;

/**
 * One row of a list's dry run, in words.
 *
 * @param isLookedUp whether its cost comes from a price source, which the dry run does not ask
 */
record ForecastLine(ListForecast.Line line, boolean isLookedUp, Texts texts) {
    String product() {
        Product product =
                line.before().exists() ? line.before().product() : line.offer().listed();
        return UserText.oneLine(requireNonNullElse(product.name(), product.sku()));
    }

    String code() {
        return line.offer().code();
    }

    /** Every step to the rules' price; empty if they give none. */
    String working() {
        Quotation best = line.after().best();
        if (isLookedUp || !after().exists() || best == null || best.price() == null) {
            return "";
        }
        boolean own = best.offer().supplier().id() == line.offer().supplier().id();
        return texts.get("supplier.work.of", product(), own ? best.workedLine() : best.working());
    }

    String cost() {
        return new OfferWording(line.offer(), texts).cost();
    }

    /** A price is shown without its currency, which is the catalog's in each row. */
    String priceNow() {
        return amount(line.before().price());
    }

    String newPrice() {
        return isLookedUp ? "" : amount(proposed());
    }

    String percent() {
        return isLookedUp
                ? ""
                : new CostWording(texts).signed(new Move(line.before().price(), proposed()).percent());
    }

    String stock() {
        String before = new ProductWording(line.before().product(), texts).of(Field.STOCK);
        String now = new ProductWording(after().product(), texts).of(Field.STOCK);
        return before.isEmpty() || before.equals(now) ? now : before + " → " + now;
    }

    boolean isHeld() {
        return !isLookedUp && line.after().basis() == Sourcing.PriceBasis.HELD;
    }

    /** Why the price does not simply follow from the cost or, if it does, the product's code. */
    String note() {
        if (!line.before().exists()) {
            return texts.get(after().exists() ? "supplierui.forecast.note.add" : "supplierui.forecast.note.skip");
        }
        return switch (isLookedUp ? Sourcing.PriceBasis.STATED : line.after().basis()) {
            case LOCKED -> texts.get("supplierui.forecast.note.locked");
            case CHOSEN -> texts.get("supplierui.forecast.note.chosen");
            case HELD -> texts.get("supplierui.forecast.note.held");
            case RULES, STATED -> noteOnOffers();
        };
    }

    private String noteOnOffers() {
        if (line.offer().isSoldOut()) {
            return texts.get("supplierui.forecast.note.sold-out");
        }
        Quotation best = line.after().best();
        return isLookedUp
                        || best == null
                        || best.price() == null
                        || best.offer().supplier().id()
                                == line.offer().supplier().id()
                ? UserText.oneLine(after().product().sku())
                : texts.get(
                        "supplierui.forecast.note.other",
                        best.offer().supplier().name());
    }

    private ProductState after() {
        return line.after().product();
    }

    private Value.@Nullable Price proposed() {
        return isHeld() ? after().derived().price() : after().price();
    }

    private String amount(Value.@Nullable Price price) {
        return price == null ? "" : texts.price(price.amount());
    }
}
