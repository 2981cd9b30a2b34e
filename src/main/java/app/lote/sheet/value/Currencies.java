package app.lote.sheet.value;

import app.lote.model.sheet.CurrencySign;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Currency codes and signs, from {@code currencies.properties}. */
public final class Currencies {

    private static final Map<String, CurrencySign> SHARED_SIGNS = new HashMap<>();
    private static final Map<String, String> CODES = new HashMap<>();

    private static final Map<String, Set<String>> SELDOM = new HashMap<>();

    private static final Map<String, String> LETTERS = new HashMap<>();

    static {
        WordLists lists = new WordLists("currencies.properties");
        for (String code : lists.get("codes")) {
            CODES.put(code, code);
        }
        for (String name : lists.names()) {
            String subject = name.substring(name.indexOf('.') + 1);
            if (name.startsWith("sign.")) {
                for (String sign : lists.get(name)) {
                    CODES.put(upper(sign), subject);
                }
            } else if (name.startsWith("letter.")) {
                lists.get(name).forEach(letter -> LETTERS.put(letter, subject));
            } else if (name.startsWith("seldom.")) {
                SELDOM.put(subject, Set.copyOf(lists.get(name)));
            } else if (name.startsWith("shared.")) {
                Set<String> users = Set.copyOf(lists.get("users." + subject));
                for (String sign : lists.get(name)) {
                    SHARED_SIGNS.put(upper(sign), new CurrencySign(sign, users));
                }
            }
        }
    }

    private Currencies() {}

    public static boolean isCurrency(String text) {
        return code(text) != null
                || (text.length() == 1 && Character.getType(text.charAt(0)) == Character.CURRENCY_SYMBOL);
    }

    /** What stands for the currency in a cell or a numeral: its ISO code or, failing that, a {@link #sharedSign}. */
    public static @Nullable String code(String text) {
        CurrencySign shared = sharedSign(text);
        return shared == null ? CODES.get(upper(text)) : shared.text();
    }

    /** The currency that one capital letter stands for before an amount with cents. Anywhere else it is a letter. */
    static @Nullable String ofLetter(String text) {
        return LETTERS.get(text);
    }

    /** Null unless the text is a sign that several currencies share, such as {@code $}. */
    public static @Nullable CurrencySign sharedSign(String text) {
        return SHARED_SIGNS.get(upper(text));
    }

    /** Whether that currency nearly always has a sign of its own, so that a shared sign in a supplier's file probably means another currency. */
    public static boolean isSeldomWritten(String code, CurrencySign sign) {
        return SELDOM.getOrDefault(sign.text(), Set.of()).contains(code);
    }

    private static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }
}
