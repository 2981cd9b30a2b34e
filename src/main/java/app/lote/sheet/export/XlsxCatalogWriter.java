package app.lote.sheet.export;

import app.lote.model.catalog.Product;
import app.lote.model.sheet.DecimalMark;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.Numeral;
import app.lote.sheet.value.TextGuard;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** A catalog as an Excel workbook. Text is written into its cell, since a shared table would grow in memory. */
final class XlsxCatalogWriter implements CatalogWriter {
    private static final int EXCEL_CELL_LENGTH = 32_767;
    private static final int EXCEL_DIGITS = 15;
    private static final int CELLS_PER_FLUSH = 5_000;
    private static final int COLUMN_WIDTH = 18;
    /** Excel reads {@code _x0041_} as {@code A}, unless the underscore is spelled that way too. */
    private static final Pattern ESCAPE_LIKE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private final ExportColumns columns;
    private final OutputStream out;
    private final Workbook workbook;
    private final Worksheet sheet;
    private final int rowsPerFlush;
    private int row;

    XlsxCatalogWriter(ExportColumns columns, Locale locale, OutputStream out) {
        List<String> headers = columns.headers();
        if (headers.size() > Worksheet.MAX_COLS) {
            throw Failure.of(Reason.TOO_LARGE, "sheet.export.columns", Worksheet.MAX_COLS);
        }
        this.columns = columns;
        this.out = new BufferedOutputStream(out, 1 << 16);
        rowsPerFlush = Math.max(1, CELLS_PER_FLUSH / headers.size());
        workbook = new Workbook(CloseShieldOutputStream.wrap(this.out), "Lote", null);
        workbook.setCompressionLevel(Deflater.BEST_SPEED);
        sheet = workbook.newWorksheet(Texts.forTerminal(locale).get("sheet.export.sheet-name"));
        sheet.freezePane(0, 1);
        for (int column = 0; column < headers.size(); column++) {
            sheet.width(column, COLUMN_WIDTH);
            text(column, TextGuard.forWorkbook(headers.get(column)), headers.get(column));
            sheet.style(0, column).bold().set();
        }
    }

    @Override
    public boolean write(Product product, List<@Nullable Object> info) {
        if (row + 1 == Worksheet.MAX_ROWS) {
            throw Failure.of(Reason.TOO_LARGE, "sheet.export.rows", row);
        }
        row++;
        List<Object> cells = columns.cellsOf(product, info, TextGuard::forWorkbook);
        for (int column = 0; column < cells.size(); column++) {
            if (!(cells.get(column) instanceof BigDecimal number)) {
                text(column, cells.get(column).toString(), product.sku());
            } else if (number.precision() > EXCEL_DIGITS) {
                text(column, Numeral.spell(number, DecimalMark.POINT), product.sku());
            } else {
                sheet.value(row, column, number.setScale(Math.max(0, number.scale())));
            }
        }
        if (row % rowsPerFlush == 0) {
            try {
                sheet.flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return true;
    }

    private void text(int column, String text, String owner) {
        if (text.length() > EXCEL_CELL_LENGTH) {
            throw Failure.of(
                    Reason.TOO_LARGE,
                    "sheet.export.cell",
                    CleanText.excerpt(owner),
                    CleanText.excerpt(columns.headers().get(column)),
                    EXCEL_CELL_LENGTH);
        }
        if (!text.isEmpty()) {
            sheet.inlineString(
                    row, column, text.contains("_x") ? ESCAPE_LIKE.matcher(text).replaceAll("_x005F_") : text);
        }
    }

    @Override
    public void close() throws IOException {
        workbook.finish();
        out.flush();
    }
}
