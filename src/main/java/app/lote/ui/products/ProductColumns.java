package app.lote.ui.products;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductWording;
import app.lote.model.supplier.Sourcing;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.SharedWidths;
import app.lote.ui.kit.controls.TextCell;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.collections.ObservableList;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** The table's columns, and the two ways to sort by one: its header, and a menu that the keyboard can reach. */
final class ProductColumns {
    private final Texts texts;
    private final ProductsViewModel model;
    private final TableView<Product> table;

    ProductColumns(Texts texts, ProductsViewModel model, TableView<Product> table) {
        this.texts = texts;
        this.model = model;
        this.table = table;
    }

    void bind(MenuButton menu) {
        SharedWidths.applyTo(table);
        TableColumn<Product, String> code = add(Field.SKU, 140);
        add(Field.NAME, 330);
        TableColumn<Product, String> category = add(Field.CATEGORY, 130);
        TableColumn<Product, String> supplier = addSourced("supplier.label", 112, SourcingWording::supplier);
        TableColumn<Product, String> cost = addSourced("supplierui.cost", 90, SourcingWording::cost);
        TableColumn<Product, String> price = add(Field.PRICE, 130);
        TableColumn<Product, String> margin = addSourced("supplierui.margin", 86, SourcingWording::margin);
        Stream.of(cost, price, margin, add(Field.STOCK, 120))
                .forEach(column -> column.getStyleClass().add("number"));
        // An open product takes the room, and shows these values itself.
        BooleanBinding roomy = table.getSelectionModel().selectedItemProperty().isNull();
        category.visibleProperty().bind(roomy);
        Stream.of(supplier, cost, margin)
                .forEach(column -> column.visibleProperty()
                        .bind(model.suppliers().flatMap(all -> roomy.map(free -> free && !all.isEmpty()))));
        model.sourcing().subscribe((before, now) -> table.refresh());
        bindSorting(code);
        table.getColumns().stream()
                .filter(TableColumn::isSortable)
                .forEach(column -> menu.getItems().add(itemFor(column)));
    }

    /** The catalog is always ordered by exactly one column, and that one alone shows an arrow. */
    private void bindSorting(TableColumn<Product, ?> usual) {
        ObservableList<TableColumn<Product, ?>> order = table.getSortOrder();
        order.add(usual);
        table.setSortPolicy(ignored -> {
            if (order.size() == 1) {
                TableColumn<Product, ?> column = order.get(0);
                model.sort((Field) column.getUserData(), column.getSortType() == TableColumn.SortType.DESCENDING);
            } else {
                // A third click takes the column out, and Shift adds one. That is put right later, since a list must
                // not
                // change while it is notifying its listeners.
                Platform.runLater(() -> keepOneColumn(usual));
            }
            return true;
        });
    }

    private void keepOneColumn(TableColumn<Product, ?> usual) {
        ObservableList<TableColumn<Product, ?>> order = table.getSortOrder();
        if (order.isEmpty()) {
            usual.setSortType(TableColumn.SortType.ASCENDING);
            order.add(usual);
        } else if (order.size() > 1) {
            order.setAll(List.of(order.get(order.size() - 1)));
        }
    }

    private TableColumn<Product, String> add(Field field, double width) {
        TableColumn<Product, String> column =
                new TableColumn<>(texts.get(field == Field.SKU ? Message.of("ui.column.code") : field.label()));
        column.setUserData(field);
        column.getStyleClass().add("sortable");
        column.setPrefWidth(width);
        TextCell.fill(column, product -> {
            ProductWording wording = new ProductWording(product, texts);
            return field == Field.PRICE ? wording.priceWithCurrency() : wording.of(field);
        });
        table.getColumns().add(column);
        return column;
    }

    /** The offers are read for one page only, so they cannot order the catalog. */
    private TableColumn<Product, String> addSourced(
            String heading, double width, Function<SourcingWording, String> text) {
        TableColumn<Product, String> column = new TableColumn<>(texts.get(heading));
        column.setSortable(false);
        column.getStyleClass().add("unsortable");
        column.setMinWidth(width);
        column.setPrefWidth(width);
        TextCell.fill(
                column,
                product -> text.apply(new SourcingWording(
                        model.sourcing().getValue().getOrDefault(product.sku(), Sourcing.none(product)), texts)));
        table.getColumns().add(column);
        return column;
    }

    /** Choosing the same column again turns the order round. */
    private MenuItem itemFor(TableColumn<Product, ?> column) {
        MenuItem item = new MenuItem(column.getText());
        item.setOnAction(event -> {
            ProductQuery now = model.query().getValue();
            boolean descending = now.sort().equals(column.getUserData()) && !now.descending();
            column.setSortType(descending ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
            table.getSortOrder().setAll(List.of(column));
        });
        return item;
    }
}
