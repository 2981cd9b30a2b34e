package app.lote.model.catalog;

import app.lote.support.Keyed;
import java.util.List;
import java.util.Set;

/** The kinds of file that Lote writes a catalog to. */
public enum ExportFormat implements Keyed {
    CSV,
    XLSX,
    JSONL,
    WOOCOMMERCE;

    /** The fields that a shop's file can have beside the SKU. A shop has one currency, and no column for it. */
    public static final List<Field> SHOP_FIELDS = Field.ALL.stream()
            .filter(field -> field != Field.SKU && field != Field.CURRENCY)
            .toList();

    public static final Set<Field> DEFAULT_SHOP_FIELDS = Set.of(Field.PRICE);

    public String extension() {
        return (this == WOOCOMMERCE ? CSV : this).key();
    }
}
