package app.lote.sheet.value;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The apostrophe that keeps a spreadsheet program from taking text for a formula or a number. Text that itself starts
 * like guarded text gets one more, so that removing a guard always gives back what was guarded.
 */
public final class TextGuard {
    /** From this length on, Excel shows digits as {@code 7.89E+12}, and saves them so. */
    private static final int LONG_CODE = 12;

    /** What Excel turns into a number or a date, such as 3.100, 2E40 and 10-12. */
    private static final Pattern CONVERTED = Pattern.compile("\\d+(?:[.,eE]\\d+|[-/]\\d{1,2}(?:[-/]\\d{1,4})?)");

    private TextGuard() {}

    public static String remove(String text) {
        return looksGuarded(text) ? text.substring(1) : text;
    }

    /** The text inside {@code ="00123"}, which is how some exports keep zeros; null for anything else. */
    public static @Nullable String insideFormula(String text) {
        if (text.length() < 3 || text.charAt(0) != '=' || text.charAt(1) != '"' || !text.endsWith("\"")) {
            return null;
        }
        String inside = text.substring(2, text.length() - 1);
        return inside.replace("\"\"", "").indexOf('"') < 0 ? inside.replace("\"\"", "\"") : null;
    }

    /** For a workbook's text cell, which no program but Lote reinterprets. */
    public static String forWorkbook(String text) {
        return looksGuarded(text) || insideFormula(text) != null ? "'" + text : text;
    }

    public static String againstFormulas(String text) {
        return startsFormula(text, 0) ? "'" + text : forWorkbook(text);
    }

    public static String againstFormulasAndNumbers(String text) {
        boolean fragile =
                Digits.only(text, 0) && (text.length() >= LONG_CODE || (text.length() > 1 && text.charAt(0) == '0'));
        return fragile ? "'" + text : againstFormulas(text);
    }

    /** For a product's code in a CSV file. In other columns, a number that Excel respells stays the same number. */
    public static String forCode(String text) {
        return CONVERTED.matcher(text).matches() ? "'" + text : againstFormulasAndNumbers(text);
    }

    private static boolean looksGuarded(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) == '\'') {
            at++;
        }
        return at > 0
                && (startsFormula(text, at)
                        || Digits.only(text, at)
                        || CONVERTED.matcher(text.substring(at)).matches()
                        || CellWords.isTotal(text.substring(at)));
    }

    private static boolean startsFormula(String text, int at) {
        return at < text.length() && "=+-@".indexOf(text.charAt(at)) >= 0;
    }
}
