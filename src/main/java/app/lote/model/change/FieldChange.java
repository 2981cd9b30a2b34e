package app.lote.model.change;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One field went from one value to another. Null is no value. */
public record FieldChange(
        FieldKey field, @Nullable Value before, @Nullable Value after) {

    FieldChange reversed() {
        return new FieldChange(field, /* before= */ after, /* after= */ before);
    }

    /** The one among them that changes that field. */
    public static @Nullable FieldChange of(FieldKey field, List<FieldChange> changes) {
        for (FieldChange change : changes) {
            if (change.field.equals(field)) {
                return change;
            }
        }
        return null;
    }
}
