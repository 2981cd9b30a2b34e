package app.lote.model.job.spec;

import app.lote.model.supplier.SupplierRef;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Work out again the products that a supplier has offers for, by the rules as they are now.
 *
 * @param retry null unless it accepts changes that its parent held
 */
public record RepriceSpec(SupplierRef supplier, boolean dryRun, ImportSpec.@Nullable Retry retry) implements JobSpec {
    @Override
    public JobKind kind() {
        return JobKind.REPRICE;
    }

    @Override
    public Message title() {
        return Message.of("supplier.title.reprice", supplier.name());
    }

    @Override
    public boolean isDryRun() {
        return dryRun;
    }

    @Override
    public boolean isRetry() {
        return retry != null;
    }
}
