package app.lote.store;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;

/** What the user typed as a regular expression that finds it in any case and with or without accents. */
final class SearchPattern {
    private static final List<String> ALIKE = List.of("aáàâãä", "cç", "eéèêë", "iíìîï", "nñ", "oóòôõö", "uúùûü");

    private SearchPattern() {}

    /** Every word must occur, in any order. */
    static String of(String typed) {
        StringBuilder pattern = new StringBuilder("(?siu)^");
        for (String word :
                Normalizer.normalize(typed.strip(), Normalizer.Form.NFC).split("\\s+", -1)) {
            pattern.append("(?=.*?");
            word.codePoints().forEach(letter -> pattern.append(anyFormOf(letter)));
            pattern.append(')');
        }
        return pattern.toString();
    }

    private static String anyFormOf(int letter) {
        return ALIKE.stream()
                .filter(forms -> forms.indexOf(Character.toLowerCase(letter)) >= 0)
                .map(forms -> "[" + forms + "]")
                .findFirst()
                .orElseGet(() -> Pattern.quote(Character.toString(letter)));
    }
}
