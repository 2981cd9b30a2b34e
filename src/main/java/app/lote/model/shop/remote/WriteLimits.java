package app.lote.model.shop.remote;

/**
 * How writes group into a shop's bulk calls.
 *
 * @param onlySiblings whether the items of one call must all have the same parent, or all have none
 * @param comparesStock whether the shop checks {@link ItemWrite#expectedStock}
 */
public record WriteLimits(int itemsPerCall, int callsAtOnce, boolean onlySiblings, boolean comparesStock) {
    /** Items may share a call if this is the same for them. */
    public String groupOf(ItemRef item) {
        return onlySiblings && item.parent() != null ? item.parent() : "";
    }
}
