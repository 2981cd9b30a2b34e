package app.lote.model.sheet;

import app.lote.model.catalog.Field;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The start of a file as Lote would read it, for the user to confirm or correct.
 *
 * @param layout provisional: the rest of the file may show another encoding or decimal mark
 * @param sheets the visible sheets of a workbook; none for separated text
 * @param example how one of the numbers is read, if any has a mark in it
 * @param total the rows under the header, an estimate unless {@code exact}
 * @param doubts what the user has to settle; with none, the import can start
 */
public record Preview(
        Layout layout,
        List<String> sheets,
        List<Row> rows,
        @Nullable Message example,
        int total,
        boolean exact,
        List<Doubt> doubts) {

    /**
     * One row under the header.
     *
     * @param cells at least one for each header
     * @param faults what is wrong with a cell, by its index
     */
    public record Row(List<String> cells, SheetRow read, Map<Integer, Message> faults) {}

    /**
     * A question about one field.
     *
     * @param field null for {@link Kind#UNREADABLE}
     * @param columns the indexes of the columns in question
     */
    public record Doubt(Kind kind, @Nullable Field field, List<Integer> columns, Message message) {}

    public enum Kind {
        /** A chosen column is not in the sheet. */
        UNKNOWN_COLUMN,
        NO_SKU,
        /** Several columns fit one field equally. The layout has the first. */
        RIVAL_COLUMNS,
        /** No column is the price, yet a header speaks of price or cost. */
        PRICE_LIKE_HEADER,
        /** Nothing read so far shows what {@code 3.000} means. Unless the preview is exact, later rows may. */
        DECIMAL_MARK,
        /** Reading stopped at a fault, which another separator or encoding may cure. */
        UNREADABLE
    }
}
