package app.lote.sheet.value;

import java.math.BigDecimal;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What sheets write in place of a price or a stock, from {@code number-words.properties}. */
public final class NumberWords {

    private static final int LONGEST = 60;
    private static final WordLists LISTS = new WordLists("number-words.properties");
    private static final Set<String> ON_REQUEST = keys("on-request");
    private static final Set<String> SOLD_OUT = keys("sold-out");
    private static final Set<String> BEFORE_COUNT = keys("before-count");
    private static final Set<String> AFTER_COUNT = keys("after-count");
    private static final Numeral ZERO = new Numeral(BigDecimal.ZERO, null, false, null);

    private NumberWords() {}

    /** Whether a price cell says "ask us". */
    public static boolean isOnRequest(String text) {
        return text.length() <= LONGEST && ON_REQUEST.contains(HeaderKey.of(text));
    }

    /** 0 for "sold out"; 10 for {@code >10}, {@code 10+} and {@code 10 pcs}; null for any other words. */
    public static @Nullable Numeral stock(String text) {
        if (text.length() > LONGEST) {
            return null;
        }
        if (SOLD_OUT.contains(HeaderKey.of(text))) {
            return ZERO;
        }
        int start = Digits.startIn(text);
        int end = Digits.endIn(text);
        boolean counts = start < end
                && isAmong(text.substring(0, start), ">=≥+: ", BEFORE_COUNT)
                && isAmong(text.substring(end), "+. ", AFTER_COUNT);
        return counts ? Digits.read(text.substring(start, end)) : null;
    }

    /** Whether the text holds only those signs, and at most one of those phrases. */
    private static boolean isAmong(String text, String signs, Set<String> phrases) {
        for (int i = 0; i < text.length(); i++) {
            if (!Character.isLetter(text.charAt(i)) && signs.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        String key = HeaderKey.of(text);
        return key.isEmpty() || phrases.contains(key);
    }

    private static Set<String> keys(String list) {
        return Set.copyOf(LISTS.get(list).stream().map(HeaderKey::of).toList());
    }
}
