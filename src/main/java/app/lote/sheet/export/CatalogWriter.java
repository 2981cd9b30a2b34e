package app.lote.sheet.export;

import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Streams products to a file. A fault of the disk is an {@link UncheckedIOException}. */
public interface CatalogWriter extends Closeable {
    /**
     * Starts the file.
     *
     * @param fields those that a shop's file has beside the SKU
     * @param extraHeaders every key of the products' extra columns, for CSV and XLSX
     * @param infoHeaders those of the values that come with each product. A shop's file has none
     * @param locale gives CSV its separator and decimal mark
     */
    static CatalogWriter open(
            ExportFormat format,
            Set<Field> fields,
            List<String> extraHeaders,
            List<String> infoHeaders,
            Locale locale,
            OutputStream out) {
        return switch (format) {
            case CSV ->
                new CsvCatalogWriter(
                        ExportColumns.with(extraHeaders, infoHeaders), new CsvOutput(out, CsvOutput.decimalIn(locale)));
            case XLSX -> new XlsxCatalogWriter(ExportColumns.with(extraHeaders, infoHeaders), locale, out);
            case JSONL -> new JsonLinesWriter(infoHeaders, out);
            case WOOCOMMERCE -> new WooCommerceWriter(fields, out);
        };
    }

    /**
     * Throws a {@code Failure} for what the format cannot hold: nothing is cut to fit.
     *
     * @param info a number, a text or null for each of the info headers
     * @return false if the product was left out, because it lacks one of the fields of a shop's file
     */
    boolean write(Product product, List<@Nullable Object> info);

    /** Finishes the file and flushes it. The stream stays open. */
    @Override
    void close() throws IOException;
}
