package app.lote.ui.kit.controls;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.ConstrainedColumnResizeBase;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.util.Callback;

/**
 * Shares a table's width among its visible columns by their preferred widths. JavaFX's own policies start from the
 * present widths, so a column that appears later gets only what the others have left.
 */
@SuppressWarnings("rawtypes") // as in the type of TableView's policy
public final class SharedWidths extends ConstrainedColumnResizeBase
        implements Callback<TableView.ResizeFeatures, Boolean> {
    private SharedWidths() {}

    public static <R> void applyTo(TableView<R> table) {
        SharedWidths policy = new SharedWidths();
        table.setColumnResizePolicy(policy);
        table.getColumns()
                .forEach(column -> column.prefWidthProperty()
                        .subscribe((before, now) -> share(new TableView.ResizeFeatures<>(table, null, 0.0))));
    }

    @Override
    public Boolean call(TableView.ResizeFeatures request) {
        if (request.getColumn() != null) {
            return TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS.call(request);
        }
        share((TableView.ResizeFeatures<?>) request);
        return true;
    }

    private static <R> void share(TableView.ResizeFeatures<R> request) {
        double room = request.getContentWidth();
        List<TableColumn<R, ?>> open = new ArrayList<>(request.getTable().getVisibleLeafColumns());
        while (room > 0 && !open.isEmpty()) {
            double scale =
                    room / open.stream().mapToDouble(TableColumn::getPrefWidth).sum();
            // One that meets its limit goes first, so that the others share what it gives or takes.
            TableColumn<R, ?> next = open.stream()
                    .filter(column -> widthOf(column, scale) != column.getPrefWidth() * scale)
                    .findFirst()
                    .orElse(open.get(0));
            double width = Math.floor(widthOf(next, scale));
            request.setColumnWidth(next, width);
            room -= width;
            open.remove(next);
        }
    }

    private static double widthOf(TableColumn<?, ?> column, double scale) {
        return Math.max(column.getMinWidth(), Math.min(column.getMaxWidth(), column.getPrefWidth() * scale));
    }
}
