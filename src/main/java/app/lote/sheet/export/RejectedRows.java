package app.lote.sheet.export;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PageRow;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.Table;
import app.lote.model.sheet.TableTerms;
import app.lote.sheet.format.Cell;
import app.lote.sheet.row.Columns;
import app.lote.sheet.row.ExtraColumns;
import app.lote.sheet.row.FilledRow;
import app.lote.sheet.row.FilledRows;
import app.lote.sheet.row.RepeatedCodes;
import app.lote.sheet.row.RowCells;
import app.lote.sheet.value.CellWords;
import app.lote.sheet.value.Numeral;
import app.lote.sheet.value.TextGuard;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the rejected rows of a file as CSV that the user mends and imports, each with its reason in front. The rows keep
 * their own headers where those are enough to read them again. Rows from tables with different headers, and columns that Lote recognised by their cells, get the headers of an export.
 */
public final class RejectedRows {

    private final ImportedFile file;
    private final Layout layout;
    private final CsvOutput csv;
    private final boolean ownHeaders;
    private final @Nullable RepeatedCodes repeats;

    private final Set<String> extraNames = new LinkedHashSet<>();
    private @Nullable ExtraColumns extra;
    private int extraOfTable = -1;
    private int width;

    private RejectedRows(Path file, Layout layout, CsvOutput csv) {
        this.file = new ImportedFile(file, layout);
        this.layout = layout;
        this.csv = csv;
        ownHeaders = !layout.judgedByCells()
                && layout.tables().stream().map(Table::map).distinct().count() == 1;
        repeats = this.file.summedCodes();
        width = layout.headers().size();
    }

    /**
     * Flushes {@code out}, and leaves it open.
     *
     * @param holdsCosts whether the file is a supplier's list. Its amounts are then not headed "price", which a plain
     *     import would save as the selling price
     */
    public static void write(
            Path file,
            Layout layout,
            boolean holdsCosts,
            Iterator<Problem> rejectedInRowOrder,
            Texts texts,
            OutputStream out) {
        CsvOutput csv = new CsvOutput(out, CsvOutput.decimalIn(texts.locale()));
        RejectedRows writer = new RejectedRows(file, layout, csv);
        writer.findColumns();
        writer.writeHeader(texts.get("sheet.rejected.header"), holdsCosts);
        try (FilledRows rows = writer.file.open()) {
            FilledRow row = rows.next();
            while (rejectedInRowOrder.hasNext()) {
                Problem problem = rejectedInRowOrder.next();
                long wanted = problem.place().key();
                while (row != null && row.place().key() < wanted) {
                    row = rows.next();
                }
                if (row != null && row.place().key() == wanted) {
                    writer.writeRow(texts.get(reason(layout, problem)), row);
                    row = rows.next();
                }
            }
        }
        csv.flush();
    }

    private static Message reason(Layout layout, Problem problem) {
        String tab = layout.tabOf(problem.part());
        Integer page = layout.pageOf(problem.row());
        if (page != null) {
            return Message.of("sheet.rejected.reason-on-page", PageRow.rowOf(problem.row()), problem.message(), page);
        }
        return tab == null
                ? Message.of("sheet.rejected.reason", problem.row(), problem.message())
                : Message.of("sheet.rejected.reason-in-sheet", problem.row(), problem.message(), tab);
    }

    /** A workbook's cells past the header need headers in CSV too, or their rows would count as shifted. */
    private void findColumns() {
        if (ownHeaders && layout.separator() != null) {
            return;
        }
        try (FilledRows rows = file.open()) {
            for (FilledRow row = rows.next(); row != null; row = rows.next()) {
                width = Math.max(width, row.row().reach());
                if (!ownHeaders && row.notProduct() == null && row.columns().overflow(row.row()) == 0) {
                    extraNames.addAll(extraOf(row).keySet());
                }
            }
        }
    }

    private Map<String, String> extraOf(FilledRow row) {
        if (extra == null || extraOfTable != row.table()) {
            extra = new ExtraColumns(row.columns());
            extraOfTable = row.table();
        }
        return extra.of(row);
    }

    private void writeHeader(String reason, boolean holdsCosts) {
        List<String> headers = new ArrayList<>();
        if (ownHeaders) {
            Columns columns = new Columns(layout.tables().get(0), layout.separator());
            IntStream.range(columns.first(), width).forEach(column -> headers.add(columns.header(column)));
        } else {
            Field.ALL.forEach(field -> headers.add(holdsCosts && field == Field.PRICE ? "cost" : field.key()));
            extraNames.forEach(name -> headers.add(ExtraColumns.headerFor(name)));
        }
        TableTerms terms = layout.tables().get(0).terms();
        if (ownHeaders && terms != null && terms.currency() != null) {
            csv.row(List.of(terms.currency())); // as the title that named it
        }
        headers.replaceAll(TextGuard::againstFormulasAndNumbers);
        headers.add(0, reason);
        csv.row(headers);
    }

    private void writeRow(String reason, FilledRow filled) {
        List<String> cells = new ArrayList<>(List.of(reason));
        Columns columns = filled.columns();
        if (ownHeaders) {
            for (int column = columns.first();
                    column < Math.max(width, filled.row().reach());
                    column++) {
                cells.add(spell(filled, column));
            }
        } else {
            Field.ALL.forEach(field -> cells.add(spell(filled, field)));
            Map<String, String> values = extraOf(filled);
            extraNames.forEach(name -> cells.add(TextGuard.againstFormulasAndNumbers(values.getOrDefault(name, ""))));
            // A shifted row keeps the cells that ran over, and so stays rejected until it is mended.
            int reach = filled.row().reach();
            IntStream.range(reach - columns.overflow(filled.row()), reach)
                    .forEach(column -> cells.add(guarded(filled.row().at(column))));
        }
        csv.row(cells);
    }

    private String spell(FilledRow filled, Field field) {
        Columns columns = filled.columns();
        if (field == Field.SKU) {
            return guarded(columns.code(filled.row()));
        }
        String text = columns.of(field) < 0 ? "" : spell(filled, columns.of(field));
        Numeral price = filled.row().at(columns.of(Field.PRICE)).numeral();
        boolean byHeader = field == Field.CURRENCY && text.isEmpty() && (price == null || price.currency() == null);
        return byHeader ? requireNonNullElse(columns.headerCurrency(), "") : text;
    }

    /** Numbers are rewritten to have one reading, because the rows that showed their decimal mark are not in this file. */
    private String spell(FilledRow filled, int column) {
        Columns columns = filled.columns();
        Cell cell = filled.row().at(column);
        int shift = columns.overflow(filled.row());
        if (repeats != null && column == columns.of(Field.STOCK) && shift == 0) {
            cell = repeats.stockToCarry(columns.code(filled.row()).value(), cell);
        }
        for (Field field : List.of(Field.PRICE, Field.STOCK)) {
            int home = columns.of(field);
            boolean there = home >= 0 && column >= home && column <= home + shift;
            Numeral numeral = !there ? null : field == Field.STOCK ? RowCells.stockIn(cell) : cell.numeral();
            // In a shifted row any of those cells may be the number, so only ambiguous numbers are rewritten.
            if (numeral != null && (shift == 0 || numeral.ambiguous())) {
                String number = csv.number(numeral.readWith(columns.decimalOf(field)));
                return numeral.currency() == null ? number : numeral.currency() + " " + number;
            }
        }
        String code = column == columns.of(Field.SKU) ? TextGuard.forCode(cell.value()) : "";
        return code.startsWith("'") ? code : guarded(cell);
    }

    private static String guarded(Cell cell) {
        String text = TextGuard.againstFormulasAndNumbers(cell.value());
        return CellWords.isTotal(text) ? cell.text() : text;
    }
}
