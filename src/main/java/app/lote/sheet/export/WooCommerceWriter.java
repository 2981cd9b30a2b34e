package app.lote.sheet.export;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.DecimalMark;
import app.lote.sheet.value.WordLists;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A catalog as CSV for WooCommerce's importer. That importer takes a blank cell as "erase this", so a product that lacks
 * one of the fields is left out. So are extra columns: a shop would act on another system's {@code ID} or {@code Type}.
 */
final class WooCommerceWriter implements CatalogWriter {
    private static final Pattern BARE_COMMA = Pattern.compile("(?<!\\\\),");
    /** Has none of the marks that a formula needs to call anything. */
    private static final Pattern HARMLESS_CODE = Pattern.compile("[-+@][-\\w./]*");

    private final List<Field> fields;
    private final CsvOutput csv;

    WooCommerceWriter(Set<Field> chosen, OutputStream out) {
        fields = Field.ALL.stream()
                .filter(field -> field == Field.SKU || chosen.contains(field))
                .toList();
        WordLists headers = new WordLists("woocommerce.properties");
        csv = new CsvOutput(out, DecimalMark.POINT);
        csv.row(fields.stream().map(field -> headers.get(field.key()).get(0)).toList());
    }

    @Override
    public boolean write(Product product, List<@Nullable Object> info) {
        List<String> cells = new ArrayList<>(fields.size());
        for (Field field : fields) {
            Object value = product.get(field);
            if (value == null || (value instanceof String text && text.isBlank())) {
                return false;
            }
            cells.add(value instanceof BigDecimal number ? csv.number(number) : spelled(field, (String) value));
        }
        csv.row(cells);
        return true;
    }

    /**
     * The importer splits a category or a brand at a bare comma. It keeps the apostrophe that would guard a formula in
     * Excel, and then finds no such SKU, so the guard here is a space, which it trims.
     */
    private static String spelled(Field field, String text) {
        boolean list = field == Field.CATEGORY || field == Field.BRAND;
        String escaped = list ? BARE_COMMA.matcher(text).replaceAll("\\\\,") : text;
        boolean guarded = "=+-@".indexOf(text.charAt(0)) >= 0
                && !(field == Field.SKU && HARMLESS_CODE.matcher(text).matches());
        return guarded ? " " + escaped : escaped;
    }

    @Override
    public void close() {
        csv.flush();
    }
}
