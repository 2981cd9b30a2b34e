package app.lote.model.job.spec;

import app.lote.model.run.Callbacks;
import app.lote.model.run.RetryPolicy;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.ShopRef;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Send a catalog's prices and stock to its shop. With a parent, it either applies that dry run or retries that publish.
 *
 * @param ticked the rows of the parent dry run that the user has chosen, as {@code ShopCodec} writes a set of fields; null
 *     for all that the dry run would have sent
 * @param retry null unless it takes up what an earlier publish left
 */
public record PublishSpec(
        ShopRef shop, PublishOptions options, @Nullable String ticked, ImportSpec.@Nullable Retry retry)
        implements ShopSpec {
    @Override
    public PublishSpec with(ShopRef present) {
        return new PublishSpec(present, options, ticked, retry);
    }

    @Override
    public JobKind kind() {
        return JobKind.PUBLISH;
    }

    @Override
    public Message title() {
        return Message.of("shop.title.publish", shop.name());
    }

    @Override
    public RetryPolicy policy() {
        return options.policy();
    }

    @Override
    public Callbacks callbacks() {
        return isDryRun() ? Callbacks.NONE : options.callbacks();
    }

    @Override
    public boolean isDryRun() {
        return options.dryRun();
    }

    @Override
    public boolean isRetry() {
        return retry != null;
    }

    @Override
    public boolean changesShop() {
        return true;
    }

    @Override
    public boolean canRetryRows() {
        return true;
    }
}
