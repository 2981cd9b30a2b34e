package app.lote.ui.suppliers;

import app.lote.ui.kit.controls.NodeCell;
import app.lote.ui.kit.controls.Pager;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.controls.SharedWidths;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** A table that is filled a page at a time, and whose columns are added in code. */
final class PagedTable<R> {
    final Pager<R> pager;

    private final ScreenContext context;
    private final TableView<R> table;

    /** The bar under the table goes into {@code footer}. Enter or a double click opens a row. */
    PagedTable(ScreenContext context, TableView<R> table, Pane footer, Function<R, ?> identity, Consumer<R> open) {
        this.context = context;
        this.table = table;
        this.pager = new Pager<>(context.asyncAction());
        Node bar = context.load(new PagerController<>(context.texts(), pager, table, identity));
        HBox.setHgrow(bar, Priority.ALWAYS);
        footer.getChildren().add(0, bar);
        SharedWidths.applyTo(table);
        table.setRowFactory(any -> {
            TableRow<R> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    open.accept(row.getItem());
                }
            });
            return row;
        });
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            R row = table.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.ENTER && row != null && table.isFocused()) {
                event.consume();
                open.accept(row);
            }
        });
    }

    TableColumn<R, String> text(String header, double width, Function<R, @Nullable String> text) {
        TableColumn<R, String> column = add(header, width);
        TextCell.fill(column, text);
        return column;
    }

    /** It is left out of a page on which it is empty. */
    TableColumn<R, String> number(String header, double width, Function<R, String> text) {
        TableColumn<R, String> column = text(header, width, text);
        column.getStyleClass().add("number");
        column.setMinWidth(width);
        pager.showIfAny(column, row -> !text.apply(row).isEmpty());
        return column;
    }

    TableColumn<R, R> nodes(String header, double width, Function<R, @Nullable Node> node) {
        TableColumn<R, R> column = add(header, width);
        NodeCell.fill(column, node);
        return column;
    }

    private <T> TableColumn<R, T> add(String header, double width) {
        TableColumn<R, T> column = new TableColumn<>(context.text(header));
        column.setSortable(false);
        column.setPrefWidth(width);
        table.getColumns().add(column);
        return column;
    }
}
