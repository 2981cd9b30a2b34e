package app.lote.model.sheet;

import app.lote.text.Message;

/** A PDF has no row numbers. Lote counts a thousand for each page, so that whatever stores a row can name its page: row 12 on page 3 is 2012. */
public final class PageRow {
    public static final int MOST_ON_A_PAGE = 999;

    private PageRow() {}

    public static int number(int page, int row) {
        return (page - 1) * (MOST_ON_A_PAGE + 1) + row;
    }

    public static int pageOf(int number) {
        return number / (MOST_ON_A_PAGE + 1) + 1;
    }

    public static int rowOf(int number) {
        return number % (MOST_ON_A_PAGE + 1);
    }

    /** Such as "12 on page 3". */
    public static Message label(int number) {
        return Message.of("core.row.on-page", Integer.toString(rowOf(number)), Integer.toString(pageOf(number)));
    }
}
