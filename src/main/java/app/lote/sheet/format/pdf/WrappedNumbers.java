package app.lote.sheet.format.pdf;

import static java.util.Objects.requireNonNull;

import app.lote.sheet.value.Digits;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Mends the numbers of one column that were too long for their cell, such as 1.249.3 with 93 under it. */
final class WrappedNumbers {
    /** In font sizes. */
    private static final float MOST_LEADING = 1.5f;

    private static final int LONGEST_SIGN = 3;
    private static final Pattern TAIL = Pattern.compile("[.,]?\\d{1,3}(?:[.,]\\d\\d)?");
    private static final Pattern START = Pattern.compile("\\D{0,4}\\d[\\d., ]*");
    private static final Pattern FRACTION = Pattern.compile("[.,]\\d*(?=\\D*$)");

    private final List<PlacedLine> lines;
    private final List<Run> cells;
    private final Column column;

    private WrappedNumbers(List<PlacedLine> all, Block block, int index) {
        lines = all.stream().filter(line -> line.at(index) != null).toList();
        cells = lines.stream().map(line -> requireNonNull(line.at(index))).toList();
        column = block.columns().get(index);
    }

    static void mend(List<PlacedLine> lines, Block block) {
        block.moneyColumns().forEach(column -> new WrappedNumbers(lines, block, column).mend(column));
    }

    private void mend(int index) {
        int lower = 1;
        while (lower < cells.size()) {
            boolean joined = gapAbove(lower) <= cells.get(lower).size() * MOST_LEADING && endsNumberAbove(lower);
            if (joined) {
                lines.get(lower - 1).set(index, cells.get(lower - 1).followedBy(cells.get(lower), ""));
                lines.get(lower).set(index, null);
            }
            lower += joined ? 2 : 1;
        }
    }

    /** Only where the two together end as the column's numbers do, and the first alone does not. */
    private boolean endsNumberAbove(int lower) {
        String start = cells.get(lower - 1).text();
        String tail = cells.get(lower).text();
        if (!Digits.anyIn(start)) {
            return start.length() <= LONGEST_SIGN
                    && TextKind.hasCurrencySign(start)
                    && TextKind.of(start + tail) == TextKind.PRICE;
        }
        if (!TAIL.matcher(tail).matches()
                || !START.matcher(start).matches()
                || TextKind.of(start + tail) == TextKind.WORDS) {
            return false;
        }
        int ending = endingOf(start + tail);
        boolean broken = TextKind.of(start) == TextKind.WORDS || !Digits.isDigit(tail.charAt(0));
        boolean cutShort = endingOf(start) > 0 && endingOf(start) < ending && !mayBeAnotherRow(lower);
        return (broken || cutShort)
                && column.runs().stream().anyMatch(run -> run.isNumber() && endingOf(run.text()) == ending);
    }

    /** 12.5 over 3 are two prices if the lower line has a code, and is as full or as far away as a row of its own. */
    private boolean mayBeAnotherRow(int lower) {
        float around = Math.min(gapAbove(lower - 1), gapAbove(lower + 1));
        boolean full = lines.get(lower).filled().count()
                >= lines.get(lower - 1).filled().count();
        return lines.get(lower).hasKey()
                && (full || Float.isInfinite(around) || gapAbove(lower) >= around * LineGroups.CLEARLY_LESS);
    }

    private float gapAbove(int index) {
        return index == 0 || index == cells.size()
                ? Float.POSITIVE_INFINITY
                : cells.get(index).baseline() - cells.get(index - 1).baseline();
    }

    /** The length of the last mark with the digits after it. */
    private static int endingOf(String number) {
        Matcher fraction = FRACTION.matcher(number);
        return fraction.find() ? fraction.group().length() : 0;
    }
}
