package app.lote.ui.kit.table;

import app.lote.ui.kit.controls.UserText;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.Tooltip;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A cell of any {@link DataColumn}. A text that is cut shows whole in a tooltip. */
final class RowCell<R> extends TableCell<R, R> {
    private static final PseudoClass LOSS = PseudoClass.getPseudoClass("loss");

    private final DataColumn<R> column;

    /** A label's own wrapping does not work within a table's row. */
    private @Nullable Text sentence;

    RowCell(DataColumn<R> column) {
        this.column = column;
        setOnMouseEntered(event -> setTooltip(isCut() ? tooltip(getText()) : null));
    }

    @Override
    protected void updateItem(@Nullable R row, boolean empty) {
        super.updateItem(row, empty);
        String text = row == null ? "" : column.textOf(row);
        Node graphic = row == null ? null : column.graphicOf(row);
        boolean plain = !column.isDrawn() && !column.wraps();
        setText(plain ? text : null);
        setGraphic(plain || column.isDrawn() ? graphic : wrapped(text));
        setAccessibleText(plain || text.isEmpty() ? null : text);
        setAccessibleHelp(plain && graphic != null ? graphic.getAccessibleText() : null);
        pseudoClassStateChanged(LOSS, row != null && column.isLoss(row));
        if (row != null) {
            column.makeRoomFor(row, text);
        }
    }

    private Text wrapped(String text) {
        if (sentence == null) {
            sentence = new Text();
            sentence.getStyleClass().add("sentence");
            sentence.wrappingWidthProperty().bind(column.view.widthProperty().subtract(DataColumn.PADDING - 2));
        }
        sentence.setText(UserText.withUnitsTogether(text));
        return sentence;
    }

    private boolean isCut() {
        return getText() != null
                && lookup(".text") instanceof Text shown
                && !shown.getText().equals(getText());
    }

    private static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(480);
        return tooltip;
    }
}
