package app.lote.sheet.format.feed;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.RowBuilder;
import app.lote.sheet.format.xml.XmlCursor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a feed as a table: a header in row 1, then a row for each occurrence of one element. */
final class FeedTable {
    /** Rows are buffered until their parent ends, since its values may follow them. A parent with more text than this is taken for a category, and its rows are given at once. */
    private static final int MOST_WAITING_LENGTH = 2_000_000;

    private static final int LENGTH_OF_A_ROW = 500;

    private final XmlCursor xml;
    private final FeedNode document;
    private final FeedColumns columns;
    private final List<FeedNode> path;
    private final List<String> headers;
    /** Null unless the feed is an invoice, which gets one more column after its own. */
    private final @Nullable InvoiceLine invoice;
    /** The open elements above the row. */
    private final List<Parent> parents = new ArrayList<>();
    /** Each row is its own values and those of its parents, which may go on after it. */
    private final Deque<List<FeedValues>> waiting = new ArrayDeque<>();

    private long waitingLength;
    private boolean releasing;
    private long rowsMet;
    private long row;

    private record Parent(FeedValues values, long rowsBefore) {}

    FeedTable(XmlCursor xml, FeedNode document, FeedNode rowNode) {
        this.xml = xml;
        this.document = document;
        columns = new FeedColumns(rowNode);
        path = columns.path();
        invoice = InvoiceLine.of(rowNode);
        headers = new ArrayList<>(columns.headers());
        if (invoice != null) {
            headers.add(InvoiceLine.PAID);
        }
    }

    @Nullable
    RawRow nextRow() {
        RawRow filled = row == 0 ? header() : null;
        while (filled == null && hasReadyRow()) {
            RowBuilder builder = new RowBuilder(++row);
            List<FeedValues> next = waiting.remove();
            next.forEach(values -> values.putInto(builder));
            if (invoice != null) {
                builder.put(headers.size() - 1, Cell.of(invoice.paidForOne(next.get(0))));
            }
            filled = builder.build();
        }
        return filled;
    }

    private @Nullable RawRow header() {
        RowBuilder builder = new RowBuilder(++row);
        for (int column = 0; column < headers.size(); column++) {
            builder.put(column, Cell.of(headers.get(column)));
        }
        return builder.build();
    }

    private boolean hasReadyRow() {
        if (waiting.isEmpty()) {
            releasing = false;
            waitingLength = 0;
        }
        while (!releasing && xml.depth() >= 0) {
            step();
            boolean parentIsOpen = !parents.isEmpty() && columns.isShared(parents.size() - 1);
            releasing = !waiting.isEmpty() && (!parentIsOpen || waitingLength > MOST_WAITING_LENGTH);
        }
        return !waiting.isEmpty();
    }

    /** Takes the next child of the innermost open parent, or its end. */
    private void step() {
        int level = parents.size();
        if (!xml.nextInside(level)) {
            leaveParent();
            return;
        }
        FeedNode node = (level == 0 ? document : path.get(level - 1)).element(xml);
        if (!node.equals(path.get(level))) {
            if (level > 0 && columns.isShared(level - 1)) {
                parents.get(level - 1).values().read(xml, node);
            } else {
                xml.pass(null);
            }
        } else if (level < path.size() - 1) {
            Parent parent = new Parent(new FeedValues(columns), rowsMet);
            parent.values().readAttributes(xml, node);
            parents.add(parent);
        } else {
            FeedValues own = new FeedValues(columns);
            own.read(xml, node);
            addRow(own);
        }
    }

    /** A product with no variant is a row too, or it would vanish. */
    private void leaveParent() {
        if (parents.isEmpty()) {
            return;
        }
        int level = parents.size() - 1;
        Parent parent = parents.remove(level);
        if (path.get(level).repeats()
                && parent.rowsBefore() == rowsMet
                && parent.values().length() > 0) {
            addRow(parent.values());
        }
    }

    private void addRow(FeedValues own) {
        List<FeedValues> values = new ArrayList<>(List.of(own));
        waitingLength += own.length() + LENGTH_OF_A_ROW;
        for (Parent parent : parents) {
            values.add(parent.values());
            waitingLength += parent.rowsBefore() == rowsMet ? parent.values().length() : 0;
        }
        waiting.add(values);
        rowsMet++;
    }
}
