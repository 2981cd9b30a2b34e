package app.lote.ui.kit.controls;

import java.util.function.Function;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A cell for sentences, which must be read to their end. A label's own wrapping does not work within a table's row. */
public final class WrappingCell<R> extends TableCell<R, String> {
    private static final double PADDING = 18;

    private final Text sentence = new Text();

    private WrappingCell(TableColumn<R, String> column) {
        sentence.getStyleClass().add("sentence");
        sentence.wrappingWidthProperty().bind(column.widthProperty().subtract(PADDING));
        setGraphic(sentence);
    }

    public static <R> void fill(TableColumn<R, String> column, Function<R, @Nullable String> text) {
        TextCell.fill(column, text);
        column.setCellFactory(WrappingCell::new);
    }

    @Override
    protected void updateItem(@Nullable String text, boolean empty) {
        super.updateItem(text, empty);
        sentence.setText(text);
        setAccessibleText(text);
    }
}
