package app.lote.sheet.export;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.SheetFormat;
import app.lote.sheet.Sheets;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.row.Columns;
import app.lote.sheet.row.RowReader;
import app.lote.sheet.row.SheetTable;
import app.lote.sheet.value.Numeral;
import app.lote.sheet.value.TextGuard;
import app.lote.text.Texts;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Writes the rejected rows of a file as CSV that the user mends and imports, each with its reason in front. */
public final class RejectedRows {
    private static final List<Field> NUMBERS = List.of(Field.PRICE, Field.STOCK);

    private final Columns columns;
    private final CsvOutput csv;
    private final int width;

    private RejectedRows(Layout layout, CsvOutput csv, int width) {
        this.columns = new Columns(layout);
        this.csv = csv;
        this.width = width;
    }

    /** Flushes {@code out}, and leaves it open. */
    public static void write(
            Path file, Layout layout, Iterator<Problem> rejectedInRowOrder, Texts texts, OutputStream out) {
        CsvOutput csv = new CsvOutput(out, CsvOutput.decimalIn(texts.locale()));
        RejectedRows rows = new RejectedRows(layout, csv, widthOf(file, layout));
        rows.writeHeader(texts.get("sheet.rejected.header"), layout.headers());
        try (RowReader reader = Sheets.open(file, layout, PriceUse.IGNORED)) {
            RawRow row = reader.nextRaw();
            while (rejectedInRowOrder.hasNext()) {
                Problem problem = rejectedInRowOrder.next();
                while (row != null && row.number() < problem.row()) {
                    row = reader.nextRaw();
                }
                if (row != null && row.number() == problem.row()) {
                    rows.writeRow(texts.get("sheet.rejected.reason", problem.row(), problem.message()), row);
                    row = reader.nextRaw();
                }
            }
        }
        csv.flush();
    }

    /** A workbook's cells past the header need empty headers in CSV, or their rows would count as shifted. */
    private static int widthOf(Path file, Layout layout) {
        int width = layout.headers().size();
        if (layout.format() != SheetFormat.CSV) {
            try (SheetTable table = SheetTable.open(file, layout, ReadHeartbeat.unheard())) {
                for (RawRow row = table.next(); row != null; row = table.next()) {
                    width = Math.max(width, row.reach());
                }
            }
        }
        return width;
    }

    private void writeHeader(String reason, List<String> headers) {
        List<String> cells = new ArrayList<>(List.of(reason));
        for (int column = columns.first(); column < width; column++) {
            cells.add(column < headers.size() ? TextGuard.againstFormulasAndNumbers(headers.get(column)) : "");
        }
        csv.row(cells);
    }

    private void writeRow(String reason, RawRow row) {
        List<String> cells = new ArrayList<>(List.of(reason));
        for (int column = columns.first(); column < Math.max(width, row.reach()); column++) {
            cells.add(spell(row, column));
        }
        csv.row(cells);
    }

    /** Numbers are spelled anew, since the rows that showed how to read them stay behind. */
    private String spell(RawRow row, int column) {
        Cell cell = row.at(column);
        int shift = columns.overflow(row);
        for (Field field : NUMBERS) {
            int home = columns.of(field);
            Numeral numeral = home >= 0 && column >= home && column <= home + shift ? cell.numeral() : null;
            // In a shifted row any of those cells may be the number, so only what could be misread is touched.
            if (numeral != null && (shift == 0 || numeral.ambiguous())) {
                String number = csv.number(numeral.readWith(columns.decimalOf(field)));
                return numeral.currency() == null ? number : numeral.currency() + " " + number;
            }
        }
        String text = TextGuard.againstFormulasAndNumbers(cell.value());
        return Spellings.isTotal(text) ? cell.text() : text;
    }
}
