package app.lote.model.change;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one row of a job did to one entity. The journal is a list of these.
 *
 * @param name the product's name after a change, for reports
 * @param given the fields that the row set or found already so. No older job may overwrite them, and no undo of an
 *     earlier job takes them back
 */
public record JournalEntry(
        RowPlace place,
        long entity,
        String sku,
        @Nullable String name,
        List<FieldKey> given,
        List<FieldChange> changes) {

    public @Nullable FieldChange changeOf(FieldKey field) {
        for (FieldChange change : changes) {
            if (change.field().equals(field)) {
                return change;
            }
        }
        return null;
    }

    public RowChange.Kind kind() {
        FieldChange existence = changeOf(FieldKey.EXISTS);
        if (existence != null) {
            return existence.after() != null ? RowChange.Kind.CREATED : RowChange.Kind.DELETED;
        }
        return changes.isEmpty() ? RowChange.Kind.UNCHANGED : RowChange.Kind.UPDATED;
    }

    /** As a report shows it: the products hold their SKU, their name and what changed. */
    public RowChange asRowChange() {
        ProductState labelled =
                new ProductState(Product.builder(sku).set(Field.NAME, name).build(), true, false);
        ProductState after = labelled.with(changes);
        ProductState before =
                after.with(changes.stream().map(FieldChange::reversed).toList());
        return new RowChange(
                place.part(),
                place.row(),
                before.exists() ? before.product() : null,
                after.product(),
                !after.exists(),
                before.locked() == after.locked() ? null : after.locked());
    }
}
