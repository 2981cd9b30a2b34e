package app.lote.sheet.export;

import app.lote.model.catalog.Product;
import app.lote.sheet.value.TextGuard;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A catalog as CSV that Excel opens and Lote reads back. */
final class CsvCatalogWriter implements CatalogWriter {
    private final ExportColumns columns;
    private final CsvOutput csv;

    CsvCatalogWriter(ExportColumns columns, CsvOutput csv) {
        this.columns = columns;
        this.csv = csv;
        csv.row(columns.headers().stream()
                .map(TextGuard::againstFormulasAndNumbers)
                .toList());
    }

    @Override
    public boolean write(Product product, List<@Nullable Object> info) {
        List<String> cells = new ArrayList<>(columns.headers().size());
        for (Object value : columns.cellsOf(product, info, TextGuard::againstFormulasAndNumbers)) {
            cells.add(value instanceof BigDecimal number ? csv.number(number) : value.toString());
        }
        if (cells.get(0).equals(product.sku())) {
            cells.set(0, TextGuard.forCode(product.sku()));
        }
        csv.row(cells);
        return true;
    }

    @Override
    public void close() {
        csv.flush();
    }
}
