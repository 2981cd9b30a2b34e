package app.lote.ui.suppliers;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductWording;
import app.lote.model.change.Value;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.Sourcing;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.review.Difference;
import org.jspecify.annotations.Nullable;

/** One row of a list that is being tried, in words. */
record TrialLine(ListForecast.Line forecast, boolean isLookedUp, Texts texts) {
    String product() {
        Product product = forecast.before().exists()
                ? forecast.before().product()
                : forecast.offer().listed();
        return TextCell.oneLine(requireNonNullElse(product.name(), product.sku()));
    }

    String cost() {
        return new OfferWording(forecast.offer(), texts).cost();
    }

    /** A price is shown without its currency, which is the catalog's in each row. */
    String priceNow() {
        return amount(forecast.before().price());
    }

    String newPrice() {
        return isLookedUp() ? "" : amount(proposed());
    }

    String percent() {
        return isLookedUp()
                ? ""
                : Difference.of(forecast.before().price(), proposed(), texts).percent();
    }

    String stock() {
        String before = new ProductWording(forecast.before().product(), texts).of(Field.STOCK);
        String after = new ProductWording(forecast.after().product().product(), texts).of(Field.STOCK);
        return before.isEmpty() || before.equals(after) ? after : before + " → " + after;
    }

    boolean isHeld() {
        return forecast.after().basis() == Sourcing.PriceBasis.HELD
                && !isLookedUp()
                && forecast.before().exists();
    }

    /** Why the price does not simply follow from the cost or, if it does, the product's code. */
    String note() {
        RuledSupplier supplier = forecast.offer().supplier();
        Offer best =
                forecast.after().best() == null ? null : forecast.after().best().offer();
        if (!forecast.before().exists()) {
            return texts.get(
                    "supplierui.trial.note." + supplier.rules().newRows().key());
        }
        if (isLookedUp()) {
            return code();
        }

        if (forecast.before().locked()) {
            return texts.get("supplierui.trial.note.locked");
        }
        if (isHeld()) {
            return texts.get("supplierui.trial.note.held");
        }
        if (forecast.offer().isSoldOut()) {
            return texts.get("supplierui.trial.note.sold-out");
        }
        return best == null || best.supplier().id() == supplier.id()
                ? code()
                : texts.get("supplierui.trial.note.other", best.supplier().name());
    }

    private String code() {
        return TextCell.oneLine(forecast.after().product().product().sku());
    }

    private Value.@Nullable Price proposed() {
        return isHeld()
                ? forecast.after().product().derived().price()
                : forecast.after().product().price();
    }

    private String amount(Value.@Nullable Price price) {
        return price == null ? "" : texts.price(price.amount());
    }
}
