package app.lote.ui.kit.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.control.ConstrainedColumnResizeBase;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.util.Callback;

/**
 * Shares a table's width among its visible columns by their preferred widths. What is lacking comes off the widest.
 * JavaFX's own policies start from the
 * present widths, so a column that appears later gets only what the others have left.
 */
@SuppressWarnings("rawtypes") // as in the type of TableView's policy
final class SharedWidths extends ConstrainedColumnResizeBase implements Callback<TableView.ResizeFeatures, Boolean> {
    /** The style class of a column that is cut before the others. */
    static final String MINOR = "minor";

    private static final double MINOR_WEIGHT = 0.4;

    private SharedWidths() {}

    static <R> void applyTo(TableView<R> table) {
        table.setColumnResizePolicy(new SharedWidths());
    }

    /** For when the columns want other widths. */
    static <R> void share(TableView<R> table) {
        share(new TableView.ResizeFeatures<>(table, null, 0.0));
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
        double level = levelThatFits(open, room);
        // Those with a limit go first, so that the others share what they leave.
        open.sort(Comparator.comparingDouble(TableColumn::getMaxWidth));
        while (room > 0 && !open.isEmpty()) {
            double scale = room / totalOf(open, level);
            TableColumn<R, ?> next = open.remove(0);
            double width = Math.floor(within(next, capped(next, level) * scale));
            request.setColumnWidth(next, width);
            room -= width;
        }
    }

    private static double levelThatFits(List<? extends TableColumn<?, ?>> columns, double room) {
        double level = columns.stream()
                .mapToDouble(column -> column.getPrefWidth() / weightOf(column))
                .max()
                .orElse(0);
        while (level > 0 && totalOf(columns, level) > room) {
            level--;
        }
        return level;
    }

    private static double totalOf(List<? extends TableColumn<?, ?>> columns, double level) {
        return columns.stream().mapToDouble(column -> capped(column, level)).sum();
    }

    /** The width that each column would have if none were wider than {@code level}. */
    private static double capped(TableColumn<?, ?> column, double level) {
        return within(column, Math.min(column.getPrefWidth(), level * weightOf(column)));
    }

    private static double weightOf(TableColumn<?, ?> column) {
        return column.getStyleClass().contains(MINOR) ? MINOR_WEIGHT : 1;
    }

    private static double within(TableColumn<?, ?> column, double width) {
        return Math.max(column.getMinWidth(), Math.min(column.getMaxWidth(), width));
    }
}
