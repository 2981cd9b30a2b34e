package app.lote.model.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.support.Keyed;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a product is bought, and why its price is what it is.
 *
 * @param best the offer that sets its price or, if none does, the cheapest; null if none has a cost
 */
public record Sourcing(
        ProductState product, List<Offer> offers, @Nullable Quotation best) {
    public static Sourcing none(Product product) {
        return new Sourcing(new ProductState(product, true, false), List.of(), null);
    }

    /** Why the price is the rules', or is not. */
    public enum PriceBasis implements Keyed {
        /** No offer sets a price. */
        STATED,
        RULES,
        LOCKED,
        /** A person set it after the rules had set another, or turned the rules' price down. */
        CHOSEN,
        HELD
    }

    public PriceBasis basis() {
        Value.Price ruled = product.derived().price();
        if (ruled == null) {
            return PriceBasis.STATED;
        }
        if (product.locked()) {
            return PriceBasis.LOCKED;
        }
        return ruled.isSameAs(product.price())
                ? PriceBasis.RULES
                : product.derived().waits() ? PriceBasis.HELD : PriceBasis.CHOSEN;
    }

    /** Whether a rise is held while the present price is under the cost, so that the offers give no stock. */
    public boolean isHeldAtALoss() {
        return basis() == PriceBasis.HELD && product.isBelowCost(null);
    }

    public Value.@Nullable Price cost() {
        return product.derived().cost();
    }

    /** Every step from the best offer's cost to the rules' price; null if they give none. */
    public @Nullable Message workedLine() {
        return best == null || best.price() == null ? null : best.workedLine();
    }

    /** How the rules come to their price, and wherever the product shows another price or stock, why. */
    public List<Message> explanation() {
        List<Message> sentences = new ArrayList<>();
        if (best != null && best.price() != null) {
            sentences.add(best.explanation());
        }
        if (basis() == PriceBasis.STATED ? !offers.isEmpty() : basis() != PriceBasis.RULES) {
            sentences.add(Message.of("supplier.basis." + basis().key()));
        }
        sentences.addAll(stockExplanation());
        if (product.lacksSupplier()) {
            sentences.add(Message.of("supplier.basis.no-supplier"));
        }
        return sentences;
    }

    private List<Message> stockExplanation() {
        BigDecimal offered = product.derived().stock();
        BigDecimal own = product.derived().own();
        if (offered == null) {
            return List.of();
        }
        if (own == null && !new Value.Quantity(offered).equals(product.get(FieldKey.STOCK))) {
            return List.of(Message.of("supplier.basis.counted", offered));
        }
        boolean atALoss = isHeldAtALoss();
        Message withheld = Message.of("supplier.basis.stock-withheld");
        if (own == null) {
            return List.of(atALoss ? withheld : Message.of("supplier.basis.stock-offered"));
        }
        Message parts = Message.of(
                "supplier.basis.stock-both",
                own,
                requireNonNull(product.product().stock()).subtract(own));
        return atALoss ? List.of(withheld, parts) : List.of(parts);
    }
}
