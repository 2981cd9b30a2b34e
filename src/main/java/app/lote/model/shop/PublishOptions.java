package app.lote.model.shop;

import app.lote.model.importing.SaveOptions;
import app.lote.model.job.spec.Callbacks;
import app.lote.model.job.spec.RetryPolicy;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What a publish is asked to do.
 *
 * @param only null for both prices and stock
 * @param maxChange in percent; a price that would move further, or to zero, is held
 * @param supplier limits it to that supplier's products, as they are when it runs; null for the whole catalog
 */
public record PublishOptions(
        @Nullable ShopField only,
        BigDecimal maxChange,
        boolean dryRun,
        @Nullable String supplier,
        RetryPolicy policy,
        Callbacks callbacks) {
    public static final PublishOptions DEFAULT =
            new PublishOptions(null, BigDecimal.valueOf(50), false, null, RetryPolicy.DEFAULT, Callbacks.NONE);

    public PublishOptions {
        SaveOptions.DEFAULT.withLimit(maxChange); // refuses what an import would refuse
    }

    public PublishOptions asDryRun(boolean value) {
        return new PublishOptions(only, maxChange, value, supplier, policy, callbacks);
    }

    public PublishOptions forSupplier(String name) {
        return new PublishOptions(only, maxChange, dryRun, name, policy, callbacks);
    }

    public PublishOptions with(Callbacks other) {
        return new PublishOptions(only, maxChange, dryRun, supplier, policy, other);
    }

    public boolean covers(ShopField field) {
        return only == null || only == field;
    }
}
