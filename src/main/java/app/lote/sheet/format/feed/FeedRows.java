package app.lote.sheet.format.feed;

import app.lote.model.catalog.Field;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Chooses the element of a feed that is the row. Images, categories and instalments repeat too. */
final class FeedRows {
    /** A service's list of errors has codes, and would pass for products. */
    private static final Pattern ERROR = Pattern.compile("(?i)err(o|or|os|ors|ores)|faults?|exceptions?");

    /** Each list takes a reading of the whole file. */
    private static final int MOST_LISTS = 50;

    private static final Comparator<Candidate> LIKELIEST_FIRST = Comparator.comparing(Candidate::isSure)
            .thenComparing(candidate -> candidate.node().isNamedLikeARow())
            .thenComparing(candidate -> candidate.has(Field.SKU))
            .thenComparing(candidate -> candidate.has(Field.PRICE))
            .thenComparingLong(Candidate::weight)
            .reversed();

    /** An element, with the fields and the number of values that it holds directly or in plain wrappers. */
    private record Candidate(FeedNode node, Set<Field> fields, long weight) {
        Candidate(FeedNode node, List<FeedNode> values) {
            this(
                    node,
                    values.stream()
                            .map(FeedNode::field)
                            .filter(Objects::nonNull)
                            .collect(Collectors.toSet()),
                    values.stream().mapToLong(FeedNode::timesFilled).sum());
        }

        boolean has(Field field) {
            return fields.contains(field);
        }

        boolean hasCodeAndPrice() {
            return has(Field.SKU) && has(Field.PRICE);
        }

        boolean isSure() {
            return node.repeats() && hasCodeAndPrice();
        }
    }

    private FeedRows() {}

    /**
     * Each element that may be a product, for the user to choose among as among tabs. A product and its variants are
     * both offered if both have a code and a price. If nothing looks like a product, the likeliest element alone.
     */
    static List<FeedNode> in(FeedNode document) {
        List<Candidate> candidates = new ArrayList<>();
        gather(document, candidates);
        if (candidates.isEmpty()) {
            throw Failure.of(Reason.BAD_FILE, "format.xml.no-rows");
        }
        candidates.sort(LIKELIEST_FIRST);
        List<FeedNode> rows = new ArrayList<>();
        for (Candidate candidate : candidates) {
            FeedNode node = candidate.node();
            boolean plausible = candidate.hasCodeAndPrice() || node.isNamedLikeARow();
            boolean apart = rows.stream().noneMatch(other -> other.holds(node) || node.holds(other));
            if (rows.isEmpty() || candidate.isSure() || (plausible && apart)) {
                rows.add(node);
            }
            if (rows.size() > MOST_LISTS) {
                throw Failure.of(Reason.TOO_LARGE, "format.limit.lists", MOST_LISTS);
            }
        }
        return rows;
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
