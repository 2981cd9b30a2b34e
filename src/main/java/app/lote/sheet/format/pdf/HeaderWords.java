package app.lote.sheet.format.pdf;

import app.lote.model.catalog.Field;
import app.lote.sheet.layout.Spellings;
import java.util.Locale;

/** What the text over a column says about it. */
final class HeaderWords {
    private static final int MOST_WORDS = 4;

    private HeaderWords() {}

    /** The same for two spellings of a name that differ only in case, spaces and stops. */
    static String key(String name) {
        StringBuilder key = new StringBuilder();
        name.toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(letter ->
                        Character.isLetterOrDigit(letter) || Character.getType(letter) == Character.CURRENCY_SYMBOL)
                .forEach(key::appendCodePoint);
        return key.toString();
    }

    static boolean isKnown(String text) {
        return isShort(text)
                && (Spellings.fit(text) != null
                        || Spellings.namesMoney(text)
                        || namesCode(text)
                        || namesGoods(text)
                        || Spellings.Word.STOCK.isIn(text));
    }

    static boolean namesCode(String text) {
        return Spellings.names(Field.SKU, text) || Spellings.Role.CODE_BY_CELLS.matches(text);
    }

    static boolean namesGoods(String text) {
        return Spellings.names(Field.NAME, text) || (isShort(text) && Spellings.Word.NAME.isIn(text));
    }

    static boolean namesMoney(String text) {
        return isShort(text) && Spellings.namesMoney(text);
    }

    private static boolean isShort(String text) {
        return text.chars().filter(letter -> letter == ' ').count() < MOST_WORDS;
    }
}
