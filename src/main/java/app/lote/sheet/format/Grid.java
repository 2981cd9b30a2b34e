package app.lote.sheet.format;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cells of a file in one format, read once from start to end: sheet by sheet, and in each sheet row by row. */
public interface Grid extends Closeable {
    record Tab(String name, boolean visible) {}

    /** Moves to the next sheet, or gives null after the last. Separated text has one. */
    @Nullable
    Tab nextSheet() throws IOException;

    /** The sheet's next row that is not blank, or null after its last. */
    @Nullable
    RawRow nextRow() throws IOException;

    /** The sheet's hidden columns, counted from 0. Known from its first {@link #nextRow} until {@link #nextSheet}. */
    default Set<Integer> hiddenColumns() {
        return Set.of();
    }

    /** The lines of a PDF that hold a price and are in no table that is read, in order. Each has its text as one cell. */
    default List<RawRow> unreadLines() {
        return List.of();
    }

    /** Whether the format itself shows that row to be a header, as a PDF's layout does. */
    default boolean startsTable(int row) {
        return false;
    }

    /** The numbers of a PDF's pages that show a picture and no text, as a scan does. */
    default List<Integer> picturePages() {
        return List.of();
    }

    /** Ends the reading, and refuses the file if a checksum shows that what was read is not what was saved. */
    default void verify() throws IOException {}

    /** Roughly how much of the sheet has been read, from 0 to 1. */
    double fractionRead();
}
