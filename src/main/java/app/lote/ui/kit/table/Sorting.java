package app.lote.ui.kit.table;

import app.lote.ui.kit.controls.LabelledAction;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableColumn;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * The column that the user wants a table sorted by: with its header, or with a menu that the keyboard can reach. The table
 * itself sorts nothing, since it may hold only a page of the rows.
 */
public final class Sorting<R> {
    private final DataTable<R> table;
    private final List<DataColumn<R>> columns;
    private final ObjectProperty<@Nullable Order<R>> order = new SimpleObjectProperty<>();

    public record Order<R>(DataColumn<R> column, boolean descending) {
        public List<R> sort(List<R> rows) {
            return column.sort(rows, descending);
        }
    }

    Sorting(DataTable<R> table, List<DataColumn<R>> columns) {
        this.table = table;
        this.columns = columns;
        columns.forEach(column -> column.view.setSortable(true));
        table.view.getStyleClass().add("sortable");
        table.view.setSortPolicy(any -> {
            Platform.runLater(this::readHeaders); // a list must not change while it is notifying its listeners
            return true;
        });
        order.subscribe(this::showInHeaders);
    }

    /** It holds null for the order that the rows come in. */
    public ObjectProperty<@Nullable Order<R>> order() {
        return order;
    }

    /** Choosing the same column again turns the order round. */
    public MenuButton menu() {
        MenuButton menu = new MenuButton(table.texts.get("ui.table.sort"));
        menu.setId("sort");
        menu.setMinWidth(Region.USE_PREF_SIZE);
        for (DataColumn<R> column : columns) {
            MenuItem item = new LabelledAction(
                            column.heading(),
                            () -> order.set(new Order<>(column, new Order<>(column, false).equals(order.get()))))
                    .menuItem();
            item.visibleProperty().bind(column.view.visibleProperty());
            menu.getItems().add(item);
        }
        return menu;
    }

    /** A third click takes a column out. Shift adds one, of which only the last counts. */
    private void readHeaders() {
        List<TableColumn<R, ?>> clicked = table.view.getSortOrder();
        order.set(columns.stream()
                .filter(column -> !clicked.isEmpty() && column.view.equals(clicked.get(clicked.size() - 1)))
                .map(column -> new Order<>(column, column.view.getSortType() == TableColumn.SortType.DESCENDING))
                .findFirst()
                .orElse(null));
        showInHeaders();
    }

    private void showInHeaders() {
        Order<R> now = order.get();
        List<TableColumn<R, ?>> wanted = now == null ? List.of() : List.of(now.column().view);
        if (now != null) {
            now.column()
                    .view
                    .setSortType(now.descending() ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
        }
        if (!table.view.getSortOrder().equals(wanted)) {
            table.view.getSortOrder().setAll(wanted);
        }
    }
}
