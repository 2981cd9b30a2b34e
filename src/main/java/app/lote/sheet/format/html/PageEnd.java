package app.lote.sheet.format.html;

import app.lote.sheet.format.text.ErrorPage;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/**
 * Tells a whole page from one that was cut off, which an HTML parser completes without a word. It passes the page on,
 * keeps its two ends, and adds a marker element: where the parser puts that shows what the page left open.
 */
final class PageEnd extends Reader {
    private static final String MARKER = "data-end-of-page";
    private static final int KEPT = 1 << 15;
    private static final Pattern ENDS_AFTER_TABLE = Pattern.compile("</table\\s*>(?:\\s|</\\w+>|<br ?/?>)*+\\z");

    private final Reader page;
    private final Reader marker = new StringReader("<template " + MARKER + "></template>");
    private final StringBuilder start = new StringBuilder();
    private final StringBuilder end = new StringBuilder();
    private boolean ended;
    private boolean markerOutsideTables;

    PageEnd(Reader page) {
        this.page = page;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = ended ? -1 : page.read(buffer, offset, length);
        if (count < 0) {
            ended = true;
            return marker.read(buffer, offset, length);
        }
        start.append(buffer, offset, Math.min(count, KEPT - start.length()));
        end.append(buffer, offset, count);
        if (end.length() > 2 * KEPT) {
            end.delete(0, end.length() - KEPT);
        }
        return count;
    }

    /** To be shown each element while it is still in its place. */
    void see(Element element) {
        if (element.nameIs("template") && element.hasAttr(MARKER)) {
            markerOutsideTables = element.closest("table") == null;
        }
    }

    /** Whether a server's error message follows the last row, or a second page starts inside the table. */
    boolean showsError() {
        String last = end.toString().toLowerCase(Locale.ROOT);
        int page = last.lastIndexOf("<html");
        boolean secondPage = last.lastIndexOf("<td", page) >= 0;
        int afterRows = secondPage ? page : Math.max(last.lastIndexOf("</td"), last.lastIndexOf("</tr"));
        return (secondPage && !markerOutsideTables)
                || (afterRows >= 0 && ErrorPage.showsIn(end.substring(Math.min(afterRows, end.length()))));
    }

    /** Exports often omit closing tags, so the page counts as whole if either it or its last table is closed. */
    boolean isWhole() {
        String last = end.toString().toLowerCase(Locale.ROOT);
        int pageEnd = Math.max(last.lastIndexOf("</body"), last.lastIndexOf("</html"));
        if (pageEnd > Math.max(last.lastIndexOf("<t"), last.lastIndexOf("<html"))) {
            return true;
        }
        String first = start.toString().toLowerCase(Locale.ROOT);
        boolean fragment = !first.contains("<html") && !first.contains("<body");
        return markerOutsideTables
                && (fragment || ENDS_AFTER_TABLE.matcher(last).find());
    }

    @Override
    public void close() throws IOException {
        page.close();
    }
}
