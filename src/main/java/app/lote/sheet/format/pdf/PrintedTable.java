package app.lote.sheet.format.pdf;

import app.lote.sheet.format.SheetLimit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All the sections whose header is printed alike, and the pages without one that go on from them. */
final class PrintedTable {
    /** In points: how far the edges of two cells in one column may differ. */
    private static final int TOLERANCE = 2;

    private static final float MOST_LINES = 0.6f;

    private final Heading heading;
    private final Predicate<Line> priced;
    private final List<Run> runs = new ArrayList<>();
    private final Edges starts = new Edges();
    private final Edges prices = new Edges();
    private float margin = Float.POSITIVE_INFINITY;
    private @Nullable List<Block> blocks;

    PrintedTable(Heading heading, Predicate<Line> priced) {
        this.heading = heading;
        this.priced = priced;
    }

    Heading heading() {
        return heading;
    }

    /**
     * Takes the section in, and gives it as it stands in this table. A page with no header must have its products where
     * the pages before it have theirs, but for another margin. Null if it has not: it may be another table.
     */
    @Nullable
    Section admit(Section section) {
        List<Line> products = productsOf(section);
        if (!section.continued() || runs.isEmpty()) {
            add(section);
            return section;
        }
        if (products.isEmpty()) {
            return section;
        }
        Section moved = section.movedBy(margin - marginOf(products));
        long asItIs = fitting(products);
        long ifMoved = fitting(productsOf(moved));
        if (Math.max(asItIs, ifMoved) < products.size() * MOST_LINES) {
            return null;
        }
        Section admitted = asItIs >= ifMoved ? section : moved;
        add(admitted);
        return admitted;
    }

    /** Call it once every section is admitted. None if no line has a price. */
    List<Block> blocks() {
        if (blocks == null) {
            List<Column> columns = ColumnGaps.of(runs, heading);
            SheetLimit.COLUMNS.check(Math.max(columns.size(), heading.names().size()));
            blocks = runs.isEmpty() ? List.of() : Block.allOf(ColumnNames.give(columns, heading));
        }
        return blocks;
    }

    private List<Line> productsOf(Section section) {
        return section.lines().stream().filter(priced).toList();
    }

    private static float marginOf(List<Line> lines) {
        return (float)
                lines.stream().mapToDouble(line -> line.first().left()).min().orElse(Float.POSITIVE_INFINITY);
    }

    private void add(Section section) {
        List<Line> products = productsOf(section);
        addCentredText(section.lines());
        margin = Math.min(margin, marginOf(products));
        for (Line line : products) {
            runs.addAll(line.runs());
            line.runs().forEach(run -> (isPriceIn(line, run) ? prices : starts).add(run));
        }
    }

    /** A name of two lines that is centred on its price has neither of them on the price's line. */
    private void addCentredText(List<Line> lines) {
        for (int index = 0; index + 1 < lines.size(); index++) {
            Line line = lines.get(index);
            Line next = lines.get(index + 1);
            if (!priced.test(line) && priced.test(next) && next.baseline() - line.baseline() < line.size()) {
                line.runs().stream()
                        .filter(run -> next.runs().stream().allMatch(own -> own.overlap(run) < 0))
                        .forEach(runs::add);
            }
        }
    }

    private static boolean isPriceIn(Line line, Run run) {
        return line.hasPrice() ? run.isPrice() : run.isNumber() && !run.equals(line.first());
    }

    private long fitting(List<Line> products) {
        return products.stream()
                .filter(line -> (isPriceIn(line, line.first()) ? prices : starts).has(line.first())
                        && line.runs().stream().anyMatch(run -> isPriceIn(line, run) && prices.has(run)))
                .count();
    }

    /** Where runs have started, ended and had their middle. A column's cells share one of the three. */
    private static final class Edges {
        private final Set<Integer> lefts = new HashSet<>();
        private final Set<Integer> middles = new HashSet<>();
        private final Set<Integer> rights = new HashSet<>();

        void add(Run run) {
            lefts.add(Math.round(run.left()));
            middles.add(Math.round(run.middle()));
            rights.add(Math.round(run.right()));
        }

        boolean has(Run run) {
            return isNear(lefts, run.left()) || isNear(middles, run.middle()) || isNear(rights, run.right());
        }

        private static boolean isNear(Set<Integer> edges, float place) {
            return IntStream.rangeClosed(-TOLERANCE, TOLERANCE)
                    .anyMatch(off -> edges.contains(Math.round(place) + off));
        }
    }
}
