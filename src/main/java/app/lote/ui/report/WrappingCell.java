package app.lote.ui.report;

import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A cell for sentences, which must be read to their end. A label's own wrapping does not work within a table's row. */
final class WrappingCell extends TableCell<Lines.Line, String> {
    private static final double PADDING = 18;

    private final Text sentence = new Text();

    WrappingCell(TableColumn<Lines.Line, String> column) {
        sentence.getStyleClass().add("sentence");
        sentence.wrappingWidthProperty().bind(column.widthProperty().subtract(PADDING));
        setGraphic(sentence);
    }

    @Override
    protected void updateItem(@Nullable String text, boolean empty) {
        super.updateItem(text, empty);
        sentence.setText(text);
        setAccessibleText(text);
    }
}
