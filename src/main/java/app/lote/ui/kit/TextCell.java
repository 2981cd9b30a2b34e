package app.lote.ui.kit;

import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.Tooltip;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A table cell for the user's own text, which may be of any length and hold line breaks. */
public final class TextCell<R> extends TableCell<R, String> {
    private static final int LONGEST = 400;
    private static final double ROW_BORDER = 2;

    private TextCell(boolean wraps) {
        setWrapText(wraps);
    }

    /** One line in each cell, and the rest in a tooltip. */
    public static <R> void fill(TableColumn<R, String> column, Function<R, @Nullable String> text) {
        fill(column, text, false);
    }

    /** For sentences, which must be read to their end. */
    public static <R> void fillWrapping(TableColumn<R, String> column, Function<R, @Nullable String> text) {
        fill(column, text, true);
    }

    public static String oneLine(@Nullable String text) {
        if (text == null) {
            return "";
        }
        String start = text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
        return start.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ");
    }

    private static <R> void fill(TableColumn<R, String> column, Function<R, @Nullable String> text, boolean wraps) {
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new SimpleStringProperty(oneLine(text.apply(cell.getValue()))));
        column.setCellFactory(ignored -> new TextCell<>(wraps));
    }

    @Override
    protected void updateItem(@Nullable String text, boolean empty) {
        super.updateItem(text, empty);
        setText(text);
        setOnMouseEntered(event -> setTooltip(isCut() ? tooltip(getText()) : null));
    }

    /** A row asks for its cells' height without saying how wide they are, and then takes its border out of it. */
    @Override
    protected double computePrefHeight(double width) {
        return super.computePrefHeight(isWrapText() ? getTableColumn().getWidth() : width) + ROW_BORDER;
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
