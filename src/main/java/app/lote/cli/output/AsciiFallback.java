package app.lote.cli.output;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells text for a reader that does not take UTF-8. */
final class AsciiFallback {
    private static final Pattern PAST_ASCII = Pattern.compile("[^\\p{ASCII}]");
    private static final Map<String, String> CURRENCIES = Map.of("€", "EUR", "£", "GBP");
    private static final Map<String, String> SIGNS = Map.of(
            "“", "\"", "”", "\"", "’", "'", "→", "->", "←", "<-", "›", ">", "−", "-", "–", "-", "·", "-", "•", "*");

    private AsciiFallback() {}

    /** What the encoding lacks becomes the nearest that ASCII has. */
    static String forText(String text, Charset charset) {
        CharsetEncoder encoder = charset.newEncoder();
        return PAST_ASCII
                .matcher(text)
                .replaceAll(letter -> Matcher.quoteReplacement(
                        encoder.canEncode(letter.group()) ? letter.group() : nearest(letter.group())));
    }

    /** The same value in any encoding. */
    static String forJson(String json) {
        StringBuilder escaped = new StringBuilder(json.length());
        json.chars()
                .forEach(unit -> escaped.append(
                        unit < 0x80
                                ? Character.toString(unit)
                                : "\\u" + HexFormat.of().toHexDigits((char) unit)));
        return escaped.toString();
    }

    private static String nearest(String letter) {
        String bare = Normalizer.normalize(letter, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
        return SIGNS.getOrDefault(letter, CURRENCIES.getOrDefault(letter, bare));
    }
}
