package app.lote.sheet.format.ods;

import static java.util.Objects.requireNonNullElse;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.NumberCells;
import app.lote.sheet.format.zip.XmlPart;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.Currencies;
import app.lote.sheet.value.NumberText;
import app.lote.sheet.value.Numeral;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one cell of an OpenDocument spreadsheet, which stores both the value and the text that shows it. */
final class OdsCells {
    private static final Pattern PLAIN = Pattern.compile("(\\d+)(?:[.,](\\d+))?");
    private static final Pattern MASKED = Pattern.compile("\\p{L}*[-\\d./ ]+\\p{L}*");
    private static final int LONGEST_NUMBER = 64;

    private OdsCells() {}

    static Cell read(XmlPart xml) {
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
        String digits = value.toPlainString();
        if (shown.equals(digits) || shown.length() > LONGEST_NUMBER) {
            return NumberCells.of(value, digits, currency);
        }
        Numeral numeral = NumberText.parse(shown);
        String shownCurrency = numeral == null ? null : numeral.currency();
        return NumberCells.of(
                value, asCode(value, shown, numeral != null), currency != null ? currency : shownCurrency);
    }

    /** The shown text counts only for the zeros and marks that it adds to the value's own digits. */
    private static String asCode(BigDecimal value, String shown, boolean shownAsNumber) {
        Matcher plain = PLAIN.matcher(shown);
        if (plain.matches() && new BigDecimal(shown.replace(',', '.')).compareTo(value) == 0) {
            return NumberCells.padded(
                    value,
                    plain.group(1).length(),
                    requireNonNullElse(plain.group(2), "").length());
        }
        String digits = shown.replaceAll("\\D", "");
        boolean masked = !shownAsNumber
                && !digits.isEmpty()
                && MASKED.matcher(shown).matches()
                && new BigDecimal(digits).compareTo(value) == 0;
        return masked ? shown : value.toPlainString();
    }

    /** The cell's paragraphs, without its comments and drawings. Null if it has none. */
    private static @Nullable String shownText(XmlPart xml) {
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

    private static void addParagraph(XmlPart xml, StringBuilder text) {
        int paragraph = xml.depth();
        XmlPart.requireShort(text.length());
        while (xml.nextInside(paragraph, text)) {
            int spaces = xml.name().equals("s") ? xml.count("c", 1) : 0;
            XmlPart.requireShort((long) text.length() + spaces);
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
