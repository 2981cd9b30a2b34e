package app.lote.model.job.spec;

import app.lote.support.Keyed;
import app.lote.text.Message;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One change to any number of a catalog's products.
 *
 * @param category the one to set; null clears it, and is what any other action has
 * @param products their numbers, as a Roaring bitmap in Base64. Every list of jobs reads the spec, so it has to be small
 * @param dryRun whether it is only worked out in memory, to say what it would do
 */
public record BulkEdit(Action action, @Nullable String category, int count, String products, boolean dryRun) {
    public enum Action implements Keyed {
        LOCK,
        UNLOCK,
        CATEGORY,
        /** Ends a lock, a chosen price and a dismissal, so that the suppliers' rules set the price. */
        RULES
    }

    /** The key of the texts about it. */
    public String wording() {
        return action == Action.CATEGORY && category == null ? "no-category" : action.key();
    }

    public Message title() {
        return Message.of("product.title." + wording(), count, Objects.toString(category, ""));
    }
}
