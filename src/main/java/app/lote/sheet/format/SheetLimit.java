package app.lote.sheet.format;

import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;

/** How much input Lote takes. Each limit is far above real use, and low enough for a 256 MB heap. */
public enum SheetLimit implements Keyed {
    FILE_BYTES(1_000_000_000),
    UNPACKED_BYTES(2_000_000_000),
    /** Under the headers, in all of a file's tables together. */
    ROWS(5_000_000),
    COLUMNS(2_000),
    CELL_LENGTH(100_000),
    ROW_LENGTH(500_000),
    TEXTS(8_000_000),
    MERGES(3_000_000),
    /** Sheets, cell styles and the like, which are all held in memory. */
    DEFINITIONS(200_000);

    /** The highest row number. Titles, headers and blank rows have numbers too, but do not count as {@link #ROWS}. */
    public static final int LAST_ROW = ROWS.most + 100_000;

    private static final int MEGABYTE = 1_000_000;

    private final int most;

    SheetLimit(int most) {
        this.most = most;
    }

    public int most() {
        return most;
    }

    public static void checkRowNumber(long number) {
        if (number > LAST_ROW) {
            throw ROWS.passed(number);
        }
    }

    public void check(long amount) {
        check(amount, 0);
    }

    public void check(long amount, long row) {
        if (amount > most) {
            throw passed(row);
        }
    }

    public Failure passed(long row) {
        return Failure.of(Reason.TOO_LARGE, "sheet.limit." + key(), most, row, most / MEGABYTE);
    }
}
