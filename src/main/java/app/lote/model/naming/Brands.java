package app.lote.model.naming;

import app.lote.model.catalog.ProductMatcher;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The brands that offers and products have in their columns. Makers of spare parts copy each other's part numbers. */
final class Brands {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final int MOST_WORDS = 3;

    /** Each with its words written together. */
    private final Set<String> known = new HashSet<>();

    Brands(List<NamedOffer> offers, List<NamedProduct> products) {
        Stream.concat(offers.stream().map(NamedOffer::brand), products.stream().map(NamedProduct::brand))
                .filter(Objects::nonNull)
                .distinct()
                .forEach(brand -> known.add(keyOf(brand)));
    }

    /** A brand may go on after the other's end, as with "Norvo" and "Norvo Tools". */
    boolean differ(NamedOffer offer, NamedProduct product) {
        Set<String> ours = of(offer.name(), offer.brand());
        Set<String> theirs = of(product.name(), product.brand());
        return !ours.isEmpty()
                && !theirs.isEmpty()
                && ours.stream()
                        .noneMatch(one ->
                                theirs.stream().anyMatch(other -> one.startsWith(other) || other.startsWith(one)));
    }

    /** That of the column or, with none, the known ones in the name. */
    private Set<String> of(String name, @Nullable String brand) {
        if (brand != null || known.isEmpty()) {
            return brand == null ? Set.of() : Set.of(keyOf(brand));
        }
        List<String> words = wordsOf(name);
        Set<String> found = new HashSet<>();
        for (int first = 0; first < words.size(); first++) {
            for (int end = first + 1; end <= Math.min(words.size(), first + MOST_WORDS); end++) {
                found.add(String.join("", words.subList(first, end)));
            }
        }
        found.removeIf(text -> text.isEmpty() || !known.contains(text));
        return found;
    }

    private static String keyOf(String brand) {
        return String.join("", wordsOf(brand));
    }

    private static List<String> wordsOf(String text) {
        return List.of(BETWEEN_WORDS.split(ProductMatcher.plain(text)));
    }
}
