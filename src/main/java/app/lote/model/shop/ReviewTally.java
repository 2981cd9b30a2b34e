package app.lote.model.shop;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a review's summary.
 *
 * @param supplier null for all the rows, and empty for those of products that have none
 * @param counts without the groups that have no row
 * @param typicalMove the median of the prices' moves, in percent; null if no price moves
 */
public record ReviewTally(
        @Nullable String supplier,
        int total,
        Map<ReviewGroup, Integer> counts,
        @Nullable Double typicalMove) {

    /** That of all the rows, and then each supplier's if there are several, those with the most odd rows first. */
    public static List<ReviewTally> of(List<ReviewRow> rows) {
        Map<String, List<ReviewRow>> bySupplier = rows.stream()
                .collect(Collectors.groupingBy(ReviewTally::supplierOf, TreeMap::new, Collectors.toList()));
        Stream<ReviewTally> suppliers = bySupplier.entrySet().stream()
                .filter(any -> bySupplier.size() > 1)
                .map(own -> count(own.getKey(), own.getValue()))
                .sorted(Comparator.comparingInt(ReviewTally::oddness)
                        .thenComparingInt(ReviewTally::total)
                        .reversed());
        return Stream.concat(Stream.of(count(null, rows)), suppliers).toList();
    }

    /** As in {@link #supplier}. */
    public static String supplierOf(ReviewRow row) {
        return requireNonNullElse(row.product().supplier(), "");
    }

    private int oddness() {
        return counts.entrySet().stream()
                .filter(count -> count.getKey().isOdd())
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    private static ReviewTally count(@Nullable String supplier, List<ReviewRow> rows) {
        Map<ReviewGroup, Integer> counts = new EnumMap<>(ReviewGroup.class);
        for (ReviewGroup group : ReviewGroup.values()) {
            rows.stream().filter(group::contains).forEach(row -> counts.merge(group, 1, Integer::sum));
        }
        List<Double> moves = rows.stream()
                .filter(row -> row.field() == ShopField.PRICE)
                .map(ReviewRow::percent)
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        Double median = moves.isEmpty() ? null : (moves.get((moves.size() - 1) / 2) + moves.get(moves.size() / 2)) / 2;
        return new ReviewTally(supplier, rows.size(), counts, median);
    }
}
