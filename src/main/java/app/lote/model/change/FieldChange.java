package app.lote.model.change;

import org.jspecify.annotations.Nullable;

/** One field went from one value to another. Null is no value. */
public record FieldChange(
        FieldKey field, @Nullable Value before, @Nullable Value after) {

    FieldChange reversed() {
        return new FieldChange(field, /* before= */ after, /* after= */ before);
    }
}
