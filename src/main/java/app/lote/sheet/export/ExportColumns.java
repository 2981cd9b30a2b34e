package app.lote.sheet.export;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.row.ExtraColumns;
import app.lote.sheet.row.NonProducts;
import app.lote.sheet.value.WordLists;
import app.lote.support.Keyed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The columns of an exported table.
 *
 * @param own whether it is Lote's own layout, which marks the few products that an import would otherwise skip
 */
record ExportColumns(List<String> headers, List<Field> fields, List<String> extra, boolean own) {
    static ExportColumns own(List<String> extra) {
        List<Field> fields = List.of(Field.values());
        List<String> headers = Stream.concat(
                        fields.stream().map(Field::key), extra.stream().map(ExtraColumns::headerFor))
                .toList();
        return new ExportColumns(headers, fields, List.copyOf(extra), true);
    }

    /** Extra columns stay out: a shop would act on another system's {@code ID} or {@code Type}. */
    static ExportColumns forShop(String resource) {
        WordLists layout = new WordLists(resource);
        List<String> keys = layout.get("columns");
        return new ExportColumns(
                keys.stream().map(key -> layout.get(key).get(0)).toList(),
                keys.stream()
                        .map(key -> Keyed.find(Field.class, key).orElseThrow())
                        .toList(),
                List.of(),
                false);
    }

    /** For each column a {@link BigDecimal}, or guarded text that is empty where the product has no value. */
    List<Object> cellsOf(Product product, UnaryOperator<String> guard) {
        List<Object> cells = new ArrayList<>(headers.size());
        int filled = 0;
        for (Field field : fields) {
            Object value = product.get(field);
            filled += value == null ? 0 : 1;
            cells.add(value instanceof String text ? guard.apply(text) : requireNonNullElse(value, ""));
        }
        for (String name : extra) {
            cells.add(guard.apply(product.extra().getOrDefault(name, "")));
        }
        if (own && filled == 1) {
            cells.set(fields.indexOf(Field.PRICE), NonProducts.NO_PRICE);
        }
        if (own && Spellings.isTotal(product.sku())) {
            cells.set(fields.indexOf(Field.SKU), "'" + product.sku());
        }
        return cells;
    }
}
