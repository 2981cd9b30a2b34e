package app.lote.model.supplier;

import app.lote.model.catalog.ProductMatcher;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The suppliers that a file may be from.
 *
 * @param exact those whose lists have had the same headers, in any order
 * @param near those whose lists have had nearly the same, as when a column was added or renamed
 */
public record SupplierFit(List<Supplier> exact, List<Supplier> near) {
    private static final int MOST_DIFFERENCES = 2;
    private static final int LEAST_SHARED = 4;
    private static final int LEAST_SHARED_BY_OWN = 2;

    public enum Likeness {
        OTHER,
        NEAR,
        SAME
    }

    /** For a file that may be anybody's. Short lists of different senders share most of their headers by chance. */
    public static Likeness compare(List<String> known, List<String> found) {
        return compare(known, found, LEAST_SHARED);
    }

    /** For a file that is known to be from the same supplier. */
    public static Likeness compareOwn(List<String> known, List<String> found) {
        return compare(known, found, LEAST_SHARED_BY_OWN);
    }

    private static Likeness compare(List<String> known, List<String> found, int leastShared) {
        Set<String> before = keysOf(known);
        Set<String> now = keysOf(found);
        long shared = before.stream().filter(now::contains).count();
        long differences = before.size() + now.size() - 2 * shared;
        if (shared == 0 || differences > MOST_DIFFERENCES) {
            return Likeness.OTHER;
        }
        if (differences == 0) {
            return Likeness.SAME;
        }
        return shared == before.size() || shared >= leastShared ? Likeness.NEAR : Likeness.OTHER;
    }

    /** The supplier, if there is no doubt. */
    public Optional<Supplier> only() {
        return exact.size() == 1 ? Optional.of(exact.get(0)) : Optional.empty();
    }

    /** The exact ones or, with none, the near ones. */
    public List<Supplier> best() {
        return exact.isEmpty() ? near : exact;
    }

    static Set<String> keysOf(List<String> headers) {
        return headers.stream()
                .map(header -> ProductMatcher.plain(header).strip())
                .filter(key -> !key.isEmpty())
                .collect(Collectors.toSet());
    }
}
