package app.lote.sheet.value;

import app.lote.model.sheet.DecimalMark;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Parses a number that has no sign and no currency, such as {@code 1.234,50} or {@code 2.5E+3}, and tells its decimal mark. */
public final class Digits {
    private static final String GROUP_SEPARATORS = ".,'’ ";

    private static final int DIGITS_OF_A_LONG = 18;

    private Digits() {}

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isMark(char c) {
        return c == '.' || c == ',';
    }

    /** Whether the text has digits from there to its end, and at least one. */
    public static boolean only(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            if (!isDigit(text.charAt(i))) {
                return false;
            }
        }
        return from < text.length();
    }

    public static boolean anyIn(String text) {
        return startIn(text) < text.length();
    }

    /** The index of the first digit, or the text's length. */
    static int startIn(String text) {
        int start = 0;
        while (start < text.length() && !isDigit(text.charAt(start))) {
            start++;
        }
        return start;
    }

    /** The index after the last digit, or 0. */
    static int endIn(String text) {
        int end = text.length();
        while (end > 0 && !isDigit(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    /** The quick way for nearly every number: null unless it is only digits, with at most one mark between them. */
    static @Nullable Numeral readPlain(String text) {
        int length = text.length();
        if (length == 0 || length > DIGITS_OF_A_LONG) {
            return null;
        }
        long digits = 0;
        int mark = -1;
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            if (isDigit(c)) {
                digits = digits * 10 + (c - '0');
            } else if (isMark(c) && mark < 0 && i > 0 && i < length - 1) {
                mark = i;
            } else {
                return null;
            }
        }
        if (mark < 0) {
            return new Numeral(BigDecimal.valueOf(digits), null, false, null);
        }
        BigDecimal value = BigDecimal.valueOf(digits, length - mark - 1);
        return new Numeral(value, markOf(text.charAt(mark)), hasTwoReadings(text, mark), null);
    }

    private static DecimalMark markOf(char mark) {
        return mark == '.' ? DecimalMark.POINT : DecimalMark.COMMA;
    }

    private static boolean hasTwoReadings(String text, int mark) {
        return text.length() - mark == 4 && mark > 0 && mark <= 3 && text.charAt(0) != '0';
    }

    static @Nullable Numeral read(String text) {
        int e = Math.max(text.indexOf('E'), text.indexOf('e'));
        return e < 0 ? withoutExponent(text) : withExponent(text.substring(0, e), text.substring(e + 1));
    }

    private static @Nullable Numeral withExponent(String mantissa, String exponent) {
        int sign = exponent.startsWith("+") || exponent.startsWith("-") ? 1 : 0;
        Numeral base = withoutExponent(mantissa);
        if (base == null || !only(exponent, sign) || exponent.length() > 4) {
            return null;
        }
        BigDecimal value = base.value().scaleByPowerOfTen(Integer.parseInt(exponent));
        return Numeral.isSane(value) ? new Numeral(value, base.mark(), false, null) : null;
    }

    private static @Nullable Numeral withoutExponent(String text) {
        int last = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
        if (last < 0) {
            return numeral(ungrouped(text), null, false);
        }
        char mark = text.charAt(last);
        if (text.indexOf(mark) < last) {
            // A mark that stands twice parts the groups, so the other one is the decimal mark.
            return numeral(ungrouped(text), mark == '.' ? DecimalMark.COMMA : DecimalMark.POINT, false);
        }
        String whole = last == 0 ? "0" : ungrouped(text.substring(0, last));
        if (whole == null || !only(text, last + 1)) {
            return null;
        }
        return numeral(whole + '.' + text.substring(last + 1), markOf(mark), hasTwoReadings(text, last));
    }

    private static @Nullable Numeral numeral(@Nullable String plain, @Nullable DecimalMark mark, boolean ambiguous) {
        BigDecimal value = plain == null ? null : new BigDecimal(plain);
        return value != null && Numeral.isSane(value) ? new Numeral(value, mark, ambiguous, null) : null;
    }

    /** Null unless the groups are of three digits, or of two as in India's {@code 12,34,567}. */
    private static @Nullable String ungrouped(String whole) {
        int first = 0;
        while (first < whole.length() && isDigit(whole.charAt(first))) {
            first++;
        }
        if (first == whole.length()) {
            return first == 0 ? null : whole;
        }
        char separator = whole.charAt(first);
        if (first == 0 || first > 3 || whole.charAt(0) == '0' || GROUP_SEPARATORS.indexOf(separator) < 0) {
            return null;
        }
        String digits = whole.replace(String.valueOf(separator), "");
        return only(digits, 0) && hasRegularGroups(whole, first, separator) ? digits : null;
    }

    private static boolean hasRegularGroups(String whole, int first, char separator) {
        int at = first;
        for (int next = whole.indexOf(separator, at + 1); next >= 0; next = whole.indexOf(separator, at + 1)) {
            if (next - at != 4 && !(next - at == 3 && separator == ',')) {
                return false;
            }
            at = next;
        }
        return whole.length() - at == 4;
    }
}
