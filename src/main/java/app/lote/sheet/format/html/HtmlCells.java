package app.lote.sheet.format.html;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.NumberCells;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.NumberText;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Reads the cells of an HTML table as a browser shows them. */
final class HtmlCells {
    private static final Pattern HIDDEN = Pattern.compile("(?i)display\\s*:\\s*none");
    private static final Pattern SPACES_AT_BREAKS = Pattern.compile(" ?\\n[ \\n]*");
    private static final Set<String> STRIKING = Set.of("s", "strike", "del");
    private static final Set<String> UNSEEN = Set.of("script", "style", "template", "select", "button");
    private static final Set<String> ON_OWN_LINE = Set.of("br", "p", "div", "li", "tr");

    /** A cell's value, and whether all of it is struck through. */
    record Content(Cell cell, boolean struck) {}

    private final StringBuilder plain = new StringBuilder();
    private final StringBuilder struck = new StringBuilder();

    private HtmlCells() {}

    static List<Element> of(Element row) {
        return row.children().stream().filter(HtmlCells::isCell).toList();
    }

    static boolean isCell(Element element) {
        return element.nameIs("td") || element.nameIs("th");
    }

    static long filledIn(Element row) {
        return of(row).stream().filter(HtmlCells::isFilled).count();
    }

    static boolean isFilled(Element cell) {
        return !CleanText.of(cell.text()).isEmpty();
    }

    static boolean isHidden(Element element) {
        return element.hasAttr("hidden")
                || (element.hasAttr("style")
                        && HIDDEN.matcher(element.attr("style")).find());
    }

    static boolean isStruck(Element element) {
        return STRIKING.contains(element.normalName()) || element.attr("style").contains("line-through");
    }

    /** Where only a part is struck through, that part is the old value and is left out. */
    static Content read(Element cell) {
        HtmlCells texts = new HtmlCells();
        texts.gather(cell, isStruck(cell));
        String plain = tidy(texts.plain);
        String shown = plain.isEmpty() ? tidy(texts.struck) : plain;
        return new Content(cellOf(cell, shown), plain.isEmpty());
    }

    /** Excel and LibreOffice save the number beside its rounded text. Dates have one too, and stay as shown. */
    private static Cell cellOf(Element cell, String shown) {
        String stored = cell.hasAttr("x:num") ? cell.attr("x:num") : cell.attr("sdval");
        BigDecimal value = stored.isEmpty() ? null : NumberCells.parse(stored);
        return value == null || NumberText.parse(shown) == null
                ? Cell.of(shown)
                : NumberCells.shownAs(value, shown, null);
    }

    private void gather(Element parent, boolean strike) {
        StringBuilder text = strike ? struck : plain;
        for (Node node : parent.childNodes()) {
            if (node instanceof TextNode words) {
                String part = words.text();
                boolean spaced = part.startsWith(" ") && !text.isEmpty() && text.charAt(text.length() - 1) == ' ';
                text.append(part, spaced ? 1 : 0, part.length());
            } else if (node instanceof Element child && !UNSEEN.contains(child.normalName()) && !isHidden(child)) {
                text.append(markBefore(child));
                gather(child, strike || isStruck(child));
                text.append(ON_OWN_LINE.contains(child.normalName()) ? "\n" : "");
            }
        }
    }

    private static String markBefore(Element element) {
        if (ON_OWN_LINE.contains(element.normalName())) {
            return "\n";
        }
        // Raised cents must not join the whole number: 12<sup>90</sup> is not 1290.
        boolean raised = element.nameIs("sup") && element.text().matches("[0-9]+");
        return raised ? "^" : isCell(element) ? " " : "";
    }

    private static String tidy(StringBuilder text) {
        return CleanText.of(
                text.indexOf("\n") < 0
                        ? text.toString()
                        : SPACES_AT_BREAKS.matcher(text).replaceAll("\n"));
    }
}
