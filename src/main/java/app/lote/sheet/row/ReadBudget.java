package app.lote.sheet.row;

import app.lote.sheet.format.RawRow;

/** How much of each part is read: all of it for an import, and only its start for a preview. For one pass. */
public final class ReadBudget {

    /** How much of a file a preview looks at, roughly. */
    public static final int PREVIEW_BYTES = 1_000_000;

    private static final int PREVIEW_ROWS = 5_000;
    private static final int LEAST_ROWS_OF_A_PART = 100;

    private final boolean unlimited;
    private final int rows;
    private int rowsLeft;
    private long lengthLeft = PREVIEW_BYTES;

    private ReadBudget(boolean unlimited, int rows) {
        this.unlimited = unlimited;
        this.rows = rows;
        this.rowsLeft = rows;
    }

    public static ReadBudget unlimited() {
        return new ReadBudget(true, Integer.MAX_VALUE);
    }

    public static ReadBudget preview() {
        return new ReadBudget(false, PREVIEW_ROWS);
    }

    /** Enough to find each part's headers and to guess its columns. */
    public static ReadBudget forHeaders() {
        return new ReadBudget(false, LEAST_ROWS_OF_A_PART);
    }

    /** An unspent budget of the same size. */
    ReadBudget again() {
        return new ReadBudget(unlimited, rows);
    }

    public boolean isUnlimited() {
        return unlimited;
    }

    /** However much the earlier parts took, each gets a few rows. */
    public void startPart() {
        rowsLeft = Math.max(rowsLeft, LEAST_ROWS_OF_A_PART);
        lengthLeft = Math.max(lengthLeft, PREVIEW_BYTES / PREVIEW_ROWS * LEAST_ROWS_OF_A_PART);
    }

    public void spend(RawRow row) {
        if (!unlimited) {
            rowsLeft--;
            lengthLeft -= row.length() + row.cells().size();
        }
    }

    public boolean isSpent() {
        return rowsLeft <= 0 || lengthLeft <= 0;
    }
}
