package app.lote.sheet.format.pdf;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds columns from the gaps that run down between a table's runs. A few long names may reach across a gap. */
final class ColumnGaps {
    /** A gap is crossed by at most this share of the runs in the thinner of its two columns. */
    private static final float MOST_CROSSING = 0.15f;

    /** No page is wider, in points. */
    private static final int WIDEST_PAGE = 14_400;

    private ColumnGaps() {}

    /** With no names, from left to right. */
    static List<Column> of(List<Run> runs, Heading heading) {
        int[] cover = coverOf(runs);
        NavigableSet<Integer> cuts = cutsIn(cover);
        cutBetweenNames(cuts, cover, runs, heading);
        Map<Integer, List<Run>> byCut = new TreeMap<>();
        for (Run run : runs) {
            int place = pointAt(run.place());
            byCut.computeIfAbsent(requireNonNullElse(cuts.floor(place), 0), cut -> new ArrayList<>())
                    .add(run);
        }
        List<Column> columns = new ArrayList<>();
        byCut.forEach((cut, own) -> {
            float left = (float) own.stream().mapToDouble(Run::left).min().orElseThrow();
            float right = (float) own.stream().mapToDouble(Run::right).max().orElseThrow();
            columns.add(new Column(
                    "", Math.max(left, cut), Math.min(right, requireNonNullElse(cuts.higher(cut), WIDEST_PAGE)), own));
        });
        return columns;
    }

    private static int pointAt(float place) {
        return Math.max(0, Math.min(Math.round(place), WIDEST_PAGE));
    }

    /** For each point of the page's width, how many runs cover it. */
    private static int[] coverOf(List<Run> runs) {
        int[] cover = new int
                [runs.stream().mapToInt(run -> pointAt(run.right())).max().orElse(0) + 2];
        for (Run run : runs) {
            int from = Math.min(pointAt(run.left()) + 1, cover.length - 1);
            cover[from]++;
            cover[Math.max(from, pointAt(run.right()))]--;
        }
        Arrays.parallelPrefix(cover, Integer::sum);
        return cover;
    }

    private static NavigableSet<Integer> cutsIn(int[] cover) {
        NavigableSet<Integer> cuts = new TreeSet<>();
        int peak = 0;
        int lowest = 0;
        for (int point = 1; point < cover.length; point++) {
            if (cover[point] <= cover[lowest]) {
                lowest = point;
            } else if (peak > 0 && cover[lowest] <= Math.min(peak, cover[point]) * MOST_CROSSING) {
                cuts.add(lowest);
                peak = cover[point];
                lowest = point;
            } else if (cover[point] >= peak) {
                peak = cover[point];
                lowest = point;
            }
        }
        return cuts;
    }

    /**
     * Many long names can hide the gap before the next column. It shows all the same, where two names of the header
     * have no cut between them although runs start under the second.
     */
    private static void cutBetweenNames(NavigableSet<Integer> cuts, int[] cover, List<Run> runs, Heading heading) {
        for (int index = 1; index < heading.names().size(); index++) {
            Run name = heading.names().get(index);
            Run before = heading.names().get(index - 1);
            int from = pointAt(before.middle());
            if (from >= cover.length
                    || cover[from] == 0
                    || requireNonNullElse(cuts.higher(from), WIDEST_PAGE) <= name.right()) {
                continue;
            }
            List<Run> under = runs.stream()
                    .filter(run ->
                            run.left() > before.right() && run.overlap(name) > Math.min(run.width(), name.width()) / 2)
                    .toList();
            if (inLine(under)) {
                cuts.add(pointAt(
                        (float) under.stream().mapToDouble(Run::left).min().orElseThrow()));
            }
        }
    }

    /** The ends of names that a wide space has broken off start anywhere, and cells do not. */
    private static boolean inLine(List<Run> runs) {
        return Stream.<Function<Run, Float>>of(Run::left, Run::middle, Run::right)
                .anyMatch(edge -> runs.stream()
                        .collect(Collectors.groupingBy(run -> Math.round(edge.apply(run) / 2), Collectors.counting()))
                        .values()
                        .stream()
                        .anyMatch(count -> count * 2 > runs.size()));
    }
}
