package app.lote.sheet.format;

import app.lote.model.sheet.PageRow;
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
    DEFINITIONS(200_000),
    PDF_BYTES(100_000_000),
    PDF_PAGES(1_000),
    /** Runs of text, which are all held in memory. */
    PDF_TEXTS(500_000),
    /** What one page draws, unpacked. */
    PDF_PAGE_BYTES(50_000_000),
    PDF_PAGE_LETTERS(500_000),
    PDF_PAGE_ROWS(PageRow.MOST_ON_A_PAGE);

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
