package app.lote.model.job.spec;

import app.lote.model.run.Callbacks;
import app.lote.model.run.RetryPolicy;
import app.lote.model.shop.ShopRef;
import app.lote.text.Message;

/** Bring a shop's products into its catalog. */
public record PullSpec(ShopRef shop, RetryPolicy policy, Callbacks callbacks) implements ShopSpec {
    @Override
    public PullSpec with(ShopRef present) {
        return new PullSpec(present, policy, callbacks);
    }

    @Override
    public JobKind kind() {
        return JobKind.PULL;
    }

    @Override
    public Message title() {
        return Message.of("shop.title.pull", shop.name());
    }

    @Override
    public boolean bringsDemoData() {
        return shop.demo();
    }
}
