package app.lote.sheet.value;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the currency in a title such as "All prices in GBP", or in a header such as "USD cost". */
public final class NamedCurrency {
    private static final int LONGEST = 200;
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{Sc}]+");
    private static final Pattern ENDS_IN_AMOUNT = Pattern.compile("(?<![\\d/.-])(?!(?:19|20)\\d\\d )[\\d.,]*\\d ?$");
    private static final Pattern STARTS_WITH_AMOUNT = Pattern.compile(" ?(?!(?:19|20)\\d\\d\\b)\\d");
    private static final List<String> SPELLED_OUT = List.of("EUR", "GBP", "BRL", "USD");

    private NamedCurrency() {}

    /** As {@link Currencies#code} gives it; null unless the lines that speak of prices name just one. */
    public static @Nullable String inTitles(List<String> lines) {
        Set<String> named = new HashSet<>();
        for (String line : lines) {
            if (TermWords.named("currency.context").isIn(line) || Currencies.isCurrency(line)) {
                named.addAll(allIn(line));
            }
        }
        return only(named);
    }

    public static @Nullable String inHeader(String header) {
        return only(allIn(header));
    }

    /** A code says more than a sign that it shares, as in "USD ($)". */
    private static @Nullable String only(Set<String> named) {
        List<String> codes = named.stream()
                .filter(code -> Currencies.sharedSign(code) == null)
                .toList();
        List<String> best = codes.isEmpty() ? List.copyOf(named) : codes;
        return best.size() == 1 ? best.get(0) : null;
    }

    /** One that stands with an amount belongs to that, as in "Free delivery over €100" or "1 USD = 5.40". */
    private static Set<String> allIn(String text) {
        Set<String> named = new HashSet<>();
        Matcher token = TOKEN.matcher(text.length() > LONGEST ? "" : text);
        while (token.find()) {
            String word = token.group();
            // Codes such as PEN and TRY are words too, and so are signs such as "kr", unless they are in capitals.
            boolean marked = word.codePoints().anyMatch(c -> !Character.isLetter(c))
                    || (word.length() == 3
                            && word.equals(word.toUpperCase(Locale.ROOT))
                            && !TermWords.named("currency.not").has(word));
            String code = marked ? Currencies.code(word) : null;
            if (code != null
                    && !ENDS_IN_AMOUNT.matcher(text.substring(0, token.start())).find()
                    && !STARTS_WITH_AMOUNT.matcher(text.substring(token.end())).lookingAt()) {
                named.add(code);
            }
        }
        SPELLED_OUT.stream()
                .filter(code -> TermWords.named("currency." + code).isIn(text))
                .forEach(named::add);
        return named;
    }
}
