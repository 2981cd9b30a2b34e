package app.lote.model.catalog;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether a product has a search's words. Every word must occur, in any order, case and accents aside. */
public final class ProductMatcher {
    private static final int SHORTEST_PART = 3;

    /** Each Latin letter in lower case and without its accent. */
    private static final char[] PLAIN = new char[0x250];

    static {
        for (char letter = 0; letter < PLAIN.length; letter++) {
            String parts = Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD);
            PLAIN[letter] = Character.toLowerCase(parts.charAt(0));
        }
    }

    private final String typed;
    private final List<String> words;

    public ProductMatcher(ProductQuery query) {
        this.typed = plain(Normalizer.normalize(query.search().strip(), Normalizer.Form.NFC));
        this.words = typed.isEmpty() ? List.of() : List.of(typed.split("\\s+", -1));
    }

    /** Text as it is searched and sorted. */
    public static String plain(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = letters[i] < PLAIN.length ? PLAIN[letters[i]] : Character.toLowerCase(letters[i]);
        }
        return new String(letters);
    }

    public boolean takesAll() {
        return words.isEmpty();
    }

    public boolean matches(Product product) {
        return matches(product.sku(), product.name(), product.barcode());
    }

    public boolean matches(String sku, @Nullable String name, @Nullable String barcode) {
        return matchesPlain(plain(textOf(sku, name, barcode)));
    }

    /** All that is searched of a product. */
    public static String textOf(String sku, @Nullable String name, @Nullable String barcode) {
        return sku + " " + requireNonNullElse(name, "") + " " + requireNonNullElse(barcode, "");
    }

    /** For a text that has been made {@link #plain}. */
    public boolean matchesPlain(String text) {
        for (String word : words) {
            if (!text.contains(word)) {
                return false;
            }
        }
        return true;
    }

    /**
     * A supplier's code is not on the screen, so a chance match would puzzle. It must hold all that was typed in one piece,
     * and be equal to one or two letters.
     */
    public boolean matchesSuppliersCode(String plainCode) {
        return typed.length() < SHORTEST_PART ? plainCode.equals(typed) : plainCode.contains(typed);
    }
}
