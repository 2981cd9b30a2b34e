package app.lote.remote.secret;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hides a secret in text that came from a service, in each form in which it may have been sent or echoed. */
public final class SecretMask {
    static final String HIDDEN = "••••";

    private static final int QUOTED_LENGTH = 100;
    private static final int LONGEST_PIECE = 64;

    private final @Nullable Pattern forms;

    public SecretMask(String secret) {
        this(secret, List.of());
    }

    /** Also hides the keys that stand in the service's address. */
    public SecretMask(String secret, List<String> keys) {
        String all = Stream.concat(Stream.of(secret), keys.stream())
                .filter(one -> !one.isEmpty())
                .map(SecretMask::formsOf)
                .collect(Collectors.joining("|"));
        forms = all.isEmpty() ? null : Pattern.compile(all, Pattern.CASE_INSENSITIVE);
    }

    public String hide(String text) {
        return forms == null ? text : forms.matcher(text).replaceAll(HIDDEN).replaceAll("•{5,}", HIDDEN);
    }

    /** Hides first and shortens after, or the cut could leave a secret's beginning. */
    public String hide(String text, int most) {
        String hidden = hide(text);
        return hidden.length() <= most ? hidden : hidden.substring(0, most) + "…";
    }

    /** Makes text safe for a message: masked, short, and without control characters. */
    public String quote(String text) {
        return printable(hide(text, QUOTED_LENGTH)).replace('\n', ' ');
    }

    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n]]", " ");
    }

    private static String formsOf(String secret) {
        // Each half of user:password is masked by itself too, unless it is so short that it is only a placeholder.
        Stream<String> halves = Stream.of(secret.split(":", 2)).filter(half -> half.length() > 3);
        String base64 = Base64.getEncoder().withoutPadding().encodeToString(secret.getBytes(UTF_8));
        return Stream.concat(Stream.of(base64, secret), halves)
                .flatMap(SecretMask::piecesOf)
                .map(piece ->
                        piece.codePoints().mapToObj(SecretMask::spellingsOf).collect(Collectors.joining()))
                .collect(Collectors.joining("|"));
    }

    /** A pattern for all of a long token would overflow the stack. */
    private static Stream<String> piecesOf(String form) {
        int length = form.length();
        int pieces = (length + LONGEST_PIECE - 1) / LONGEST_PIECE;
        return IntStream.range(0, pieces).mapToObj(n -> form.substring(n * length / pieces, (n + 1) * length / pieces));
    }

    /** Services differ in which characters they escape, so each one may come plain, as in a URL, JSON or HTML. */
    private static String spellingsOf(int codePoint) {
        String plain = Character.toString(codePoint);
        String percent = HexFormat.of().withPrefix("%").formatHex(plain.getBytes(UTF_8));
        String json = plain.chars()
                .mapToObj(unit -> "\\\\u" + HexFormat.of().toHexDigits((char) unit))
                .collect(Collectors.joining());
        String otherwise = Character.isLetterOrDigit(codePoint) ? "" : "|\\+|&#?\\w{2,6};";
        return "(?:" + percent + "|" + json + otherwise + "|\\\\?" + Pattern.quote(plain) + ")";
    }
}
