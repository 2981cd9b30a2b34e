package app.lote.sheet.value;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Currency codes and signs, from {@code currencies.properties}. */
public final class Currencies {
    private static final Set<String> SHARED_SIGNS = new HashSet<>();
    private static final Map<String, String> CODES = new HashMap<>();

    static {
        WordLists lists = new WordLists("currencies.properties");
        for (String code : lists.get("codes")) {
            CODES.put(code, code);
        }
        for (String sign : lists.get("shared")) {
            SHARED_SIGNS.add(upper(sign));
        }
        for (String name : lists.names()) {
            if (name.startsWith("sign.")) {
                for (String sign : lists.get(name)) {
                    CODES.put(upper(sign), name.substring("sign.".length()));
                }
            }
        }
    }

    private Currencies() {}

    public static boolean isCurrency(String text) {
        return code(text) != null
                || SHARED_SIGNS.contains(upper(text))
                || (text.length() == 1 && Character.getType(text.charAt(0)) == Character.CURRENCY_SYMBOL);
    }

    /** Null also for a sign that several currencies share, such as {@code $}. */
    public static @Nullable String code(String text) {
        return CODES.get(upper(text));
    }

    private static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }
}
