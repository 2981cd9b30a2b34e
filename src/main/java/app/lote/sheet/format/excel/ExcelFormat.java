package app.lote.sheet.format.excel;

import static java.util.Objects.requireNonNullElse;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.NumberCells;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.Currencies;
import app.lote.sheet.value.Digits;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DateUtil;
import org.jspecify.annotations.Nullable;

/**
 * What an Excel number format says about its cell: a date, a currency, or the zeros of a code. It is never applied
 * whole, since that would round prices and shorten barcodes.
 */
final class ExcelFormat {

    /** Stands for a digit in {@link #mask}, where a 0 may be literal. */
    private static final char DIGIT = '\0';

    private static final int LONGEST = 255;
    private static final Pattern TOKEN =
            Pattern.compile("\"([^\"]*)\"|\\\\(.)|\\[\\$([^]-]*)[^]]*]|\\[[^]]*]|[_*].|(.)");
    private static final Pattern PLAIN = Pattern.compile("#*(0*)(?:\\.(0*)#*)?");

    private final boolean date;
    private final StringBuilder placeholders = new StringBuilder();
    private final StringBuilder literals = new StringBuilder();
    private final StringBuilder mask = new StringBuilder();
    private final int wholeDigits;
    private final int decimals;
    private final boolean masked;
    private final @Nullable String currency;

    private ExcelFormat(boolean date, String code) {
        this.date = date;
        Matcher token = TOKEN.matcher(code);
        while (token.find() && !token.group().equals(";")) {
            String bare = requireNonNullElse(token.group(4), "");
            if (!bare.isEmpty() && "0#?.,%E@".contains(bare)) {
                placeholders.append(bare);
                mask.append(DIGIT);
            } else {
                for (int group = 1; group <= token.groupCount(); group++) {
                    literals.append(requireNonNullElse(token.group(group), ""));
                    mask.append(requireNonNullElse(token.group(group), ""));
                }
            }
        }
        String literal = CleanText.of(literals.toString());
        Matcher plain = PLAIN.matcher(placeholders);
        boolean pads = plain.matches();
        wholeDigits = pads ? plain.group(1).length() : 0;
        decimals = pads ? requireNonNullElse(plain.group(2), "").length() : 0;
        masked = wholeDigits > 1 && wholeDigits == placeholders.length() && !literals.isEmpty();
        currency = Currencies.code(literal);
    }

    /** The code is null for a format that Excel has built in. */
    static ExcelFormat of(int id, @Nullable String code) {
        String pattern = code != null ? code : BuiltinFormats.getBuiltinFormat(id);
        if (pattern == null || pattern.length() > LONGEST || pattern.equalsIgnoreCase("General")) {
            return new ExcelFormat(false, "");
        }
        return new ExcelFormat(DateUtil.isADateFormat(id, pattern), pattern);
    }

    Cell cell(String stored, boolean datesFrom1904) {
        BigDecimal value = NumberCells.parse(stored);
        if (value == null) {
            return Cell.error("#NUM!");
        }
        if (date && value.signum() >= 0 && value.doubleValue() < 3e6) {
            return Cell.date(dateText(value.doubleValue(), datesFrom1904));
        }
        if (placeholders.indexOf("%") >= 0) {
            return NumberCells.percentage(value);
        }
        String digits = NumberCells.padded(value, wholeDigits, decimals);
        return NumberCells.of(value, masked && Digits.only(digits, 0) ? inMask(digits) : digits, currency);
    }

    /** As {@code 00000-000} shows them; the first place takes the digits that are too many. */
    private String inMask(String digits) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        int to = digits.length() - wholeDigits + 1;
        for (int i = 0; i < mask.length(); i++) {
            if (mask.charAt(i) == DIGIT && to <= digits.length()) {
                text.append(digits, from, to);
                from = to++;
            } else {
                text.append(mask.charAt(i));
            }
        }
        return CleanText.of(text.toString());
    }

    private static String dateText(double serial, boolean from1904) {
        LocalDateTime time = DateUtil.getLocalDateTime(serial, from1904, true);
        if (serial < 1) {
            return time.toLocalTime().toString();
        }
        return time.toLocalTime().equals(LocalTime.MIDNIGHT)
                ? time.toLocalDate().toString()
                : time.toLocalDate() + " " + time.toLocalTime();
    }
}
