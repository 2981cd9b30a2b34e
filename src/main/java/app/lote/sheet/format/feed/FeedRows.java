package app.lote.sheet.format.feed;

import app.lote.model.catalog.Field;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Chooses the element of a feed that is the row. Images, categories and instalments repeat too. */
final class FeedRows {
    /** A service's list of errors has codes, and would pass for products. */
    private static final Pattern ERROR = Pattern.compile("(?i)err(o|or|os|ors|ores)|faults?|exceptions?");

    /** An element, with the values that it holds directly or in plain wrappers. */
    private record Candidate(FeedNode node, List<FeedNode> values) {
        boolean has(Field field) {
            return values.stream().anyMatch(value -> value.field() == field);
        }

        boolean hasCodeAndPrice() {
            return has(Field.SKU) && has(Field.PRICE);
        }

        long weight() {
            return values.stream().mapToLong(FeedNode::timesFilled).sum();
        }
    }

    private FeedRows() {}

    /**
     * Every repeating element that has a code and a price, such as both a product and its variants: the user chooses
     * among them as among tabs. If there is none, the likeliest one alone.
     */
    static List<FeedNode> in(FeedNode document) {
        List<Candidate> candidates = new ArrayList<>();
        gather(document, candidates);
        List<FeedNode> sure = candidates.stream()
                .filter(Candidate::hasCodeAndPrice)
                .map(Candidate::node)
                .filter(FeedNode::repeats)
                .toList();
        if (!sure.isEmpty()) {
            return sure;
        }
        Candidate likeliest = candidates.stream()
                .max(Comparator.comparing(Candidate::hasCodeAndPrice)
                        .thenComparing(candidate -> candidate.node().isNamedLikeARow())
                        .thenComparing(candidate -> candidate.has(Field.SKU))
                        .thenComparing(candidate -> candidate.has(Field.PRICE))
                        .thenComparingLong(Candidate::weight))
                .orElseThrow(() -> Failure.of(Reason.BAD_FILE, "format.xml.no-rows"));
        return List.of(likeliest.node());
    }

    private static void gather(FeedNode parent, List<Candidate> candidates) {
        for (FeedNode node : parent.children()) {
            if (node.children().isEmpty() || ERROR.matcher(node.name()).matches()) {
                continue;
            }
            Candidate own = new Candidate(node, valuesOf(node));
            if (node.repeats() || node.isNamedLikeARow()) {
                candidates.add(FeedColumns.namesAField(node) ? own : new Candidate(node, wrappedValuesOf(node)));
            } else if (own.hasCodeAndPrice()) {
                // A list of one product has nothing that repeats.
                candidates.add(own);
            }
            gather(node, candidates);
        }
    }

    private static List<FeedNode> valuesOf(FeedNode node) {
        return node.children().stream().filter(FeedNode::holdsValue).toList();
    }

    private static List<FeedNode> wrappedValuesOf(FeedNode node) {
        List<FeedNode> values = new ArrayList<>(valuesOf(node));
        node.children().stream().filter(child -> !child.repeats()).forEach(child -> values.addAll(valuesOf(child)));
        return values;
    }
}
