package app.lote.sheet.export;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.sheet.row.ExtraColumns;
import app.lote.sheet.row.NonProductRows;
import app.lote.sheet.value.CellWords;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The columns of Lote's own CSV and XLSX: every field, then what is only to be read, then the extra columns. */
record ExportColumns(List<String> headers, List<String> extra) {
    static ExportColumns with(List<String> extra, List<String> info) {
        List<String> headers =
                new ArrayList<>(Field.ALL.stream().map(Field::key).toList());
        headers.addAll(info);
        extra.forEach(name -> headers.add(ExtraColumns.headerFor(name)));
        return new ExportColumns(List.copyOf(headers), List.copyOf(extra));
    }

    /**
     * For each column a {@code BigDecimal}, or guarded text that is empty where the product has no value. The few
     * products that an import would skip as headings or totals are marked so that it does not.
     */
    List<Object> cellsOf(Product product, List<@Nullable Object> info, UnaryOperator<String> guard) {
        List<Object> cells = new ArrayList<>(headers.size());
        int filled = 0;
        for (Field field : Field.ALL) {
            Object value = product.get(field);
            filled += value == null ? 0 : 1;
            cells.add(cellOf(value, guard));
        }
        for (Object value : info) {
            cells.add(cellOf(value, guard));
        }
        for (String name : extra) {
            cells.add(guard.apply(product.extra().getOrDefault(name, "")));
        }
        if (filled == 1) {
            cells.set(Field.ALL.indexOf(Field.PRICE), NonProductRows.NO_PRICE);
        }
        if (CellWords.isTotal(product.sku())) {
            cells.set(Field.ALL.indexOf(Field.SKU), "'" + product.sku());
        }
        return cells;
    }

    private static Object cellOf(@Nullable Object value, UnaryOperator<String> guard) {
        return value instanceof String text ? guard.apply(text) : requireNonNullElse(value, "");
    }
}
