package app.lote.ui.held;

import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.HeldChange;
import app.lote.model.change.Value;
import app.lote.model.change.WaitingChange;
import app.lote.model.supplier.BreakEvenHistory;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Quotation;
import app.lote.model.supplier.Sourcing;
import app.lote.service.Catalogs;
import app.lote.service.Lote;
import app.lote.text.Message;
import app.lote.ui.kit.table.Move;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A held change with the cost behind it.
 *
 * @param cost the full one, as the margin is worked out from; with the one before, if it has moved since the price was set
 * @param working how the rules come to the new price; null if they have no part in it
 */
public record HeldLine(
        WaitingChange held, Move cost, @Nullable Message working) {
    /** It blocks. */
    public static List<HeldLine> read(Lote lote, String catalog, List<WaitingChange> changes) {
        Map<String, Sourcing> sourcing = lote.suppliers()
                .sourcing(
                        catalog,
                        changes.stream()
                                .filter(HeldLine::isRuled)
                                .map(WaitingChange::product)
                                .toList());
        return changes.stream()
                .map(held -> {
                    Sourcing own = isRuled(held) ? sourcing.get(held.product().sku()) : null;
                    Quotation best = own == null ? null : own.best();
                    Value.Price cost =
                            held.field().equals(FieldKey.PRICE) ? held.offers().cost() : null;
                    Value.Price before =
                            best == null ? null : formerCost(lote.catalog(), catalog, held.product(), best.offer());
                    return new HeldLine(
                            held,
                            cost == null ? Move.NONE : moveTo(cost.toCents(), before),
                            best == null || best.price() == null ? null : best.working());
                })
                .toList();
    }

    /** Empty for a change that is about no one product. */
    String sku() {
        return held.isOfWholeList() ? "" : held.product().sku();
    }

    private static boolean isRuled(WaitingChange held) {
        return held.target() == HeldChange.Target.RULES_PRICE;
    }

    private static Move moveTo(Value.Price cost, Value.@Nullable Price before) {
        return new Move(before == null || before.toCents().isSameAs(cost) ? null : before.toCents(), cost);
    }

    private static Value.@Nullable Price formerCost(Catalogs catalogs, String catalog, Product product, Offer offer) {
        List<PricePoint> costs = catalogs.costHistory(offer);
        boolean moved = costs.size() > 1
                && catalogs.priceHistory(catalog, product.sku()).stream()
                        .allMatch(price ->
                                price.job() < costs.get(costs.size() - 1).job());
        return moved ? BreakEvenHistory.fullCostAt(costs.get(costs.size() - 2), offer, product) : null;
    }
}
