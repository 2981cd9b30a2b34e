package app.lote.sheet.row;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.SheetRow;
import app.lote.model.sheet.Table;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges the last row of separated text that has no line end after it. Many programs write files so, but one that was cut off
 * ends so too, and its 34 may be the start of 3450.10. The rows above show how the row would end if it were whole.
 */
public final class LastRow {
    /** So many rows that all end alike make one that ends otherwise a cut one, whoever wrote it. */
    private static final int ROWS_OF_A_PATTERN = 5;

    private static final int MOST_ENDINGS = 1_000;
    private static final Pattern DECIMALS = Pattern.compile("[.,]\\d+\\D*$");

    private final Table table;

    /** The last column that can move a price or a stock. */
    private final int decisive;

    private final Set<String> endings = new HashSet<>();
    private int rowsAbove;
    private boolean allReachIt = true;

    private LastRow(Table table) {
        this.table = table;
        decisive = Stream.concat(
                        Stream.of(Field.SKU, Field.PRICE, Field.CURRENCY, Field.STOCK)
                                .map(table::columnsOf),
                        ListTerm.ALL.stream().map(table::columnsOf))
                .flatMap(List::stream)
                .reduce(0, Math::max);
    }

    /**
     * Reads all the rows, and gives what rejects the last one; null if it can be saved.
     *
     * @param suspect whether the row has to show that it is whole. Otherwise only one that shows a cut is rejected
     */
    public static @Nullable Problem faultIn(RowReader reader, boolean suspect, Runnable stillAlive) {
        LastRow judge = null;
        RowCells last = null;
        boolean endsInProduct = false;
        for (SheetRow row = reader.next(); row != null; row = reader.next()) {
            Table table = reader.lastCells().filled().columns().table();
            if (judge == null || !judge.table.equals(table)) {
                judge = new LastRow(table);
            } else if (endsInProduct) {
                judge.addAbove(requireNonNull(last).filled().own());
            }
            last = reader.lastCells();
            endsInProduct = row.product() != null;
            stillAlive.run();
        }
        if (judge == null || last == null || !endsInProduct) {
            return null;
        }
        RawRow own = last.filled().own();
        return judge.mayBeCut(own, suspect)
                ? last.problem(Problem.Kind.REJECTED, own.cells().size() - 1, Message.of("automation.row-may-be-cut"))
                : null;
    }

    private void addAbove(RawRow row) {
        rowsAbove++;
        allReachIt &= row.cells().size() > decisive;
        if (endings.size() < MOST_ENDINGS) {
            endings.add(endingOf(row.at(decisive)));
        }
    }

    private boolean mayBeCut(RawRow row, boolean suspect) {
        int end = row.cells().size() - 1;
        boolean patterned = rowsAbove >= ROWS_OF_A_PATTERN;
        if (end != decisive) {
            return end < decisive && (suspect || (patterned && allReachIt));
        }
        Cell cell = row.at(end);
        if (cell.numeral() != null && table.columnsOf(Field.STOCK).contains(end)) {
            return false; // a cut makes a whole count lower, and never 0
        }
        String ending = endingOf(cell);
        if (!suspect) {
            return patterned
                    && endings.size() == 1
                    && !endings.contains(ending)
                    && DECIMALS.matcher(endings.iterator().next()).matches();
        }
        return ending.isEmpty()
                || !endings.contains(ending)
                || endings.stream().anyMatch(other -> other.startsWith(ending) && !other.equals(ending));
    }

    /** Of a number, its decimals with a 0 for each digit. Of any other cell, its text. */
    private static String endingOf(Cell cell) {
        if (cell.numeral() == null) {
            return cell.text();
        }
        Matcher decimals = DECIMALS.matcher(cell.text());
        return decimals.find() ? decimals.group().replaceAll("\\d", "0") : "";
    }
}
