package app.lote.model.job.spec;

import app.lote.model.catalog.SupplierRef;
import app.lote.text.Message;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Accept or dismiss the prices and stock that the parent job has held.
 *
 * @param skus empty for all
 */
public record DecisionSpec(@Nullable SupplierRef supplier, boolean accepts, Set<String> skus) implements JobSpec {
    @Override
    public JobKind kind() {
        return JobKind.DECISION;
    }

    @Override
    public Message title() {
        return Message.of(accepts ? "supplier.title.accept" : "supplier.title.dismiss");
    }

    @Override
    public boolean isRetry() {
        return true;
    }
}
