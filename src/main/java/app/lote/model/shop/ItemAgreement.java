package app.lote.model.shop;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which of a shop's items a product is, and what the two last agreed on for each field.
 *
 * @param fields without those on which they have never agreed
 */
public record ItemAgreement(String remoteId, Map<ShopField, Agreement> fields) {
    /** If another item has taken the SKU over, what was agreed with the earlier item does not count. */
    public static ItemAgreement to(String remoteId, @Nullable ItemAgreement stored) {
        return stored != null && stored.remoteId.equals(remoteId) ? stored : new ItemAgreement(remoteId, Map.of());
    }

    public Agreement of(ShopField field) {
        return fields.getOrDefault(field, Agreement.NEVER);
    }

    public ItemAgreement with(ShopField field, Agreement agreement) {
        Map<ShopField, Agreement> next = new EnumMap<>(ShopField.class);
        next.putAll(fields);
        next.compute(field, (key, old) -> agreement.equals(Agreement.NEVER) ? null : agreement);
        return new ItemAgreement(remoteId, next);
    }
}
