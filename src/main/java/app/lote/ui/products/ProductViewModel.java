package app.lote.ui.products;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductWording;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Facts.Fact;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The selected product: every value that it has, and the prices that it has had. */
final class ProductViewModel {
    private static final int LONGEST_VALUE = 2_000;

    private final ScreenContext context;
    private final ObservableValue<Product> product;
    private final AsyncAction reading;
    private final ObjectProperty<List<PricePoint>> history = new SimpleObjectProperty<>(List.of());

    ProductViewModel(ScreenContext context, ObservableValue<Product> product) {
        this.context = context;
        this.product = product;
        this.reading = context.errand();
        product.subscribe((before, now) -> readHistory(now));
    }

    ObservableValue<String> title() {
        return product.map(shown -> TextCell.oneLine(requireNonNullElse(shown.name(), shown.sku())));
    }

    ObservableValue<List<Fact>> fields() {
        return product.map(shown -> Stream.of(Field.values())
                .filter(field -> field != Field.NAME && shown.get(field) != null)
                .map(field ->
                        fact(context.texts().get(field.label()), new ProductWording(shown, context.texts()).of(field)))
                .toList());
    }

    ObservableValue<List<Fact>> otherColumns() {
        return product.map(shown -> shown.extra().entrySet().stream()
                .map(cell -> fact(cell.getKey(), cell.getValue()))
                .toList());
    }

    /** Oldest first. */
    ObservableValue<List<PricePoint>> history() {
        return history;
    }

    ObservableValue<String> error() {
        return reading.error();
    }

    private void readHistory(@Nullable Product shown) {
        String catalog = context.navigator().catalog().get();
        history.set(List.of());
        if (shown != null) {
            reading.latest(() -> context.lote().catalog().priceHistory(catalog, shown.sku()), history::set);
        }
    }

    private static Fact fact(String name, String value) {
        return new Fact(name, value.length() > LONGEST_VALUE ? value.substring(0, LONGEST_VALUE) + "…" : value);
    }
}
