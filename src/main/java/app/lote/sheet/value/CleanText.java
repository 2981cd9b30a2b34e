package app.lote.sheet.value;

import java.text.Normalizer;

/** Removes invisible characters from a cell's text and normalizes it, so that texts that look alike are equal. */
public final class CleanText {
    private static final char NO_BREAK_SPACE = '\u00a0';
    private static final char FIRST_COMBINING_MARK = '\u0300';

    private static final char DELETE = '\u007f';
    private static final char ESCAPE = '\u001b';
    private static final char CONTROL_SEQUENCE = '\u009b';

    private CleanText() {}

    /** Trimmed and in NFC, with plain spaces, line feeds for line ends, and no other control character but the tab. */
    public static String of(String raw) {
        for (int i = 0; i < raw.length(); i++) {
            char c = raw.charAt(i);
            if (c < ' ' || (c >= DELETE && (c <= NO_BREAK_SPACE || c >= FIRST_COMBINING_MARK))) {
                return scrubbed(raw);
            }
        }
        return raw.trim();
    }

    /** Short enough to stand in a message. */
    public static String excerpt(String text) {
        return excerpt(text, 100);
    }

    /** With an ellipsis in place of what lies past that many characters. */
    public static String excerpt(String text, int most) {
        return text.length() <= most || text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most)) + "…";
    }

    private static String scrubbed(String raw) {
        StringBuilder text = new StringBuilder(raw.length());
        for (char c : withoutTerminalCodes(raw).replace("\r\n", "\n").toCharArray()) {
            switch (c) {
                case '\r', '\n', '\u000b', '\u0085' -> text.append('\n');
                case NO_BREAK_SPACE, '\u202f' -> text.append(' ');
                default -> {
                    if (c == '\t' || (!Character.isISOControl(c) && c != '\ufeff' && c < '\ufffe')) {
                        text.append(c);
                    }
                }
            }
        }
        int start = 0;
        int end = text.length();
        while (start < end && isInvisible(text.charAt(start))) {
            start++;
        }
        while (start < end && isInvisible(text.charAt(end - 1))) {
            end--;
        }
        return Normalizer.normalize(text.substring(start, end), Normalizer.Form.NFC);
    }

    /** Removing only the escape of a colour code would leave its {@code [31m} in the text. */
    private static String withoutTerminalCodes(String raw) {
        return raw.indexOf(ESCAPE) < 0 && raw.indexOf(CONTROL_SEQUENCE) < 0
                ? raw
                : raw.replaceAll("\\e\\[[0-?]*+[ -/]*+[@-~]|\\x9b[0-9;]++m", "");
    }

    private static boolean isInvisible(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || (c > NO_BREAK_SPACE && isZeroWidth(c));
    }

    private static boolean isZeroWidth(char c) {
        return c >= FIRST_COMBINING_MARK && Character.getType(c) == Character.FORMAT;
    }
}
