package app.lote.ui.products;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.CostField;
import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.MarginWording;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductSummary;
import app.lote.model.catalog.ProductWording;
import app.lote.model.catalog.SortKey;
import app.lote.model.change.Value;
import app.lote.text.Texts;
import app.lote.ui.kit.table.DataColumn;
import app.lote.ui.kit.table.DataTable;
import app.lote.ui.kit.table.Sorting;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The table's columns. The catalog is always ordered by exactly one of them, and by the code unless the user chooses. */
final class ProductColumns {
    /** In a narrower table, as beside an open product, the names and the money need the room of the category; and then of the stock and the supplier. */
    private static final double ROOM_FOR_CATEGORY = 940;

    private static final double ROOM_FOR_STOCK = 760;
    private static final double LOCK_WIDTH = 16;

    private final Texts texts;
    private final ProductsViewModel model;
    private final TableView<CostedProduct> view;
    private final Map<SortKey, DataColumn<CostedProduct>> columns = new HashMap<>();

    ProductColumns(Texts texts, ProductsViewModel model, TableView<CostedProduct> view) {
        this.texts = texts;
        this.model = model;
        this.view = view;
    }

    /** Returns the menu that sorts by them. */
    MenuButton addTo(DataTable<CostedProduct> table) {
        columns.put(Field.SKU, table.code(CostedProduct::sku));
        columns.put(
                Field.NAME, table.text("ui.column.product", row -> row.product().name()));
        columns.put(
                Field.CATEGORY,
                table.text("core.field.category", row -> row.product().category())
                        .minor()
                        .shownWhile(roomFor(ROOM_FOR_CATEGORY)));
        columns.put(
                CostField.SUPPLIER,
                table.text("product.column.supplier", CostedProduct::supplier)
                        .minor()
                        .shownWhile(model.hasCosts().flatMap(costs -> costs ? roomFor(ROOM_FOR_STOCK) : null)));
        columns.put(
                CostField.COST,
                table.cost("ui.column.cost", ProductColumns::costOf).shownWhile(model.hasCosts()));
        columns.put(
                Field.PRICE,
                table.value("ui.column.price", row -> priced(row.product().price(), row))
                        .withIcon(this::lockOf, LOCK_WIDTH));
        columns.put(
                CostField.SALE_PRICE,
                table.value("product.heading.sale-price", row -> priced(row.salePrice(), row))
                        .shownWhile(model.summary().map(ProductSummary::hasSales)));
        columns.put(
                CostField.MARGIN,
                table.number("ui.column.margin", row -> new MarginWording(row, texts).of(CostField.MARGIN))
                        .markingLoss(CostedProduct::belowCost)
                        .shownWhile(model.hasCosts()));
        columns.put(
                Field.STOCK,
                table.number("core.field.stock", row -> new ProductWording(row.product(), texts).of(Field.STOCK))
                        .shownWhile(roomFor(ROOM_FOR_STOCK)));

        Sorting<CostedProduct> sorting = table.sortable();
        Runnable follow = () -> sorting.order().set(orderOf(model.query().getValue()));
        model.query().subscribe(any -> follow.run());
        sorting.order().subscribe((before, now) -> {
            model.sort(now == null ? Field.SKU : keyOf(now.column()), now != null && now.descending());
            follow.run();
        });
        return sorting.menu();
    }

    private Sorting.Order<CostedProduct> orderOf(ProductQuery query) {
        return new Sorting.Order<>(requireNonNull(columns.get(query.sort())), query.descending());
    }

    private SortKey keyOf(DataColumn<CostedProduct> column) {
        return columns.entrySet().stream()
                .filter(entry -> entry.getValue().equals(column))
                .findFirst()
                .orElseThrow()
                .getKey();
    }

    private @Nullable Node lockOf(CostedProduct row) {
        if (!row.locked()) {
            return null;
        }
        FontIcon lock = new FontIcon(Feather.LOCK);
        lock.setAccessibleText(texts.get("core.change.locked"));
        return lock;
    }

    private ObservableValue<Boolean> roomFor(double width) {
        return model.hasCosts()
                .flatMap(costs -> view.widthProperty().map(room -> !costs || room.doubleValue() >= width));
    }

    static Value.@Nullable Price costOf(CostedProduct row) {
        return row.cost() == null ? null : new Value.Price(row.cost(), row.costCurrency()).toCents();
    }

    static Value.@Nullable Price priced(@Nullable BigDecimal amount, CostedProduct row) {
        return amount == null ? null : new Value.Price(amount, row.product().currency());
    }
}
