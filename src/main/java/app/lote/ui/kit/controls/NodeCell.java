package app.lote.ui.kit.controls;

import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import org.jspecify.annotations.Nullable;

/** A table cell that holds a control made for its row. */
public final class NodeCell<R> extends TableCell<R, R> {
    private final Function<R, @Nullable Node> control;

    private NodeCell(Function<R, @Nullable Node> control) {
        this.control = control;
    }

    public static <R> void fill(TableColumn<R, R> column, Function<R, @Nullable Node> control) {
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
        column.setCellFactory(ignored -> new NodeCell<>(control));
    }

    @Override
    protected void updateItem(@Nullable R row, boolean empty) {
        super.updateItem(row, empty);
        setGraphic(row == null ? null : control.apply(row));
    }
}
