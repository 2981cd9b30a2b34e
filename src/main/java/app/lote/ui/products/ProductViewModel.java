package app.lote.ui.products;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.CostField;
import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.MarginWording;
import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductWording;
import app.lote.model.catalog.SortKey;
import app.lote.model.cost.CostWording;
import app.lote.model.job.spec.BulkEdit;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.supplier.BreakEvenHistory;
import app.lote.model.supplier.Quotation;
import app.lote.model.supplier.Sourcing;
import app.lote.queue.Caller;
import app.lote.service.Catalogs;
import app.lote.text.Texts;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Facts.Fact;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.UnsavedChanges;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The selected product: its values, its lock and the prices that it has had, and the changes that the user makes to it. */
final class ProductViewModel {
    private static final int LONGEST_VALUE = 2_000;
    private static final int MOST_COSTS_CHARTED = 3;

    private final ScreenContext context;
    private final BulkDialogs bulk;
    private final ObservableValue<CostedProduct> costed;
    private final ObservableValue<Product> product;
    private final AsyncAction reading;
    private final AsyncAction saving;
    private final ObservableValue<List<CostedProduct>> selected;
    private final ObjectProperty<Details> details = new SimpleObjectProperty<>();
    private final ObjectProperty<ProductForm> form = new SimpleObjectProperty<>();

    /** Each oldest first. The costs are those of its first few offers, the best one first. */
    record History(List<PricePoint> prices, List<BreakEvenHistory> costs) {}

    private record Details(String sku, History history, Sourcing sourcing) {}

    ProductViewModel(ScreenContext context, ObservableValue<List<CostedProduct>> selected, BulkDialogs bulk) {
        this.context = context;
        this.selected = selected;
        this.bulk = bulk;
        costed = selected.map(all -> all.size() == 1 ? all.get(0) : null);
        product = costed.map(CostedProduct::product);
        reading = context.asyncAction();
        saving = context.asyncAction();
        product.map(Product::sku).subscribe((before, now) -> {
            stopEditing();
            details.set(null);
        });
        product.subscribe((before, now) -> readDetails());
        // A job may change an offer and leave the product's row as it is.
        context.watch(context.queue().snapshot()).subscribe((before, now) -> readDetails());
    }

    ObservableValue<String> title() {
        return product.map(shown -> UserText.oneLine(requireNonNullElse(shown.name(), shown.sku())))
                .map(UserText::withUnitsTogether)
                .orElse("")
                .flatMap(name ->
                        selected.map(all -> all.size() > 1 ? context.text("ui.product.several", all.size()) : name));
    }

    ObservableValue<Boolean> isSingle() {
        return product.map(any -> true).orElse(false);
    }

    /** Null for a product that has no price to lock. */
    ObservableValue<Boolean> locked() {
        return costed.map(shown -> (shown.locked() || shown.product().price() != null) ? shown.locked() : null);
    }

    /** Whether the selection can take that action. One product has buttons of its own for most. */
    ObservableValue<Boolean> offers(BulkEdit.Action action) {
        ObservableValue<Boolean> several = selected.map(all -> all.size() > 1
                && (action != BulkEdit.Action.RULES || all.stream().anyMatch(each -> each.cost() != null)));
        ObservableValue<Boolean> overruled = present()
                .map(read -> action == BulkEdit.Action.RULES && read.sourcing().basis() == Sourcing.PriceBasis.CHOSEN)
                .orElse(false);
        return several.flatMap(many -> overruled.map(chosen -> many || chosen));
    }

    /** Null unless the product is being edited. */
    ObservableValue<ProductForm> form() {
        return form;
    }

    /** The money first. */
    ObservableValue<List<Fact>> fields() {
        return costed.map(shown -> Stream.concat(
                        Stream.of(Field.SKU, Field.PRICE, CostField.SALE_PRICE, CostField.COST, CostField.MARGIN),
                        SortKey.all().stream())
                .distinct()
                .filter(key -> key != Field.NAME && key != Field.CURRENCY && key != CostField.SUPPLIER)
                .filter(key -> shown.get(key) != null)
                .map(key -> fact(context.texts().get(key.label()), wording(shown, key)))
                .toList());
    }

    /** Null for a product that has never had an offer. */
    ObservableValue<SourcingWording> sourcing() {
        return present()
                .map(Details::sourcing)
                .map(its -> its.explanation().isEmpty() && its.offers().isEmpty()
                        ? null
                        : new SourcingWording(its, context.texts()));
    }

    ObservableValue<List<Fact>> otherColumns() {
        return product.map(shown -> shown.extra().entrySet().stream()
                .map(cell -> fact(cell.getKey(), cell.getValue()))
                .toList());
    }

    ObservableValue<History> history() {
        return present().map(Details::history).orElse(new History(List.of(), List.of()));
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

    /** A lock ends a hold, and with that puts on sale the stock that the hold keeps back. */
    void setLocked(boolean locked) {
        Details read = present().getValue();
        if (locked && read != null && read.sourcing().isHeldAtALoss()) {
            context.confirm("ui.product.lock", read.sku(), () -> change(Map.of(), true));
        } else {
            change(Map.of(), locked);
        }
    }

    void changeSelected(BulkEdit.Action action) {
        Set<String> skus = selected.getValue().stream().map(CostedProduct::sku).collect(Collectors.toSet());
        bulk.start(action, ProductQuery.all(catalog()).with(ProductFilter.NONE.withSkus(skus)), skus.size());
    }

    void delete() {
        String catalog = catalog();
        saving.submit(
                () -> selected.getValue().stream().map(CostedProduct::sku).toList(),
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
        return catalogs.find(catalog, sku).map(found -> {
            Sourcing sourcing = context.lote().suppliers().sourcing(catalog, found);
            List<BreakEvenHistory> costs = Stream.concat(
                            Stream.ofNullable(sourcing.best()).map(Quotation::offer), sourcing.offers().stream())
                    .distinct()
                    .limit(MOST_COSTS_CHARTED)
                    .map(offer -> BreakEvenHistory.of(offer, catalogs.costHistory(offer), found))
                    .filter(history -> !history.steps().isEmpty())
                    .toList();
            return new Details(sku, new History(catalogs.priceHistory(catalog, sku), costs), sourcing);
        });
    }

    private String wording(CostedProduct shown, SortKey key) {
        Texts texts = context.texts();
        if (key instanceof Field field) {
            ProductWording wording = new ProductWording(shown.product(), texts);
            return field == Field.PRICE ? wording.priceWithCurrency() : wording.of(field);
        }
        if (key == CostField.MARGIN) {
            String margin = new MarginWording(shown, texts).of(CostField.MARGIN);
            return shown.isDiscounted() ? context.text("product.margin.at-sale", margin) : margin;
        }
        return new CostWording(texts)
                .money(
                        key == CostField.COST
                                ? ProductColumns.costOf(shown)
                                : ProductColumns.priced(shown.salePrice(), shown));
    }

    private static Fact fact(String name, String value) {
        return new Fact(name, value.length() > LONGEST_VALUE ? value.substring(0, LONGEST_VALUE) + "…" : value);
    }
}
