package app.lote.sheet.format.pdf;

import app.lote.sheet.value.Digits;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A line of a table, with each run in its column. */
final class PlacedLine {
    private final Block block;
    private final Line line;
    private final @Nullable Run[] cells;
    private boolean doubtful;

    PlacedLine(Line line, Block block) {
        this.block = block;
        this.line = line;
        cells = new Run[block.columns().size()];
        for (Run run : line.runs()) {
            int column = block.columnOf(run);
            Run before = cells[column];
            cells[column] =
                    before == null ? run : before.followedBy(run, before.overlap(run) > -run.size() / 8 ? "" : " ");
            doubtful |= block.isMoney(column) && before != null && before.isNumber() && run.isNumber();
            doubtful |= run.isNumber() && reachesOtherMoney(run, column);
        }
        for (Run run : line.runs()) {
            doubtful |= run.isNumber() ? isStrayPrice(run) : swallowsPrice(run);
        }
    }

    Line line() {
        return line;
    }

    @Nullable
    Run at(int column) {
        return cells[column];
    }

    void set(int column, @Nullable Run run) {
        cells[column] = run;
    }

    IntStream filled() {
        return block.indexes().filter(column -> cells[column] != null);
    }

    boolean hasKey() {
        return cells[block.key()] != null;
    }

    /** Whether a column of prices has a number. */
    boolean hasAmount() {
        return block.moneyColumns()
                .mapToObj(this::at)
                .anyMatch(run -> run != null && (run.isNumber() || TextKind.endsInCents(run.text())));
    }

    /** Whether it is unclear where one of its prices starts, or which column it is in. */
    boolean isDoubtful() {
        return doubtful;
    }

    /** Two numbers with only a space between them pass for one, as 12 and 500 do for 12 500. */
    private boolean reachesOtherMoney(Run run, int own) {
        return run.text().contains(" ")
                && block.indexes()
                        .filter(column -> column != own
                                && block.isNumeric(column)
                                && (block.isMoney(own) || block.isMoney(column)))
                        .mapToObj(block.columns()::get)
                        .anyMatch(column -> run.overlap(column.left(), column.right()) > run.size() / 2);
    }

    /** A sum of money among the words, on a line whose own prices do not look like any. */
    private boolean isStrayPrice(Run run) {
        return TextKind.hasCurrencySign(run.text())
                && !block.isMoney(block.columnOf(run))
                && hasAmount()
                && block.moneyColumns().mapToObj(this::at).noneMatch(own -> own != null && own.isPrice());
    }

    /** A long name may end so near to its price that they are one run. */
    private boolean swallowsPrice(Run run) {
        return Digits.isDigit(run.text().charAt(run.text().length() - 1))
                && (TextKind.endsInCents(run.text()) || TextKind.endsInPrice(run.text()))
                && block.moneyColumns()
                        .anyMatch(column -> cells[column] == null
                                && run.overlap(
                                                block.columns().get(column).left(),
                                                block.columns().get(column).right())
                                        > 0);
    }
}
