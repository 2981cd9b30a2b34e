package app.lote.ui.kit.controls;

import org.jspecify.annotations.Nullable;

/** The user's own text, which may be of any length and hold line breaks. */
public final class UserText {
    private static final int LONGEST = 400;

    private UserText() {}

    public static String oneLine(@Nullable String text) {
        if (text == null) {
            return "";
        }
        String start = text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
        return start.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ");
    }

    /** For a text that wraps: a unit or a size stays on the line of the number or the dash before it, as in "400 g". */
    public static String withUnitsTogether(String text) {
        return text.replaceAll("(?<=[\\d-]) (?=\\p{L}{1,2}\\b)", "\u00a0");
    }
}
