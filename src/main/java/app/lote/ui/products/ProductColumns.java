package app.lote.ui.products;

import app.lote.model.catalog.CostField;
import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.MarginWording;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductSummary;
import app.lote.model.catalog.ProductWording;
import app.lote.model.catalog.SortKey;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.SharedWidths;
import app.lote.ui.kit.controls.TextCell;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.util.Callback;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The table's columns, and the two ways to sort by one: its header, and a menu that the keyboard can reach. */
final class ProductColumns {
    /** In a narrower table, as beside an open product, the money needs the room of the category; and then of the stock. */
    private static final double ROOM_FOR_CATEGORY = 940;

    private static final double ROOM_FOR_STOCK = 760;

    private final Texts texts;
    private final ProductsViewModel model;
    private final TableView<CostedProduct> table;
    private boolean following;

    ProductColumns(Texts texts, ProductsViewModel model, TableView<CostedProduct> table) {
        this.texts = texts;
        this.model = model;
        this.table = table;
    }

    void bind(MenuButton menu) {
        SharedWidths.applyTo(table);
        TableColumn<CostedProduct, String> code = add(Field.SKU, 80, 110);
        add(Field.NAME, 80, 280);
        showIf(add(Field.CATEGORY, 80, 120), roomFor(ROOM_FOR_CATEGORY));
        showIf(add(CostField.SUPPLIER, 104, 160), model.hasCosts());
        showIf(add(CostField.COST, 74, 80), model.hasCosts());
        markLocks(add(Field.PRICE, 108, 130));
        showIf(add(CostField.SALE_PRICE, 74, 80), model.summary().map(ProductSummary::hasSales));
        showIf(add(CostField.MARGIN, 84, 90), model.hasCosts());
        showIf(add(Field.STOCK, 80, 85), roomFor(ROOM_FOR_STOCK));
        table.setRowFactory(ignored -> {
            TableRow<CostedProduct> row = new TableRow<>();
            Bind.styled(row, row.itemProperty().map(CostedProduct::belowCost), "below-cost");
            return row;
        });
        bindSorting(code);
        table.getColumns().forEach(column -> menu.getItems().add(itemFor(column)));
    }

    private void markLocks(TableColumn<CostedProduct, String> price) {
        Callback<TableColumn<CostedProduct, String>, TableCell<CostedProduct, String>> plain = price.getCellFactory();
        price.setCellFactory(column -> {
            TableCell<CostedProduct, String> cell = plain.call(column);
            FontIcon lock = new FontIcon(Feather.LOCK);
            ObservableValue<CostedProduct> locked = cell.tableRowProperty()
                    .flatMap(TableRow::itemProperty)
                    .map(product -> product.locked() ? product : null);
            locked.subscribe(product -> cell.setGraphic(product == null ? null : lock));
            cell.accessibleTextProperty()
                    .bind(locked.map(product -> texts.get("product.locked", cell(product, Field.PRICE))));
            return cell;
        });
    }

    private ObservableValue<Boolean> roomFor(double width) {
        BooleanBinding wide = table.widthProperty().greaterThanOrEqualTo(width);
        return model.hasCosts().flatMap(costs -> wide.map(enough -> enough || !costs));
    }

    private static void showIf(TableColumn<CostedProduct, ?> column, ObservableValue<Boolean> condition) {
        column.visibleProperty().bind(condition.orElse(false));
    }

    /** The catalog is always ordered by exactly one column, and that one alone shows an arrow. */
    private void bindSorting(TableColumn<CostedProduct, ?> usual) {
        ObservableList<TableColumn<CostedProduct, ?>> order = table.getSortOrder();
        model.query().subscribe(this::showOrderOf);
        table.setSortPolicy(ignored -> {
            if (following) {
                return true;
            }
            if (order.size() == 1) {
                TableColumn<CostedProduct, ?> column = order.get(0);
                model.sort((SortKey) column.getUserData(), column.getSortType() == TableColumn.SortType.DESCENDING);
            } else {
                // A third click takes the column out, and Shift adds one. That is put right later, since a list must
                // not change while it is notifying its listeners.
                Platform.runLater(() -> keepOneColumn(usual));
            }
            return true;
        });
    }

    private void showOrderOf(ProductQuery query) {
        following = true;
        for (TableColumn<CostedProduct, ?> column : table.getColumns()) {
            if (query.sort().equals(column.getUserData())) {
                column.setSortType(
                        query.descending() ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
                if (!table.getSortOrder().equals(List.of(column))) {
                    table.getSortOrder().setAll(List.of(column));
                }
            }
        }
        following = false;
    }

    private void keepOneColumn(TableColumn<CostedProduct, ?> usual) {
        ObservableList<TableColumn<CostedProduct, ?>> order = table.getSortOrder();
        if (order.isEmpty()) {
            usual.setSortType(TableColumn.SortType.ASCENDING);
            order.add(usual);
        } else if (order.size() > 1) {
            order.setAll(List.of(order.get(order.size() - 1)));
        }
    }

    private TableColumn<CostedProduct, String> add(SortKey key, double least, double width) {
        TableColumn<CostedProduct, String> column = new TableColumn<>(heading(key));
        column.setUserData(key);
        column.getStyleClass().add(key.key());
        if (key instanceof Field field ? field.isNumber() : key != CostField.SUPPLIER) {
            column.getStyleClass().add("number");
        }
        column.setMinWidth(least);
        column.setPrefWidth(width);
        TextCell.fill(column, product -> cell(product, key));
        table.getColumns().add(column);
        return column;
    }

    private String heading(SortKey key) {
        if (key == CostField.SALE_PRICE) {
            return texts.get("product.heading.sale-price");
        }
        return key == Field.SKU ? texts.get("ui.column.code") : texts.get(key.label());
    }

    private String cell(CostedProduct costed, SortKey key) {
        if (key instanceof CostField field) {
            return new MarginWording(costed, texts).of(field);
        }
        ProductWording wording = new ProductWording(costed.product(), texts);
        return key == Field.PRICE ? wording.priceWithCurrency() : wording.of((Field) key);
    }

    /** Choosing the same column again turns the order round. */
    private MenuItem itemFor(TableColumn<CostedProduct, ?> column) {
        SortKey key = (SortKey) column.getUserData();
        MenuItem item = new MenuItem(column.getText());
        if (key instanceof CostField) {
            item.visibleProperty().bind(column.visibleProperty());
        }
        item.setOnAction(event -> {
            ProductQuery now = model.query().getValue();
            model.sort(key, now.sort().equals(key) && !now.descending());
        });
        return item;
    }
}
