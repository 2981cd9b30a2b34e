package app.lote.sheet.export;

import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.DecimalMark;
import app.lote.sheet.value.TextGuard;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;

/** Streams products to a file. A fault of the disk is an {@link UncheckedIOException}. */
public interface CatalogWriter extends Closeable {
    /**
     * Starts the file.
     *
     * @param extraHeaders every key of the products' extra columns; JSON Lines needs none
     * @param locale gives CSV its separator and decimal mark
     */
    static CatalogWriter open(ExportFormat format, List<String> extraHeaders, Locale locale, OutputStream out) {
        try {
            return switch (format) {
                case CSV ->
                    new CsvCatalogWriter(
                            ExportColumns.own(extraHeaders),
                            new CsvOutput(out, CsvOutput.decimalIn(locale)),
                            TextGuard::againstFormulasAndNumbers);
                case WOOCOMMERCE ->
                    new CsvCatalogWriter(
                            ExportColumns.forShop("woocommerce.properties"),
                            new CsvOutput(out, DecimalMark.POINT),
                            TextGuard::againstFormulas);
                case XLSX -> new XlsxCatalogWriter(ExportColumns.own(extraHeaders), locale, out);
                case JSONL -> new JsonLinesWriter(out);
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Throws {@link Failure} for what the format cannot hold: nothing is cut to fit. */
    void write(Product product);

    /** Finishes the file and flushes it. The stream stays open. */
    @Override
    void close() throws IOException;
}
