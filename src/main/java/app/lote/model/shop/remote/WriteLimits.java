package app.lote.model.shop.remote;

import java.util.Set;

/** How writes group into a shop's bulk calls, and what those can do. */
public record WriteLimits(int itemsPerCall, int callsAtOnce, Set<Trait> traits) {
    public enum Trait {
        /** The items of one call must all have the same parent, or all have none. */
        ONLY_SIBLINGS,
        /** The shop checks {@link ItemWrite#expectedStock}. */
        COMPARES_STOCK
    }

    public WriteLimits(int itemsPerCall, int callsAtOnce, Trait... traits) {
        this(itemsPerCall, callsAtOnce, Set.of(traits));
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Items may share a call if this is the same for them. */
    public String groupOf(ItemRef item) {
        return has(Trait.ONLY_SIBLINGS) && item.parent() != null ? item.parent() : "";
    }
}
