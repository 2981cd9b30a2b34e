package app.lote.model.shop;

import app.lote.model.importing.SaveOptions;
import app.lote.model.run.Callbacks;
import app.lote.model.run.RetryPolicy;
import app.lote.support.Keyed;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** What a publish is asked to do. */
public record PublishOptions(Scope scope, boolean dryRun, RetryPolicy policy, Callbacks callbacks) {
    public static final PublishOptions DEFAULT =
            new PublishOptions(Scope.DEFAULT, false, RetryPolicy.DEFAULT, Callbacks.NONE);
    public static final PublishOptions DRY_RUN =
            new PublishOptions(Scope.DEFAULT, true, RetryPolicy.DEFAULT, Callbacks.NONE);

    /** The choices of {@code --only}. A stock status goes with the stock. */
    public enum Only implements Keyed {
        PRICE,
        STOCK
    }

    /**
     * What it may send.
     *
     * @param only null for both prices and stock
     * @param maxChange in percent; a price that would move further, or to zero, is held
     * @param supplier limits it to that supplier's products, as they are when it runs; null for the whole catalog
     */
    public record Scope(
            @Nullable Only only,
            BigDecimal maxChange,
            @Nullable String supplier) {
        public static final Scope DEFAULT = new Scope(null, BigDecimal.valueOf(50), null);

        public Scope {
            SaveOptions.DEFAULT.withLimit(maxChange); // refuses what an import would refuse
        }

        public boolean covers(ShopField field) {
            return only == null || (only == Only.PRICE) == (field.source() == ShopField.PRICE);
        }
    }

    /** The publish that follows a supplier's list. */
    public static PublishOptions ofSupplier(String name, Callbacks callbacks) {
        return new PublishOptions(
                new Scope(null, Scope.DEFAULT.maxChange(), name), false, RetryPolicy.DEFAULT, callbacks);
    }
}
