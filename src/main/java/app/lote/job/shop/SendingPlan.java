package app.lote.job.shop;

import app.lote.model.change.FieldChange;
import app.lote.model.shop.Decision;
import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.remote.ShopItem;
import app.lote.store.change.OpenBatch;
import app.lote.store.shop.ProductAgreement;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a publish, or its undo, wants of each product. {@link ShopSender} does the sending. */
interface SendingPlan {
    /** Saves what the item says about the product before anything is decided, and returns the product as it then is. */
    default ProductAgreement learn(OpenBatch batch, ProductAgreement product, ShopItem item) {
        return product;
    }

    /**
     * Decides about one field, for which this job has sent nothing yet.
     *
     * @param item null if the shop has none for the product
     */
    Decision decide(OpenBatch batch, ProductAgreement product, ShopField field, @Nullable ShopItem item);

    /** Decides about a write of this job of which nobody can tell whether it arrived. It is never sent again. */
    Decision afterUnknownArrival(ProductAgreement product, FieldWrite write, @Nullable ShopItem item);

    /**
     * Counts and reports a product that has nothing more to be sent.
     *
     * @param changes what this job has changed in the shop or, in a dry run, would change
     */
    void finish(
            OpenBatch batch, ProductAgreement product, Map<ShopField, Decision> decisions, List<FieldChange> changes);
}
