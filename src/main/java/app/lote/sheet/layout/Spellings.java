package app.lote.sheet.layout;

import app.lote.model.catalog.Field;
import app.lote.sheet.value.WordLists;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What sheets call things, from {@code spellings.properties}. Headers are held by their {@link HeaderKey}. */
public final class Spellings {
    /** How well a header fits a field: of two columns, the better one wins and equals are rivals. */
    enum Strength {
        USUAL,
        LOOSE,
        /** The name if nothing else is, and otherwise the description. */
        NAME_OR_DESCRIPTION,
        /** The name as a last resort: beside a description it numbers the lines. */
        LAST_RESORT
    }

    public record Fit(Field field, Strength strength) {}

    private static final WordLists LISTS = new WordLists("spellings.properties");
    private static final Map<String, Fit> FITS = fits();
    private static final List<String> TOTALS = LISTS.get("cell.total");
    private static final List<String> PLACEHOLDERS = LISTS.get("cell.placeholder");

    public static final Set<String> HANDLE = keys("handle");
    public static final Set<String> REASON = keys("reason");
    static final Set<String> PRICE_WORDS = keys("word.price");
    static final Set<String> MEASURE_WORDS = keys("word.measure");
    public static final Set<String> ERRORS = Set.copyOf(LISTS.get("cell.error"));

    private Spellings() {}

    public static @Nullable Fit fit(String key) {
        return FITS.get(key);
    }

    /** A word for a total, alone or before a colon. */
    public static boolean isTotal(String text) {
        for (String word : TOTALS) {
            if (text.regionMatches(true, 0, word, 0, word.length())) {
                String rest = text.substring(word.length()).stripLeading();
                if (rest.isEmpty() || rest.charAt(0) == ':') {
                    return true;
                }
            }
        }
        return false;
    }

    public static boolean isPlaceholder(String text) {
        if (Character.isDigit(text.charAt(0))) {
            return false;
        }
        return PLACEHOLDERS.contains(text.toLowerCase(Locale.ROOT));
    }

    private static Map<String, Fit> fits() {
        Map<String, Fit> fits = new HashMap<>();
        for (Field field : Field.values()) {
            for (Strength strength : Strength.values()) {
                for (String key : keys(field.key() + "." + strength.name().toLowerCase(Locale.ROOT))) {
                    fits.put(key, new Fit(field, strength));
                }
            }
        }
        return fits;
    }

    private static Set<String> keys(String list) {
        Set<String> keys = new HashSet<>();
        for (String spelling : LISTS.get(list)) {
            keys.add(HeaderKey.of(spelling));
        }
        return keys;
    }
}
