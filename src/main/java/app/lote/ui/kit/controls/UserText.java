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
}
