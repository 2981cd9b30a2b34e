package app.lote.sheet.value;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises totals, placeholders and error values in cells, from {@code cell-words.properties}. */
public final class CellWords {
    private static final WordLists LISTS = new WordLists("cell-words.properties");
    private static final List<String> TOTALS = LISTS.get("total");
    private static final List<String> PLACEHOLDERS = LISTS.get("placeholder");
    private static final List<String> PARENT_KINDS = LISTS.get("parent");
    private static final Set<String> ERRORS = Set.copyOf(LISTS.get("error"));

    private static final String MARKS = "-‐‑‒–—―−_.…*†‡¹²³() ";
    private static final Pattern FOOTNOTE =
            Pattern.compile("(?:\\*+|[†‡¹²³]|\\((?:\\d|\\*+)\\)|\\d\\))(?:$| |\\p{L}+ )|\\p{L}{2,15}\\.?:(?:$| )");

    /** Every row is tested for a total, and its first letter rules out nearly all. */
    private static final String TOTAL_INITIALS = initials(TOTALS);

    private CellWords() {}

    /** A word for a total, alone or before a colon. */
    public static boolean isTotal(String text) {
        if (text.isEmpty() || TOTAL_INITIALS.indexOf(Character.toLowerCase(text.charAt(0))) < 0) {
            return false;
        }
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

    /** Such as a dash in place of a number. The text must not be empty. */
    public static boolean isPlaceholder(String text) {
        return !Character.isDigit(text.charAt(0)) && PLACEHOLDERS.contains(text.toLowerCase(Locale.ROOT));
    }

    /** Whether the text has nothing but dashes, dots or the marks of a footnote. */
    public static boolean isOnlyMarks(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (MARKS.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether the text starts as a footnote does: "* Until May", "(1) Per box", "Note: no returns". */
    public static boolean startsFootnote(String text) {
        return FOOTNOTE.matcher(text).lookingAt();
    }

    /** Such as {@code #REF!}. */
    public static boolean isError(String text) {
        return ERRORS.contains(text);
    }

    /** Whether a cell in the column of product types marks a product that has variants. */
    public static boolean isParentKind(String text) {
        return PARENT_KINDS.contains(text.toLowerCase(Locale.ROOT));
    }

    private static String initials(List<String> words) {
        StringBuilder initials = new StringBuilder();
        for (String word : words) {
            initials.append(word.charAt(0));
        }
        return initials.toString();
    }
}
