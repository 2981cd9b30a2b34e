package app.lote.sheet.survey;

import app.lote.model.sheet.FileNotice;
import app.lote.text.Message;

/** How many rows of some kind a file has, and where the first one stands. */
final class RowCount {

    private int count;
    private int firstPart;
    private int firstRow;

    void add(int part, int row) {
        if (count++ == 0) {
            firstPart = part;
            firstRow = row;
        }
    }

    int count() {
        return count;
    }

    /** @param code of a message that takes the count and the first row */
    FileNotice notice(String code) {
        return new FileNotice(firstPart, firstRow, Message.of(code, count, firstRow));
    }
}
