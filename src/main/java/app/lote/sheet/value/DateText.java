package app.lote.sheet.value;

import app.lote.model.sheet.DateOrder;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date as a cell gives it, in both of its readings. They are equal where its spelling leaves no doubt.
 *
 * @param dayFirst null if that is no date, as is {@code monthFirst}
 */
public record DateText(
        @Nullable LocalDate dayFirst, @Nullable LocalDate monthFirst) {
    private static final int LONGEST = 40;
    private static final int CENTURY = 2000;
    private static final String TIME = "(?:[T ]\\d\\d?:\\d\\d.*)?";
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(\\d{4})(?:[-/.年](\\d\\d?)[-/.月](\\d\\d?)日?|(\\d\\d)(\\d\\d))" + TIME);
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)([-/.])(\\d\\d?)\\2(\\d{4}|\\d\\d)" + TIME);
    private static final Pattern NAMED_MONTH = Pattern.compile("\\D*(\\d\\d?)\\D+(\\d{4}|\\d\\d)");
    private static final Pattern WITHIN_TEXT =
            Pattern.compile("\\d([-/.])\\d\\d?\\1\\d\\d|\\b\\d\\d/\\d\\d(?:\\d\\d)?\\b");
    private static final DateText NONE = new DateText(null, null);

    /** With neither reading, if it is no date. */
    public static DateText of(String text) {
        if (text.length() > LONGEST) {
            return NONE;
        }
        Matcher parts = YEAR_LAST.matcher(text);
        if (parts.matches()) {
            LocalDate dayFirst = date(parts.group(4), parts.group(3), parts.group(1));
            // Those who write a date with points start with the day.
            return new DateText(
                    dayFirst,
                    parts.group(2).equals(".") ? dayFirst : date(parts.group(4), parts.group(1), parts.group(3)));
        }
        LocalDate only = withOneReading(text);
        return new DateText(only, only);
    }

    /** Whether the text has a date in it, as "Due 15/03" has. */
    public static boolean isWithin(String text) {
        return WITHIN_TEXT.matcher(text).find() || of(text).dayFirst != null;
    }

    public @Nullable LocalDate in(DateOrder order) {
        return order == DateOrder.DMY ? dayFirst : monthFirst;
    }

    private static @Nullable LocalDate withOneReading(String text) {
        Matcher parts = YEAR_FIRST.matcher(text);
        if (parts.matches()) {
            int month = parts.group(2) != null ? 2 : 4;
            return date(parts.group(1), parts.group(month), parts.group(month + 1));
        }
        parts = NAMED_MONTH.matcher(text);
        for (Month month : parts.matches() ? Month.values() : new Month[0]) {
            if (TermWords.named("month." + month.getValue()).isIn(text)) {
                return date(parts.group(2), Integer.toString(month.getValue()), parts.group(1));
            }
        }
        return null;
    }

    private static @Nullable LocalDate date(String year, String month, String day) {
        try {
            return LocalDate.of(
                    Integer.parseInt(year) + (year.length() == 2 ? CENTURY : 0),
                    Integer.parseInt(month),
                    Integer.parseInt(day));
        } catch (DateTimeException e) {
            return null;
        }
    }
}
