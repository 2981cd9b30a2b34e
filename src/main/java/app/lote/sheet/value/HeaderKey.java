package app.lote.sheet.value;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reduces a header to what matters in it: its letters and digits, without case, accents or a currency. */
public final class HeaderKey {
    private static final int LONGEST = 200;

    private HeaderKey() {}

    /** Empty for text too long to be a column's name. */
    public static String of(String header) {
        if (header.length() > LONGEST) {
            return "";
        }
        String text = unaccented(header);
        int currency = currencyAt(text);
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < (currency < 0 ? text.length() : currency); i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                key.append(Character.toLowerCase(text.charAt(i)));
            }
        }
        return key.toString();
    }

    /** The currency in {@code Price (USD)} or {@code Preço $}, as {@link Currencies#code} gives it. */
    public static @Nullable String currency(String header) {
        String text = unaccented(header);
        int at = currencyAt(text);
        return at < 0 ? null : Currencies.code(bare(text.substring(at)));
    }

    /** In lower case, and without a currency at the end; {@code unitCost} is two. */
    public static List<String> words(String header) {
        String text = header.length() > LONGEST ? "" : unaccented(header);
        int currency = currencyAt(text);
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        char previous = ' ';
        for (char c :
                (currency < 0 ? text : text.substring(0, currency)).concat(" ").toCharArray()) {
            boolean ends = !Character.isLetter(c) || (Character.isUpperCase(c) && Character.isLowerCase(previous));
            if (ends && !word.isEmpty()) {
                words.add(word.toString());
                word.setLength(0);
            }
            if (Character.isLetter(c)) {
                word.append(Character.toLowerCase(c));
            }
            previous = c;
        }
        return words;
    }

    /** Where a currency at the end of the text starts, or -1. */
    private static int currencyAt(String text) {
        int end = text.length();
        while (end > 0 && " )]*:".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        int start = end;
        while (start > 0 && " ([_-\n".indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        return start > 0 && Currencies.isCurrency(bare(text.substring(start))) ? start : -1;
    }

    private static String bare(String ending) {
        int end = 0;
        while (end < ending.length() && " )]*:".indexOf(ending.charAt(end)) < 0) {
            end++;
        }
        return ending.substring(0, end).toUpperCase(Locale.ROOT);
    }

    private static String unaccented(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~') {
                StringBuilder plain = new StringBuilder();
                for (char c : Normalizer.normalize(text, Normalizer.Form.NFKD).toCharArray()) {
                    if (Character.getType(c) != Character.NON_SPACING_MARK) {
                        plain.append(c);
                    }
                }
                return plain.toString();
            }
        }
        return text;
    }
}
