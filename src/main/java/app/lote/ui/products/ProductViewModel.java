package app.lote.ui.products;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductWording;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.supplier.Sourcing;
import app.lote.queue.Caller;
import app.lote.service.Catalogs;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Facts.Fact;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.UnsavedChanges;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The selected product: its values, its lock and the prices that it has had, and the changes that the user makes to it. */
final class ProductViewModel {
    private static final int LONGEST_VALUE = 2_000;

    private final ScreenContext context;
    private final ObservableValue<Product> product;
    private final ObservableValue<SourcingWording> offers;
    private final AsyncAction reading;
    private final AsyncAction saving;
    private final ObservableValue<List<Product>> selected;
    private final ObjectProperty<Details> details = new SimpleObjectProperty<>();
    private final ObjectProperty<ProductForm> form = new SimpleObjectProperty<>();

    private record Details(String sku, List<PricePoint> history, boolean locked) {}

    ProductViewModel(
            ScreenContext context,
            ObservableValue<List<Product>> selected,
            ObservableValue<Map<String, Sourcing>> sourcing) {
        this.context = context;
        this.selected = selected;
        product = selected.map(all -> all.size() == 1 ? all.get(0) : null);
        offers = product.flatMap(shown ->
                sourcing.map(all -> all.get(shown.sku())).map(its -> new SourcingWording(its, context.texts())));
        reading = context.asyncAction();
        saving = context.asyncAction();
        product.map(Product::sku).subscribe((before, now) -> {
            stopEditing();
            details.set(null);
        });
        product.subscribe((before, now) -> readDetails());
        // A lock is no part of a Product, so the list does not notice it. The details are read again after each job.
        context.watch(context.activity().snapshot()).subscribe((before, now) -> readDetails());
    }

    ObservableValue<String> title() {
        return product.map(shown -> TextCell.oneLine(requireNonNullElse(shown.name(), shown.sku())))
                .orElse("")
                .flatMap(name ->
                        selected.map(all -> all.size() > 1 ? context.text("ui.product.several", all.size()) : name));
    }

    ObservableValue<Boolean> isSingle() {
        return product.map(any -> true).orElse(false);
    }

    /** Null until it has been read, and for a product that has no price to lock. */
    ObservableValue<Boolean> locked() {
        return product.flatMap(shown ->
                present().map(read -> (read.locked() || shown.price() != null) ? read.locked() : null));
    }

    /** Null unless the product is being edited. */
    ObservableValue<ProductForm> form() {
        return form;
    }

    ObservableValue<List<Fact>> fields() {
        return product.map(shown -> Stream.of(Field.values())
                .filter(field -> field != Field.NAME && shown.get(field) != null)
                .map(field ->
                        fact(context.texts().get(field.label()), new ProductWording(shown, context.texts()).of(field)))
                .toList());
    }

    /** Null for a product that has never had an offer. */
    ObservableValue<SourcingWording> sourcing() {
        return offers;
    }

    ObservableValue<List<Fact>> otherColumns() {
        return product.map(shown -> shown.extra().entrySet().stream()
                .map(cell -> fact(cell.getKey(), cell.getValue()))
                .toList());
    }

    /** Oldest first. */
    ObservableValue<List<PricePoint>> history() {
        return present().map(Details::history).orElse(List.of());
    }

    ObservableValue<String> error() {
        return reading.error().concat(saving.error());
    }

    void edit() {
        form.set(ProductForm.of(product.getValue(), context.texts()));
    }

    /** Asks first if the form holds changes. */
    void leave(Runnable how) {
        UnsavedChanges.leave(
                context, form.get() != null && !form.get().changed().isEmpty(), how);
    }

    void stopEditing() {
        form.set(null);
        saving.clear();
    }

    void save() {
        Map<String, String> changed = form.get().changed();
        if (changed.isEmpty()) {
            stopEditing();
        } else {
            change(changed, null);
        }
    }

    void setLocked(boolean locked) {
        change(Map.of(), locked);
    }

    void delete() {
        String catalog = catalog();
        saving.submit(
                () -> selected.getValue().stream().map(Product::sku).toList(),
                skus -> context.lote().edits().delete(catalog, skus, Caller.WINDOW),
                job -> {});
    }

    private void change(Map<String, String> typed, @Nullable Boolean lock) {
        String catalog = catalog();
        DecimalMark decimal = TypedValues.decimalIn(context.texts());
        saving.submit(
                product.getValue()::sku,
                sku -> context.lote().edits().change(catalog, sku, typed, lock, decimal, Caller.WINDOW),
                job -> stopEditing());
    }

    private String catalog() {
        return context.navigator().catalog().get();
    }

    /** A reply may arrive after another product was selected. */
    private ObservableValue<Details> present() {
        return product.flatMap(shown -> details.map(read -> read.sku().equals(shown.sku()) ? read : null));
    }

    private void readDetails() {
        Product shown = product.getValue();
        String catalog = catalog();
        if (shown != null) {
            reading.latest(() -> detailsOf(catalog, shown.sku()), read -> details.set(read.orElse(null)));
        }
    }

    /** Empty if the product was deleted meanwhile. */
    private Optional<Details> detailsOf(String catalog, String sku) {
        Catalogs catalogs = context.lote().catalog();
        return catalogs.find(catalog, sku)
                .map(found -> new Details(
                        sku,
                        catalogs.priceHistory(catalog, sku),
                        catalogs.get(catalog, sku).locked()));
    }

    private static Fact fact(String name, String value) {
        return new Fact(name, value.length() > LONGEST_VALUE ? value.substring(0, LONGEST_VALUE) + "…" : value);
    }
}
