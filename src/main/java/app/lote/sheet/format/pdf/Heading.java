package app.lote.sheet.format.pdf;

import app.lote.sheet.value.Digits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A table's header as it is printed.
 *
 * @param names from left to right, each with the lines that it wraps to; none for a table that has no header
 */
record Heading(List<Run> names) {
    static final Heading NONE = new Heading(List.of());

    private static final float SAME_PLACE = 1.5f;

    /** In font sizes: how far apart the lines of a wrapped name are at most, and how far two rows of names. */
    private static final float WRAPPED = 1.45f;

    private static final float STACKED = 2.1f;
    private static final int LONGEST_PART = 30;

    /** A label with its value, or a date. Both are a letterhead's, and would change the header from week to week. */
    private static final Pattern LETTERHEAD = Pattern.compile(":.|\\d+[/.-]\\d+[/.-]\\d+");

    static boolean isOfLetterhead(Run run) {
        return LETTERHEAD.matcher(run.text()).find();
    }

    static Heading of(Line line) {
        return new Heading(line.runs());
    }

    boolean isPrintedLike(Heading other) {
        return names.size() == other.names.size()
                && IntStream.range(0, names.size()).allMatch(index -> {
                    Run own = names.get(index);
                    Run others = other.names.get(index);
                    return own.text().equals(others.text()) && Math.abs(own.left() - others.left()) <= SAME_PLACE;
                });
    }

    /** Whether the line is more of this header, and neither a title nor a product. {@code edge} is its nearest line. */
    boolean goesOnIn(Line line, Line edge) {
        float distance = Math.abs(line.baseline() - edge.baseline()) / edge.size();
        if (distance > STACKED || !line.runs().stream().allMatch(Heading::mayBeInName)) {
            return false;
        }
        Run first = line.first();
        boolean atStart = first.left() < names.get(0).right();
        boolean known = line.runs().stream().anyMatch(run -> HeaderWords.isKnown(run.text()));
        if (line.runs().size() == 1) {
            boolean beside = distance < 1 && names.stream().allMatch(name -> name.overlap(first) < 0);
            return first.hasStyleOf(edge.first()) && (beside || (!atStart && (distance <= WRAPPED || known)));
        }
        boolean product = atStart && Digits.anyIn(first.text());
        return !product
                && first.hasSizeOf(edge.first())
                && (!atStart || known || (distance <= WRAPPED && first.hasStyleOf(edge.first())));
    }

    private static boolean mayBeInName(Run run) {
        return !run.isPrice() && run.text().length() <= LONGEST_PART && !isOfLetterhead(run);
    }

    Heading under(Line upper) {
        return new Heading(stack(upper.runs(), names));
    }

    Heading over(Line lower) {
        return new Heading(stack(names, lower.runs()));
    }

    private static List<Run> stack(List<Run> upper, List<Run> lower) {
        List<Run> stacked = new ArrayList<>(lower);
        for (Run top : upper) {
            List<Integer> below = namesUnder(top, upper, lower);
            if (below.isEmpty()) {
                stacked.add(top);
            }
            for (int index : below) {
                Run name = stacked.get(index);
                // A name over several columns must not widen each of them.
                Run own = below.size() == 1
                        ? top
                        : new Run(top.text(), name.left(), name.right(), top.baseline(), top.size(), top.font());
                stacked.set(index, own.followedBy(name, " "));
            }
        }
        stacked.sort(Comparator.comparingDouble(Run::left));
        return stacked;
    }

    /** Those that it reaches over or, as "Price" does over "Net" and "Gross", the two that it is centred between. */
    private static List<Integer> namesUnder(Run top, List<Run> upper, List<Run> lower) {
        List<Integer> reached = IntStream.range(0, lower.size())
                .filter(index -> lower.get(index).overlap(top) > 0)
                .boxed()
                .toList();
        boolean exact = reached.size() == 1 && isInLine(top, lower.get(reached.get(0)));
        boolean beside = lower.get(0).baseline() - top.baseline() < top.size();
        for (int index = 1; index < lower.size() && reached.size() < 2 && !exact && !beside; index++) {
            Run before = lower.get(index - 1);
            Run after = lower.get(index);
            boolean centred = Math.abs((before.left() + after.right()) / 2 - top.middle()) < top.size() * 2;
            if (centred
                    && upper.stream()
                            .allMatch(other -> other.equals(top) || other.overlap(before.left(), after.right()) <= 0)) {
                return List.of(index - 1, index);
            }
        }
        return reached;
    }

    private static boolean isInLine(Run one, Run other) {
        return Math.abs(one.left() - other.left()) <= SAME_PLACE
                || Math.abs(one.right() - other.right()) <= SAME_PLACE
                || Math.abs(one.middle() - other.middle()) <= SAME_PLACE;
    }
}
