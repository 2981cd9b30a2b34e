package app.lote.sheet.column;

import app.lote.sheet.value.CleanText;

/** Writes a header or a tab's name so that it can be pasted after an option. */
public final class ShellWord {

    private ShellWord() {}

    /** Double quotes work in every shell, but a POSIX one still acts on a few characters inside them. */
    public static String of(String text) {
        String line = CleanText.excerpt(text).replace('\n', ' ');
        if (line.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '+' || c == '_')) {
            return line;
        }
        return line.chars().anyMatch(c -> "\"$`\\!".indexOf(c) >= 0)
                ? "'" + line.replace("'", "'\\''") + "'"
                : "\"" + line + "\"";
    }
}
