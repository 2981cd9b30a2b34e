package app.lote.sheet.format.feed;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RowBuilder;
import app.lote.sheet.format.xml.XmlCursor;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The values of one element of a feed, by column. Those of a child that repeats, such as an image, share a cell. */
final class FeedValues {
    private static final String BETWEEN_REPEATS = " | ";

    private final FeedColumns columns;
    private final Map<Integer, StringBuilder> cells = new TreeMap<>();
    private int length;

    FeedValues(FeedColumns columns) {
        this.columns = columns;
    }

    void readAttributes(XmlCursor xml, FeedNode node) {
        node.attributes(xml, this::add);
    }

    /** Reads the cursor's element to its end. */
    void read(XmlCursor xml, FeedNode node) {
        readAttributes(xml, node);
        boolean formatted = node.isFormattedText() && !columns.path().contains(node);
        StringBuilder text = new StringBuilder();
        int element = xml.depth();
        while (xml.nextInside(element, text)) {
            if (!formatted) {
                read(xml, node.element(xml));
            } else if (xml.name().matches("p|br|div|li|tr|td")) {
                text.append('\n');
            }
        }
        add(node, text.toString());
    }

    void add(FeedNode node, String value) {
        int column = columns.indexOf(node);
        String text = value.strip();
        if (column >= 0 && !text.isEmpty()) {
            length += text.length();
            XmlCursor.requireShort(length);
            StringBuilder cell = cells.computeIfAbsent(column, absent -> new StringBuilder());
            cell.append(cell.isEmpty() ? "" : BETWEEN_REPEATS).append(text);
        }
    }

    /** Empty if it has none. */
    String of(FeedNode node) {
        return Objects.toString(cells.get(columns.indexOf(node)), "");
    }

    int length() {
        return length;
    }

    void putInto(RowBuilder row) {
        cells.forEach((column, text) -> row.put(column, Cell.of(text.toString())));
    }
}
