package app.lote.model.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the parts of an address that may be a key. Wherever the address is stored, a placeholder such as
 * {@code {key:3f9a01c2d4}} stands for each.
 */
public final class AddressKeys {
    public static final Pattern PLACEHOLDER = Pattern.compile("\\{key:\\p{XDigit}{10}}");

    public static final Pattern NAMES_A_KEY =
            Pattern.compile("(?i)token|key|chave|secret|auth(?!or)|sig(?:nature)?$|hash");
    public static final Pattern NAMES_A_PASSWORD = Pattern.compile("(?i)pass|pwd|senha");

    /** A UUID, or a long run of letters and digits. No word, code or shop's number looks so. */
    public static final Pattern RANDOM = Pattern.compile(
            "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|(?=\\p{Alnum}*\\d\\p{Alpha})\\p{Alnum}{16,}");

    /** Digits among letters, a long number, too many letters for a word, or too many changes of case. */
    private static final Pattern UNLIKE_A_WORD = Pattern.compile(
            "(?=.*\\d\\p{Alpha}|.*\\p{Alpha}\\d{1,3}$).{6,}|.*\\d{5}.*|.{20,}|(?:.*?\\p{Lower}\\p{Upper}){3}.*");

    private static final Pattern PART = Pattern.compile(PLACEHOLDER.pattern() + "|[\\w%+-]+");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("%\\p{XDigit}{2}|[_+-]");
    private static final Pattern PARAMETER = Pattern.compile("[?&;]([^=&;]+)=[^&;]");
    private static final Pattern ORIGIN = Pattern.compile("(?:[^/]*//[^/?#\\\\]*)?");

    private AddressKeys() {}

    /** The scheme, the host and the port. */
    public static String originOf(String address) {
        return address.substring(0, endOfOrigin(address)).toLowerCase(Locale.ROOT);
    }

    /** If any part after a webhook's host may be a key, all of them together count as one. */
    public static String replaceInWebhook(String url, UnaryOperator<String> replacement) {
        int start = endOfOrigin(url);
        String rest = url.substring(start);
        if (PLACEHOLDER.matcher(rest).find()) {
            return url.substring(0, start) + replace(rest, true, replacement);
        }
        boolean named = PARAMETER
                .matcher(rest)
                .results()
                .map(parameter -> parameter.group(1))
                .anyMatch(NAMES_A_KEY.asPredicate().or(NAMES_A_PASSWORD.asPredicate()));
        boolean holdsKey = named || !replace(rest, true, key -> "").equals(rest);
        return start > 0 && holdsKey
                ? url.substring(0, start) + "/" + replacement.apply(rest.replaceFirst("^/", ""))
                : url;
    }

    /** Where a source has a secret, that is its key, and a short code in its address is the shop's number. */
    public static PriceSource replaceIn(PriceSource source, UnaryOperator<String> replacement) {
        int start = endOfOrigin(source.url());
        String rest = replace(source.url().substring(start), !source.needsSecret(), replacement);
        return source.withTexts(source.url().substring(0, start) + rest, text -> replace(text, false, replacement));
    }

    public static List<String> in(PriceSource source) {
        List<String> keys = new ArrayList<>();
        replaceIn(source, key -> {
            keys.add(key);
            return key;
        });
        return keys;
    }

    /** The address with an ellipsis for each key or placeholder. */
    static String shown(PriceSource source) {
        return PLACEHOLDER.matcher(replaceIn(source, key -> "…").url()).replaceAll("…");
    }

    private static String replace(String text, boolean shortOnesToo, UnaryOperator<String> replacement) {
        return PART.matcher(text).replaceAll(found -> {
            String part = found.group();
            boolean isKey = !part.startsWith("{")
                    && (RANDOM.matcher(part).find()
                            || (shortOnesToo
                                    && Stream.of(BETWEEN_WORDS.split(part))
                                            .anyMatch(UNLIKE_A_WORD.asMatchPredicate())));
            return Matcher.quoteReplacement(isKey ? replacement.apply(part) : part);
        });
    }

    private static int endOfOrigin(String address) {
        Matcher origin = ORIGIN.matcher(address);
        return origin.lookingAt() ? origin.end() : 0;
    }
}
