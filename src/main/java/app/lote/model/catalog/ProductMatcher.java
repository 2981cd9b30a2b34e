package app.lote.model.catalog;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether a product has a query's category and words. Every word must occur, in any order, case and accents aside. */
public final class ProductMatcher {
    /** Each Latin letter in lower case and without its accent. */
    private static final char[] PLAIN = new char[0x250];

    static {
        for (char letter = 0; letter < PLAIN.length; letter++) {
            String parts = Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD);
            PLAIN[letter] = Character.toLowerCase(parts.charAt(0));
        }
    }

    private final @Nullable String category;
    private final List<String> words;

    public ProductMatcher(ProductQuery query) {
        String typed = plain(Normalizer.normalize(query.search().strip(), Normalizer.Form.NFC));
        this.category = query.filter().category();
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
        return category == null && words.isEmpty();
    }

    public boolean matches(Product product) {
        return matches(product.sku(), product.name(), product.barcode(), product.category());
    }

    public boolean matches(String sku, @Nullable String name, @Nullable String barcode, @Nullable String itsCategory) {
        if (category != null && !category.equals(itsCategory)) {
            return false;
        }
        if (words.isEmpty()) {
            return true;
        }
        String text = plain(sku + " " + requireNonNullElse(name, "") + " " + requireNonNullElse(barcode, ""));
        return words.stream().allMatch(text::contains);
    }
}
