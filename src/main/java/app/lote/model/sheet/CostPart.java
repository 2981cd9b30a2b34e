package app.lote.model.sheet;

import java.util.EnumSet;
import java.util.Set;

/** A step from a listed cost to a unit's full cost, which some costs allow for already. A new one goes last. */
@SuppressWarnings("EnumOrdinal") // a part's place is part of the stored format
public enum CostPart {
    PACK,
    DISCOUNT,
    TAX,
    /** The one in the supplier's rules, as is the freight. */
    RULES_DISCOUNT,
    RULES_FREIGHT;

    /** Only for a term that {@link ListTerm#changesCost changes the cost}. */
    public static CostPart of(ListTerm term) {
        return valueOf(term.name());
    }

    public static int toBits(Set<CostPart> parts) {
        return parts.stream().mapToInt(part -> 1 << part.ordinal()).sum();
    }

    public static Set<CostPart> ofBits(int bits) {
        Set<CostPart> parts = EnumSet.allOf(CostPart.class);
        parts.removeIf(part -> (bits & 1 << part.ordinal()) == 0);
        return parts;
    }
}
