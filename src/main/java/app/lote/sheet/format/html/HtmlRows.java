package app.lote.sheet.format.html;

import app.lote.sheet.format.text.ErrorPage;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jspecify.annotations.Nullable;

/**
 * The rows of all of a page's tables, in order, with no more of the page in memory than one row.
 *
 * <p>Tables nest in two ways. A page may be laid out with an outer table, whose rows only wrap the real ones; or a
 * product's cell may hold a small table, which is then part of that cell's text.
 */
final class HtmlRows implements Closeable {
    /** An inner table with more rows than this is read as the list itself, and not as the text of a cell. */
    private static final int MOST_WAITING_ROWS = 50;

    /** Deeper pages are refused. The parser's own limit is set higher, because past it the parser silently loses rows. */
    private static final int DEEPEST = 1_000;

    /** A row, with the table section that it was in: a cell spans rows only within one. */
    record Row(Element element, Element section) {}

    private final PageEnd page;
    private final Runnable memoryFreed;
    private final StreamParser parser = new StreamParser(Parser.htmlParser().setMaxDepth(DEEPEST + 10));
    private final Iterator<Element> elements;
    private final Deque<Row> ready = new ArrayDeque<>();
    private @Nullable Element tableOfLastWideRow;
    private @Nullable Element longTable;

    HtmlRows(Reader text, Runnable memoryFreed) {
        this.memoryFreed = memoryFreed;
        page = new PageEnd(text);
        elements = parser.parse(page, "").iterator();
    }

    @Nullable
    Row next() {
        while (ready.isEmpty() && elements.hasNext()) {
            Element element = elements.next();
            int depth = depthOf(element);
            if (depth > DEEPEST) {
                throw Failure.of(Reason.TOO_LARGE, "format.limit.depth", DEEPEST);
            }
            page.see(element);
            // The head and the body stay, since the parser may come back to them.
            if (depth > 2 && isDone(element)) {
                takeAllBefore(element);
                take(element);
                memoryFreed.run();
            }
        }
        if (ready.isEmpty() && page.showsError()) {
            throw ErrorPage.cutOff();
        }
        if (ready.isEmpty() && !page.isWhole()) {
            throw Failure.of(Reason.BAD_FILE, "format.html.cut-off");
        }
        return ready.poll();
    }

    private static int depthOf(Element element) {
        int depth = 0;
        for (Element parent = element.parent(); parent != null; parent = parent.parent()) {
            depth++;
        }
        return depth;
    }

    /** Whether a complete element can be taken now, or belongs to a row that is still open. */
    private boolean isDone(Element element) {
        Element cell = around(element, HtmlCells::isCell);
        if (!element.nameIs("tr")) {
            return cell == null && !HtmlCells.isCell(element);
        }
        if (cell == null) {
            return true;
        }
        Element table = tableAround(element);
        if (table != null && element.elementSiblingIndex() >= MOST_WAITING_ROWS && !isInProduct(cell)) {
            longTable = table;
        }
        return table != null && table.equals(longTable);
    }

    private boolean isInProduct(Element cell) {
        long before = cell.previousElementSiblings().stream()
                .filter(HtmlCells::isFilled)
                .count();
        return before > (continuesTable(cell) ? 0 : 1);
    }

    private boolean continuesTable(Element part) {
        return tableOfLastWideRow != null && tableOfLastWideRow.equals(tableAround(part));
    }

    private void takeAllBefore(Element element) {
        Element parent = element.parent();
        if (parent != null) {
            takeAllBefore(parent);
            for (Node first = parent.childNode(0); !first.equals(element); first = parent.childNode(0)) {
                if (first instanceof Element earlier) {
                    take(earlier);
                } else {
                    first.remove();
                }
            }
        }
    }

    /** Queues the rows in an element, and removes it from the page. */
    private void take(Element element) {
        Element section = element.parent();
        if (section != null && element.nameIs("tr") && !isWrapper(element)) {
            if (HtmlCells.of(element).stream().filter(Element::hasText).limit(2).count() == 2) {
                tableOfLastWideRow = tableAround(element);
            }
            ready.add(new Row(element, section));
        } else if (!element.nameIs("template")) {
            for (Element child : element.children()) {
                take(child);
            }
        }
        element.remove();
    }

    /** A row that holds a table is still a product if it has values of its own, or follows such a row. */
    private boolean isWrapper(Element row) {
        if (!holdsTable(row)) {
            return false;
        }
        long own = HtmlCells.of(row).stream()
                .filter(cell -> HtmlCells.isFilled(cell) && !holdsTable(cell))
                .count();
        return own < (continuesTable(row) ? 1 : 2);
    }

    private boolean holdsTable(Element element) {
        return element.stream()
                .anyMatch(inner -> inner.equals(longTable)
                        || (inner.nameIs("tr") && !inner.equals(element) && HtmlCells.filledIn(inner) > 1));
    }

    private static @Nullable Element tableAround(Element element) {
        return around(element, parent -> parent.nameIs("table"));
    }

    private static @Nullable Element around(Element element, Predicate<Element> wanted) {
        Element parent = element.parent();
        while (parent != null && !wanted.test(parent)) {
            parent = parent.parent();
        }
        return parent;
    }

    @Override
    public void close() throws IOException {
        try (page) {
            parser.close();
        }
    }
}
