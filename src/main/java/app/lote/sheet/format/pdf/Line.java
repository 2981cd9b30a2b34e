package app.lote.sheet.format.pdf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The runs on one baseline, from left to right. There is at least one. */
record Line(List<Run> runs) {
    /** In font sizes. Cells in different fonts seldom share a baseline exactly. */
    private static final float MOST_RISE = 0.35f;

    private static final int LONGEST_SIGN = 3;

    /** From top to bottom. */
    static List<Line> allOf(List<Run> runs) {
        List<Run> sorted =
                runs.stream().sorted(Comparator.comparingDouble(Run::baseline)).toList();
        List<Line> lines = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= sorted.size(); end++) {
            if (end == sorted.size() || !areLevel(sorted.get(start), sorted.get(end))) {
                lines.add(new Line(withSignsJoined(withoutCopies(sorted.subList(start, end)))));
                start = end;
            }
        }
        return lines;
    }

    Run first() {
        return runs.get(0);
    }

    float baseline() {
        return first().baseline();
    }

    float size() {
        return first().size();
    }

    String text() {
        return runs.stream().map(Run::text).collect(Collectors.joining(" "));
    }

    boolean hasPrice() {
        return runs.stream().anyMatch(Run::isPrice);
    }

    /** Whether a number stands apart from the line's start, as a price with no cents does. */
    boolean hasLaterNumber() {
        return runs.stream().skip(1).anyMatch(Run::isNumber);
    }

    Line movedBy(float shift) {
        return new Line(runs.stream().map(run -> run.movedBy(shift)).toList());
    }

    private static boolean areLevel(Run upper, Run lower) {
        return lower.baseline() - upper.baseline() <= Math.min(upper.size(), lower.size()) * MOST_RISE;
    }

    /** Some programs make text bold, or give it a shadow, by drawing it twice. Of two numbers in one place, neither can be trusted. */
    private static List<Run> withoutCopies(List<Run> level) {
        List<Run> kept = new ArrayList<>();
        for (Run run :
                level.stream().sorted(Comparator.comparingDouble(Run::left)).toList()) {
            Run before = kept.isEmpty() ? null : kept.get(kept.size() - 1);
            if (before == null || before.overlap(run) < run.width() / 2) {
                kept.add(run);
            } else if (!before.text().equals(run.text())) {
                if (before.isNumber() && run.isNumber()) {
                    kept.set(kept.size() - 1, before.marked());
                } else {
                    kept.add(run);
                }
            }
        }
        return kept;
    }

    /** An accounting format sets the currency's sign at one edge of the cell, and the number at the other. */
    private static List<Run> withSignsJoined(List<Run> runs) {
        List<Run> joined = new ArrayList<>();
        Deque<Run> rest = new ArrayDeque<>(runs);
        while (!rest.isEmpty()) {
            Run run = rest.removeFirst();
            boolean sign =
                    run.text().length() <= LONGEST_SIGN && !run.isNumber() && TextKind.hasCurrencySign(run.text());
            Run before = sign && !joined.isEmpty() ? unsigned(joined.get(joined.size() - 1)) : null;
            Run after = sign ? unsigned(rest.peekFirst()) : null;
            if (before != null && (after == null || belongsToFormer(before, run, after))) {
                joined.set(joined.size() - 1, before.followedBy(run, " "));
            } else {
                joined.add(after == null ? run : run.followedBy(rest.removeFirst(), " "));
            }
        }
        return List.copyOf(joined);
    }

    private static @Nullable Run unsigned(@Nullable Run run) {
        return run != null && run.isNumber() && !TextKind.hasCurrencySign(run.text()) ? run : null;
    }

    private static boolean belongsToFormer(Run before, Run sign, Run after) {
        return before.kind() == after.kind() ? sign.overlap(before) > sign.overlap(after) : before.isPrice();
    }
}
