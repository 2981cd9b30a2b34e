package app.lote.remote.price;

import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * WooCommerce's Store API writes a SKU as it would on a page: with HTML entities, and with WordPress's typography, which
 * turns {@code 10x20} into {@code 10×20}. That cannot be reversed, since the SKU may really hold that sign.
 */
final class WordPressText {
    private static final Pattern PIECE = Pattern.compile("&#([0-9]{1,5});|&(amp|lt|gt|quot|apos);|.", Pattern.DOTALL);
    private static final Map<String, String> NAMED =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");

    /** For each sign, a pattern of the plain text that WordPress turns into it. */
    private static final Map<String, String> TYPED_AS = Map.ofEntries(
            Map.entry("×", "x"),
            Map.entry("–", "--?"),
            Map.entry("—", "---?"),
            Map.entry("…", "\\.\\.\\."),
            Map.entry("™", "\\(tm\\)"),
            Map.entry("‘", "'"),
            Map.entry("’", "'"),
            Map.entry("′", "'"),
            Map.entry("“", "\"|``"),
            Map.entry("”", "\"|''"),
            Map.entry("″", "\""),
            Map.entry("„", "\""),
            Map.entry("«", "\""),
            Map.entry("»", "\""));

    private WordPressText() {}

    /** Accepts every text that WordPress may have written that way. */
    static Predicate<String> originalsOf(String written, boolean ignoreCase) {
        StringBuilder pattern = new StringBuilder();
        PIECE.matcher(written).results().forEach(piece -> pattern.append(patternOf(piece)));
        return Pattern.compile(pattern.toString(), ignoreCase ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0)
                .asMatchPredicate();
    }

    private static String patternOf(MatchResult piece) {
        String literal = Pattern.quote(piece.group());
        if (piece.group(1) == null && piece.group(2) == null) {
            return literal;
        }
        String sign = piece.group(1) != null
                ? Character.toString(Integer.parseInt(piece.group(1)))
                : NAMED.getOrDefault(piece.group(2), "");
        return "(?:" + Pattern.quote(sign) + "|" + TYPED_AS.getOrDefault(sign, literal) + ")";
    }
}
