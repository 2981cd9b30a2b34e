package app.lote.model.source;

import app.lote.text.Message;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A price source's answer for one SKU. */
public sealed interface Quote {
    record Found(BigDecimal price, @Nullable String currency) implements Quote {}

    /** The service does not know the SKU. */
    record Unknown() implements Quote {}

    /** The service works, but gives no price that can be trusted for this SKU. */
    record Unusable(Message why) implements Quote {}
}
