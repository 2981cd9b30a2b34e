package app.lote.sheet.format.pdf;

import app.lote.sheet.value.Digits;
import app.lote.sheet.value.NumberText;
import app.lote.sheet.value.Numeral;
import java.util.regex.Pattern;

/** What a piece of text looks like, before anything is known about its column. */
enum TextKind {
    WORDS,
    /** Such as a code, a count, or a price with no cents and no sign. */
    NUMBER,
    /** A number with a currency, with decimals or with groups of thousands. */
    PRICE;

    private static final int LONGEST = 30;

    /** What may follow a price and leaves it one: a footnote's mark, or the unit that it is for. */
    private static final Pattern REMARK = Pattern.compile("(?i) ?(?:[*†‡]+|/ ?\\p{L}{1,6}\\.?|c/u|ea\\.?|each)$");

    private static final Pattern WITH_MARK = Pattern.compile("\\d[.,](?:\\d{2,4}|-+)\\D*$");
    private static final Pattern ENDS_IN_PRICE =
            Pattern.compile("\\p{Sc} ?\\d[\\d.,]*(?<![.,])$|\\d[.,]\\d\\d ?\\p{Sc}$");
    private static final Pattern ENDS_IN_CENTS = Pattern.compile("\\d[.,]\\d\\d$");

    static TextKind of(String text) {
        if (text.length() > LONGEST || !Digits.anyIn(text)) {
            return WORDS;
        }
        Numeral numeral = NumberText.parse(text);
        String number = numeral != null ? text : REMARK.matcher(text).replaceFirst("");
        if (numeral == null && number.length() < text.length()) {
            numeral = NumberText.parse(number);
        }
        if (numeral == null) {
            return WORDS;
        }
        // Letters before a whole number are more often a code's than a currency's, as in R100.
        return hasCurrencySign(number) || WITH_MARK.matcher(number).find() ? PRICE : NUMBER;
    }

    static boolean hasCurrencySign(String text) {
        return text.chars().anyMatch(letter -> Character.getType(letter) == Character.CURRENCY_SYMBOL);
    }

    static boolean hasLetters(String text) {
        return text.chars().anyMatch(Character::isLetter);
    }

    /** True for "Mug, blue $4.50". */
    static boolean endsInPrice(String text) {
        return ENDS_IN_PRICE.matcher(text).find();
    }

    /** True for "Mug, blue 4.50", but also for "Pole 1.50". */
    static boolean endsInCents(String text) {
        return ENDS_IN_CENTS.matcher(text).find();
    }
}
