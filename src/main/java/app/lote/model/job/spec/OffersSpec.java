package app.lote.model.job.spec;

import app.lote.model.catalog.SupplierRef;
import app.lote.support.Keyed;
import app.lote.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Change some of a supplier's offers by hand.
 *
 * @param codes the supplier's codes; none to withdraw, which takes all that the parent job's list left out
 * @param skus for a tie, the product of each code; otherwise none
 * @param units how many of an offer's units make its product, as typed; null leaves those of a tie that stands
 */
public record OffersSpec(
        SupplierRef supplier,
        Action action,
        List<String> codes,
        List<String> skus,
        @Nullable String units) implements JobSpec {

    public enum Action implements Keyed {
        TIE,
        UNTIE,
        /** As new products, under the supplier's codes. */
        ADD,
        WITHDRAW,
        IGNORE,
        UNIGNORE
    }

    /** For all but a tie. */
    public static OffersSpec of(SupplierRef supplier, Action action, List<String> codes) {
        return new OffersSpec(supplier, action, codes.stream().distinct().toList(), List.of(), null);
    }

    @Override
    public JobKind kind() {
        return JobKind.OFFERS;
    }

    @Override
    public Message title() {
        return Message.of(
                "supplier.title." + action.key(),
                supplier.name(),
                codes.size(),
                codes.isEmpty() ? "" : codes.get(0),
                skus.isEmpty() ? "" : skus.get(0));
    }
}
