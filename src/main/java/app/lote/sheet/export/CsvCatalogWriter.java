package app.lote.sheet.export;

import app.lote.model.catalog.Product;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A catalog as CSV, in Lote's own layout or a shop's. */
final class CsvCatalogWriter implements CatalogWriter {
    private final ExportColumns columns;
    private final CsvOutput csv;
    private final UnaryOperator<String> guard;

    CsvCatalogWriter(ExportColumns columns, CsvOutput csv, UnaryOperator<String> guard) {
        this.columns = columns;
        this.csv = csv;
        this.guard = guard;
        csv.row(columns.headers().stream().map(guard).toList());
    }

    @Override
    public void write(Product product) {
        List<String> cells = new ArrayList<>();
        for (Object value : columns.cellsOf(product, guard)) {
            cells.add(value instanceof BigDecimal number ? csv.number(number) : value.toString());
        }
        csv.row(cells);
    }

    @Override
    public void close() {
        csv.flush();
    }
}
