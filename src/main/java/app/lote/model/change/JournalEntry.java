package app.lote.model.change;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import app.lote.model.sheet.RowPlace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one row of a job did to one entity. The journal is a list of these.
 *
 * @param name the product's name after a change, for reports
 * @param given the facts that the row set or found already so. No older job may overwrite them, and no undo of an
 *     earlier job takes them back
 * @param changes the facts that changed, which an undo takes back
 * @param derived null unless the product has offers: then how its price and its stock changed as a result. A price that
 *     was held stands here unchanged, so that an undo knows the price from before the job. For reports, it also
 *     has the product's {@link FieldKey#MARGIN margin}, or the cost of one unit of an offer that is sold by the pack
 */
public record JournalEntry(
        RowPlace place,
        long entity,
        String sku,
        @Nullable String name,
        List<FieldKey> given,
        List<FieldChange> changes,
        @Nullable List<FieldChange> derived) {
    public JournalEntry(
            RowPlace place,
            long entity,
            String sku,
            @Nullable String name,
            List<FieldKey> given,
            List<FieldChange> changes) {
        this(place, entity, sku, name, given, changes, null);
    }

    public @Nullable FieldChange changeOf(FieldKey field) {
        return FieldChange.of(field, changes);
    }

    /**
     * Whether reports show it: they tell of products and of a catalog's name, and not of offers or rules. Nor do they
     * tell of the sales that a publish has noted on its way, which belong to no row.
     */
    public boolean isVisible() {
        boolean notedSales = place.equals(RowPlace.NONE) && given.contains(FieldKey.SOLD);
        return !notedSales
                && !Entity.isOffer(entity)
                && (Entity.number(entity) > 0 || !given.contains(FieldKey.CURRENCY));
    }

    /** The changes as a user sees them on the product. */
    public List<FieldChange> visibleChanges() {
        List<FieldChange> visible = new ArrayList<>(changes.size());
        for (FieldChange change : changes) {
            if (change.field().isVisible()
                    && (derived == null || !change.field().isDerivable())) {
                visible.add(change);
            }
        }
        for (FieldChange change : requireNonNullElse(derived, List.<FieldChange>of())) {
            if (change.field().isVisible() && !Objects.equals(change.before(), change.after())) {
                visible.add(change);
            }
        }
        return visible;
    }

    public RowChange.Kind kind() {
        FieldChange existence = changeOf(FieldKey.EXISTS);
        if (existence != null) {
            return existence.after() != null ? RowChange.Kind.CREATED : RowChange.Kind.DELETED;
        }
        return visibleChanges().isEmpty() ? RowChange.Kind.UNCHANGED : RowChange.Kind.UPDATED;
    }

    /** As a report shows it: the products hold their SKU, their name and what changed. */
    public RowChange asRowChange() {
        List<FieldChange> visible = visibleChanges();
        ProductState labelled =
                new ProductState(Product.builder(sku).set(Field.NAME, name).build(), true, false);
        ProductState after = labelled.with(visible);
        ProductState before =
                after.with(visible.stream().map(FieldChange::reversed).toList());
        return new RowChange(
                place.part(),
                place.row(),
                before.exists() ? before.product() : null,
                after.product(),
                !after.exists(),
                before.locked() == after.locked() ? null : after.locked());
    }
}
