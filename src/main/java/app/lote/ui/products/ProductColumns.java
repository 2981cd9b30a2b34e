package app.lote.ui.products;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductWording;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.TextCell;
import java.util.List;
import java.util.Optional;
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
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        add(Field.SKU, 170);
        add(Field.NAME, 340);
        TableColumn<Product, String> category = add(Field.CATEGORY, 170);
        add(Field.PRICE, 150).getStyleClass().add("number");
        add(Field.STOCK, 120).getStyleClass().add("number");
        // An open product takes the room, and shows its category itself.
        category.visibleProperty()
                .bind(table.getSelectionModel().selectedItemProperty().isNull());
        table.setSortPolicy(ignored -> {
            Optional<TableColumn<Product, ?>> first =
                    table.getSortOrder().stream().findFirst();
            model.sort(
                    first.map(column -> (Field) column.getUserData()).orElse(Field.SKU),
                    first.filter(column -> column.getSortType() == TableColumn.SortType.DESCENDING)
                            .isPresent());
            return true;
        });
        table.getColumns().forEach(column -> menu.getItems().add(itemFor(column)));
    }

    private TableColumn<Product, String> add(Field field, double width) {
        TableColumn<Product, String> column =
                new TableColumn<>(texts.get(field == Field.SKU ? Message.of("ui.column.code") : field.label()));
        column.setUserData(field);
        column.setPrefWidth(width);
        TextCell.fill(column, product -> {
            ProductWording wording = new ProductWording(product, texts);
            return field == Field.PRICE ? wording.priceWithCurrency() : wording.of(field);
        });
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
