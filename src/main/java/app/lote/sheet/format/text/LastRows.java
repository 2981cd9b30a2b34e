package app.lote.sheet.format.text;

import app.lote.sheet.value.Digits;
import java.util.ArrayDeque;
import java.util.Deque;

/** The rows of separated text from its last product on, among which an error page would be. */
final class LastRows {
    /** This many rows of the same width in a row are the table, and not lines of a page that have commas by chance. */
    private static final int ROWS_OF_A_TABLE = 3;

    private static final int MOST_ROWS = 500;
    private static final int MOST_CHARACTERS = 1_000_000;

    private final Deque<String[]> rows = new ArrayDeque<>();
    private int characters;
    private int width;
    private int lastWidth;
    private int run;

    void add(String[] cells) {
        if (cells.length == 1 && cells[0].isEmpty()) {
            return;
        }
        run = cells.length == lastWidth ? run + 1 : 1;
        lastWidth = cells.length;
        width = width == 0 && run == ROWS_OF_A_TABLE && cells.length > 1 ? cells.length : width;
        if (run >= ROWS_OF_A_TABLE && cells.length == width && hasNumberOrBlank(cells)) {
            rows.clear();
            characters = 0;
        }
        rows.add(cells);
        characters += lengthOf(cells);
        while (rows.size() > MOST_ROWS || characters > MOST_CHARACTERS) {
            characters -= lengthOf(rows.removeFirst());
        }
    }

    boolean showErrorPage() {
        int usual = width > 0
                ? width
                : rows.stream().mapToInt(cells -> cells.length).findFirst().orElse(0);
        return rows.stream().anyMatch(cells -> ErrorPage.showsInRow(cells, cells.length == 1 || cells.length < usual));
    }

    /** A line of a stack trace may have as many commas as a product, but only words between them. */
    private static boolean hasNumberOrBlank(String[] cells) {
        for (String cell : cells) {
            if (cell.isEmpty() || Digits.isDigit(cell.charAt(0))) {
                return true;
            }
        }
        return false;
    }

    private static int lengthOf(String[] cells) {
        int length = cells.length;
        for (String cell : cells) {
            length += cell.length();
        }
        return length;
    }
}
