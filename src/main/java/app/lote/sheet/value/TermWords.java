package app.lote.sheet.value;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A list of {@code terms.properties}. Case, accents, punctuation and digits do not count, in the list or in the text
 * that is looked up.
 */
public final class TermWords {
    private static final WordLists LISTS = new WordLists("terms.properties");
    private static final Map<String, TermWords> LOADED = new ConcurrentHashMap<>();

    /** Each between spaces, except at an end where it may be part of a longer word. */
    private final Set<String> phrases = new HashSet<>();

    private TermWords(String name) {
        for (String entry : LISTS.get(name)) {
            phrases.add((entry.startsWith("*") ? "" : " ") + wordsOf(entry) + (entry.endsWith("*") ? "" : " "));
        }
    }

    /** Empty if there is no such list. */
    public static TermWords named(String name) {
        return LOADED.computeIfAbsent(name, TermWords::new);
    }

    /** Whether one of its phrases stands anywhere in the text. */
    public boolean isIn(String text) {
        String words = " " + wordsOf(text) + " ";
        for (String phrase : phrases) {
            if (words.contains(phrase)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the whole text, but for a currency at its end, is one of its phrases. */
    public boolean has(String text) {
        return phrases.contains(" " + String.join(" ", HeaderKey.words(text)) + " ");
    }

    /** The point keeps a last word such as "euro" from being dropped as a header's currency. */
    private static String wordsOf(String text) {
        return String.join(" ", HeaderKey.words(text + "."));
    }
}
