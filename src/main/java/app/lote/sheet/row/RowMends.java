package app.lote.sheet.row;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.PriceMove;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductEdit;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowMend;
import app.lote.model.sheet.RowMend.MendedCell;
import app.lote.model.sheet.RowPlace;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.NumberCells;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.Currencies;
import app.lote.sheet.value.Numeral;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** Reads a rejected row as a person has mended it in an earlier file. */
public final class RowMends {
    private final Map<String, RowMend> byCode = new HashMap<>();

    RowMends(List<RowMend> mends) {
        mends.forEach(mend -> byCode.put(mend.code(), mend));
    }

    /**
     * Those of the layout's mends that this file leaves standing. One ends for good once its code comes with other cells,
     * so that its value cannot come back after a newer one. It reads the file only if there are any, until it has found them.
     *
     * @param partial whether the file may leave out codes that will come again, whose mends then stay too
     */
    public static List<RowMend> standingIn(Path file, Layout layout, boolean partial, LongConsumer rowsSeen) {
        if (layout.mends().isEmpty()) {
            return List.of();
        }
        Map<String, RowMend> open = new RowMends(layout.mends()).byCode;
        Set<String> otherwise = new HashSet<>();
        try (FilledRows rows = new FilledRows(file, layout, new ReadHeartbeat(rowsSeen), ReadBudget.unlimited())) {
            for (FilledRow row = rows.next(); row != null && !open.isEmpty(); row = rows.next()) {
                RowMend mend = open.get(codeOf(row));
                if (mend != null && fits(mend, row)) {
                    open.remove(mend.code());
                } else if (mend != null) {
                    otherwise.add(mend.code());
                }
            }
        }
        return layout.mends().stream()
                .filter(mend -> !open.containsKey(mend.code()) || (partial && !otherwise.contains(mend.code())))
                .toList();
    }

    /**
     * What is to be remembered of an edit that mends a row: its price or cost and the terms that bear on that, where they
     * differ from the row's. Stock and texts are left to each week's file.
     *
     * @return empty if the edit has changed the code, by which the row would be found again, or none of those cells
     */
    public static Optional<RowMend> madeBy(ProductEdit edit, Path file, Layout layout, RowPlace place) {
        try (FilledRows rows = new FilledRows(file, layout, ReadHeartbeat.silent(), ReadBudget.unlimited())) {
            for (FilledRow row = rows.next(); row != null; row = rows.next()) {
                if (row.place().equals(place)) {
                    return codeOf(row).equals(edit.sku()) ? madeBy(edit, row) : Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    /** With a warning for each mended cell. The rejected row is returned if it has no mend, or is rejected even so. */
    SheetRow reread(SheetRow rejected, RowCells cells, RowParser parser) {
        FilledRow row = cells.filled();
        RowMend mend = byCode.get(codeOf(row));
        if (mend == null || rejected.problems().get(0).kind() != Problem.Kind.REJECTED || !fits(mend, row)) {
            return rejected;
        }
        FilledRow mended = row;
        for (MendedCell cell : mend.cells()) {
            mended = mended.with(
                    columnOf(cell, row),
                    cell.isAmount()
                            ? NumberCells.of(new BigDecimal(cell.mended()), cell.mended(), cell.currency())
                            : Cell.of(cell.mended()));
        }
        SheetRow read = parser.parse(new RowCells(mended));
        if (read.product() == null) {
            return rejected;
        }
        List<Problem> warnings = new ArrayList<>(read.problems());
        mend.cells()
                .forEach(cell ->
                        warnings.add(cells.problem(Problem.Kind.WARNING, columnOf(cell, row), told(mend, cell))));
        return new SheetRow(
                read.part(), read.number(), read.product(), warnings, read.badFallback(), read.sign(), read.terms());
    }

    private static Message told(RowMend mend, MendedCell cell) {
        return Message.of(
                "report.mended-as-before",
                CleanText.excerpt(cell.found()),
                cell.isAmount() ? PriceMove.withCents(new BigDecimal(cell.mended())) : CleanText.excerpt(cell.mended()),
                Long.toString(mend.edit()));
    }

    private static Optional<RowMend> madeBy(ProductEdit edit, FilledRow row) {
        Columns columns = row.columns();
        Map<Integer, MendedCell> changed = new TreeMap<>();
        ExtraColumns names = new ExtraColumns(columns);
        for (ListTerm term : ListTerm.ALL) {
            for (int column : columns.table().columnsOf(term)) {
                String name = names.nameOf(column);
                String typed = name == null
                        ? null
                        : edit.values().getOrDefault(FieldKey.extra(name).name(), "");
                if (typed != null && !typed.equals(row.row().at(column).value())) {
                    changed.put(
                            column,
                            new MendedCell(
                                    columns.name(column), row.row().at(column).text(), typed, false, null));
                }
            }
        }
        int price = columns.of(Field.PRICE);
        String currency = edit.values().get(Field.CURRENCY.key());
        boolean otherCurrency = currency != null && !currency.equals(Currencies.code(currencyOf(row)));
        String amount = edit.values().getOrDefault(Field.PRICE.key(), "");
        if (price >= 0 && (otherCurrency || !isReadAs(amount, row))) {
            changed.put(
                    price,
                    new MendedCell(
                            columns.name(price),
                            row.row().at(price).text(),
                            amount,
                            !amount.isEmpty(),
                            otherCurrency ? currency : null));
        }
        // A formula's error reads the same whatever the value behind it has become, and a currency's column overrules a
        // cell.
        boolean repeatable = changed.keySet().stream()
                        .noneMatch(column -> row.row().at(column).isBroken())
                && !(otherCurrency && !row.row().at(columns.of(Field.CURRENCY)).isBlank());
        return changed.isEmpty() || !repeatable
                ? Optional.empty()
                : Optional.of(new RowMend(0, edit.sku(), List.copyOf(changed.values())));
    }

    private static boolean isReadAs(String amount, FilledRow row) {
        Cell cell = row.row().at(row.columns().of(Field.PRICE));
        Numeral read = cell.numeral();
        return amount.isEmpty()
                ? cell.isBlankAsNumber()
                : read != null
                        && read.readWith(row.columns().decimalOf(Field.PRICE)).compareTo(new BigDecimal(amount)) == 0;
    }

    /** As the row names it: in its own column, in its price or in the header. Empty for none. */
    public static String currencyOf(FilledRow row) {
        Cell own = row.row().at(row.columns().of(Field.CURRENCY));
        Numeral price = row.row().at(row.columns().of(Field.PRICE)).numeral();
        if (!own.isBlank()) {
            return own.value();
        }
        return price != null && price.currency() != null
                ? price.currency()
                : requireNonNullElse(row.columns().headerCurrency(), "");
    }

    private static boolean fits(RowMend mend, FilledRow row) {
        return mend.cells().stream().allMatch(cell -> {
            int column = columnOf(cell, row);
            return column >= 0 && row.row().at(column).text().equals(cell.found());
        });
    }

    /** Negative unless the header still stands over the price, if it was an amount's, or over any column that is read. */
    private static int columnOf(MendedCell cell, FilledRow row) {
        Columns columns = row.columns();
        Stream<Integer> terms = cell.isAmount()
                ? Stream.empty()
                : ListTerm.ALL.stream().flatMap(term -> columns.table().columnsOf(term).stream());
        return Stream.concat(Stream.of(columns.of(Field.PRICE)), terms)
                .filter(column -> column >= 0 && columns.name(column).equals(cell.header()))
                .findFirst()
                .orElse(-1);
    }

    private static String codeOf(FilledRow row) {
        return row.columns().code(row.row()).value();
    }
}
