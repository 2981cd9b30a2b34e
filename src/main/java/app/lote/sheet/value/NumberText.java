package app.lote.sheet.value;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a number as people write it: with a sign, a currency, groups, either decimal mark or an exponent. */
public final class NumberText {
    private static final int LONGEST = 100;
    private static final String MINUS = "-−–";

    private NumberText() {}

    /** Null if the text is no number. */
    public static @Nullable Numeral parse(String cell) {
        Numeral plain = Digits.readPlain(cell);
        return plain != null || cell.length() > LONGEST ? plain : parseWithAffixes(withPlainCharacters(cell));
    }

    private static @Nullable Numeral parseWithAffixes(String text) {
        int start = Digits.startIn(text);
        int end = Digits.endIn(text);
        if (start >= end) {
            return null;
        }
        if (startsWithFraction(text, start)) {
            start--;
        }
        Numeral digits = Digits.read(text.substring(start, end));
        boolean bare = start == 0 && end == text.length();
        return digits == null || bare ? digits : applyAffixes(digits, text.substring(0, start), text.substring(end));
    }

    /** True for {@code .5}, but the point of {@code Rs.5} and {@code S/.5} belongs to the currency. */
    private static boolean startsWithFraction(String text, int firstDigit) {
        if (firstDigit == 0 || !Digits.isMark(text.charAt(firstDigit - 1))) {
            return false;
        }
        return firstDigit == 1
                || !(Character.isLetter(text.charAt(firstDigit - 2)) || text.charAt(firstDigit - 2) == '/');
    }

    private static @Nullable Numeral applyAffixes(Numeral digits, String before, String after) {
        String lettered = after.isEmpty() && digits.value().scale() == 2 ? Currencies.ofLetter(before.strip()) : null;
        if (lettered != null) {
            return new Numeral(digits.value(), digits.mark(), false, lettered);
        }
        String ending = withoutEmptyFraction(after);
        boolean bracketed = before.contains("(") && ending.contains(")");
        int minuses = count(before + ending, MINUS) + (bracketed ? 1 : 0);
        String currency = null;
        String signs = MINUS + (bracketed ? " ()" : " ");
        for (String unit : List.of(without(before, signs + "+"), without(ending, signs))) {
            if (!unit.isEmpty() && !Currencies.isCurrency(unit)) {
                return null;
            }
            // In "$12 USD" the code says more than the sign.
            boolean open = currency == null || Currencies.sharedSign(currency) != null;
            currency = open && Currencies.code(unit) != null ? Currencies.code(unit) : currency;
        }
        BigDecimal value = minuses == 1 ? digits.value().negate() : digits.value();
        return minuses > 1 ? null : new Numeral(value, digits.mark(), digits.ambiguous(), currency);
    }

    /** Drops the mark of {@code 12.}, and with it the dash of {@code 12,-}, which stands for "no cents". */
    private static String withoutEmptyFraction(String after) {
        if (after.isEmpty() || !Digits.isMark(after.charAt(0))) {
            return after;
        }
        int end = 1;
        while (end < after.length() && MINUS.indexOf(after.charAt(end)) >= 0) {
            end++;
        }
        return after.substring(end);
    }

    private static int count(String text, String characters) {
        return text.length() - without(text, characters).length();
    }

    private static String without(String text, String characters) {
        StringBuilder rest = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (characters.indexOf(text.charAt(i)) < 0) {
                rest.append(text.charAt(i));
            }
        }
        return rest.toString();
    }

    /** Full-width digits and thin spaces become plain ones. NFKC would also make 12 of {@code 1²}. */
    private static String withPlainCharacters(String text) {
        String plain = text;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '！' && c <= '～') {
                plain = plain.replace(c, (char) (c - '！' + '!'));
            } else if (c > '~' && Character.isSpaceChar(c)) {
                plain = plain.replace(c, ' ');
            }
        }
        return plain;
    }
}
