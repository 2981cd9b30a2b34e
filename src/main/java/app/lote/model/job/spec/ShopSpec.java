package app.lote.model.job.spec;

import app.lote.model.shop.ShopRef;
import java.util.Set;

/** A job that works with one of the user's shops. */
public sealed interface ShopSpec extends JobSpec permits PullSpec, PublishSpec {
    ShopRef shop();

    /** The same job, with the shop as it is saved now. */
    ShopSpec with(ShopRef present);

    @Override
    default Set<String> secretVariables() {
        return shop().secretVariables();
    }
}
