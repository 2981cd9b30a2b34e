package app.lote.ui.kit.controls;

import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.Tooltip;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A table cell for the user's own text, which may be of any length and hold line breaks. */
public final class TextCell<R> extends TableCell<R, String> {

    private TextCell() {}

    /** One line in each cell, and the rest in a tooltip. */
    public static <R> void fill(TableColumn<R, String> column, Function<R, @Nullable String> text) {
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new SimpleStringProperty(UserText.oneLine(text.apply(cell.getValue()))));
        column.setCellFactory(ignored -> new TextCell<>());
    }

    @Override
    protected void updateItem(@Nullable String text, boolean empty) {
        super.updateItem(text, empty);
        setText(text);
        setOnMouseEntered(event -> setTooltip(isCut() ? tooltip(getText()) : null));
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
