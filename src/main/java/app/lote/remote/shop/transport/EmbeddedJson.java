package app.lote.remote.shop.transport;

import app.lote.remote.json.JsonNode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a reply's JSON among what PHP and its plugins print around it, such as notices and comments. */
final class EmbeddedJson {
    /** An object or a list of objects; or an empty list that stands apart, since a notice may say "string[]". */
    private static final Pattern START = Pattern.compile("(?:\\[\\s*)?\\{\\s*\"|(?<![^>\\n\\uFEFF])\\[](?![^<\\r\\n])");

    private static final Pattern WEB_PAGE = Pattern.compile("(?i)<(!doctype|html|head|body|script)\\b");

    private EmbeddedJson() {}

    /** The longest value. Missing for a web page, whose scripts hold JSON too, and for a reply that is cut off. */
    static JsonNode in(String text) {
        JsonNode whole = JsonNode.parse(text);
        if (!whole.isMissing()) {
            return whole;
        }
        String longest = "";
        int outside = 0;
        for (Matcher start = START.matcher(text); start.find(outside); ) {
            int end = endOf(text, start.start());
            // What is left of a value holds whole smaller ones, which must not pass for the reply.
            if (end < 0 || isWebPage(text.substring(outside, start.start()))) {
                return JsonNode.MISSING;
            }
            if (end - start.start() >= longest.length()) {
                longest = text.substring(start.start(), end);
            }
            outside = end;
        }
        return JsonNode.parse(longest);
    }

    static boolean isWebPage(String text) {
        return WEB_PAGE.matcher(text).find();
    }

    /** The place after the bracket that closes the one at {@code start}, or -1. */
    private static int endOf(String text, int start) {
        int depth = 0;
        boolean quoted = false;
        boolean escaped = false;
        for (int at = start; at < text.length(); at++) {
            char next = text.charAt(at);
            if (quoted) {
                quoted = escaped || next != '"';
                escaped = !escaped && next == '\\';
            } else if (next == '"') {
                quoted = true;
            } else if (next == '[' || next == '{') {
                depth++;
            } else if ((next == ']' || next == '}') && --depth == 0) {
                return at + 1;
            }
        }
        return -1;
    }
}
