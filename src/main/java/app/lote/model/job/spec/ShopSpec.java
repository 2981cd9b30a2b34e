package app.lote.model.job.spec;

import app.lote.model.shop.ShopRef;
import app.lote.text.Message;
import java.util.Set;

/** A job that works with one of the user's shops. */
public sealed interface ShopSpec extends JobSpec permits PullSpec, PublishSpec {
    @Override
    ShopRef shop();

    @Override
    default boolean hasRows() {
        return true;
    }

    @Override
    default Message priceSource(boolean lookedUp) {
        return Message.of("core.text", shop().name());
    }

    @Override
    default Set<String> secretVariables() {
        return shop().secretVariables();
    }
}
