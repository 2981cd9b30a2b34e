package app.lote.model.job.spec;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.SupplierRef;
import app.lote.support.Keyed;
import app.lote.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Change some of a supplier's offers by hand.
 *
 * @param codes the supplier's codes; none to withdraw, which takes all that the parent job's list left out
 * @param sku the product to tie to
 * @param units how many of the offer's units make that product, as typed; null for one
 */
public record OffersSpec(
        SupplierRef supplier,
        Action action,
        List<String> codes,
        @Nullable String sku,
        @Nullable String units) implements JobSpec {

    public enum Action implements Keyed {
        TIE,
        UNTIE,
        /** As new products, under the supplier's codes. */
        ADD,
        WITHDRAW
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
                requireNonNullElse(sku, ""));
    }
}
