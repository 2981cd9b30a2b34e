package app.lote.sheet.format.ods;

import static java.util.Objects.requireNonNullElse;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.NumberCells;
import app.lote.sheet.format.xml.XmlCursor;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.Currencies;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Reads one cell of an OpenDocument spreadsheet, which stores both the value and the text that shows it. */
final class OdsCells {
    private OdsCells() {}

    static Cell read(XmlCursor xml) {
        String type = xml.attribute("value-type");
        String stored = xml.attribute(
                switch (type) {
                    case "date", "boolean", "string" -> type + "-value";
                    default -> "value";
                });
        String currency = Currencies.code(xml.attribute("currency"));
        boolean formula = !xml.attribute("formula").isEmpty();
        String shown = shownText(xml);
        if (formula && type.isEmpty() && shown == null) {
            return Cell.UNSAVED;
        }
        String text = requireNonNullElse(shown, "");
        return switch (type) {
            case "float", "currency", "percentage" ->
                stored.isEmpty() && formula
                        ? Cell.UNSAVED
                        : number(stored, CleanText.of(text), type.equals("percentage"), currency);
            case "date" -> Cell.isoDate(stored);
            case "time" -> Cell.date(text);
            case "boolean" -> Cell.truth(stored.equals("true"));
            case "error" -> Cell.error(text);
            default -> Cell.of(stored.isEmpty() ? text : stored);
        };
    }

    private static Cell number(String stored, String shown, boolean percentage, @Nullable String currency) {
        BigDecimal value = NumberCells.parse(stored);
        // OpenOffice saves an error as the number 0, and only the text tells.
        if (value == null || shown.startsWith("Err:") || Cell.of(shown).isBroken()) {
            return Cell.error(shown);
        }
        if (percentage) {
            return NumberCells.percentage(value);
        }
        return NumberCells.shownAs(value, shown, currency);
    }

    /** The cell's paragraphs, without its comments and drawings. Null if it has none. */
    private static @Nullable String shownText(XmlCursor xml) {
        StringBuilder text = null;
        int cell = xml.depth();
        while (xml.nextInside(cell)) {
            if (xml.name().equals("p") || xml.name().equals("h")) {
                text = text == null ? new StringBuilder() : text.append('\n');
                addParagraph(xml, text);
            } else {
                xml.pass(null);
            }
        }
        return text == null ? null : text.toString();
    }

    private static void addParagraph(XmlCursor xml, StringBuilder text) {
        int paragraph = xml.depth();
        XmlCursor.requireShort(text.length());
        while (xml.nextInside(paragraph, text)) {
            int spaces = xml.name().equals("s") ? xml.count("c", 1) : 0;
            XmlCursor.requireShort((long) text.length() + spaces);
            switch (xml.name()) {
                case "s" -> text.append(" ".repeat(spaces));
                case "tab" -> text.append('\t');
                case "line-break" -> text.append('\n');
                case "annotation" -> xml.pass(null);
                default -> {}
            }
        }
    }
}
