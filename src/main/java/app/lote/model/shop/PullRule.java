package app.lote.model.shop;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.UndoRule;
import app.lote.model.change.Value;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a pull does to one product: it takes what has changed in the shop, and keeps what has changed in Lote. */
public final class PullRule {
    private PullRule() {}

    /** What becomes of one price or stock. */
    enum Choice {
        NOTHING,
        AGREE,
        TAKE,
        /** Both sides have changed it, or they never agreed. */
        KEEP_IN_CONFLICT
    }

    /**
     * What came of an item.
     *
     * @param merge null if nothing is taken. It gives only the fields that are, so that confirming a value does not keep
     *     an earlier import from being undone
     */
    public record Result(@Nullable FieldMerge merge, ItemAgreement agreement, List<Message> warnings) {
        public boolean takesStock() {
            return merge != null && merge.given().contains(ShopField.STOCK.fieldKey());
        }
    }

    static Choice choose(Comparison values) {
        if (ShopWording.whyNotKept(values.field(), values.item()).isPresent()) {
            return Choice.NOTHING;
        }
        if (values.oursIs(values.theirs())) {
            return Choice.AGREE;
        }
        if (values.ours() == null || values.oursIsAsAgreed()) {
            return values.theirs() == null ? Choice.NOTHING : Choice.TAKE; // as in a sheet, a blank says nothing
        }
        return values.theirsIsAsAgreed() ? Choice.NOTHING : Choice.KEEP_IN_CONFLICT;
    }

    /** {@code restated} is as in {@link Comparison}. */
    public static Result apply(
            ShopItem item,
            ShopFacts shop,
            ProductState stored,
            boolean restated,
            @Nullable ItemAgreement earlier,
            FieldMerge.LaterJobs later) {
        Map<FieldKey, @Nullable Value> taken = textsToTake(item, stored);
        List<Message> warnings = new ArrayList<>();
        ItemAgreement agreement = ItemAgreement.to(item.id(), earlier);
        agreement = agreement.with(
                ShopField.STOCK_STATUS, StockStatusRule.afterReading(agreement.of(ShopField.STOCK_STATUS), item));
        OwnValues own = OwnValues.of(stored);
        for (ShopField field : ShopField.IN_CATALOG) {
            Comparison values = new Comparison(field, own, false, agreement.of(field), item, shop);
            OwnStockRule.Result moved =
                    OwnStockRule.apply(new Comparison(field, own, restated, agreement.of(field), item, shop));
            if (moved != null) {
                Optional.ofNullable(moved.count()).ifPresent(count -> taken.put(FieldKey.STOCK, count));
                agreement = moved.count() == null ? agreement.with(field, moved.agreement()) : agreement;
                continue;
            }
            Choice choice = choose(values);
            boolean locked = field == ShopField.PRICE && stored.locked();
            if (choice == Choice.AGREE) {
                agreement = agreement.with(field, agreementOnSameValue(values));
                if (values.ours() instanceof Value.Price price && price.currency() == null && !locked) {
                    taken.put(FieldKey.PRICE, new Value.Price(price.amount(), shop.currency()));
                }
            } else if (choice == Choice.TAKE && locked) {
                warnings.add(Message.of("shop.pull.locked", ShopWording.of(values.theirs())));
            } else if (choice == Choice.TAKE) {
                taken.put(field.fieldKey(), values.theirs());
            } else if (choice == Choice.KEEP_IN_CONFLICT) {
                warnings.add(Message.of(
                        "shop.pull.kept",
                        field.label(),
                        ShopWording.of(values.ours()),
                        ShopWording.of(values.theirs())));
            }
        }
        if (taken.isEmpty() && stored.exists()) {
            return new Result(null, agreement, warnings);
        }
        FieldMerge merge = FieldMerge.saving(stored, taken, later);
        return new Result(merge, agreeingOnTaken(merge, agreement, item, shop), warnings);
    }

    private static ItemAgreement agreeingOnTaken(
            FieldMerge merge, ItemAgreement earlier, ShopItem item, ShopFacts shop) {
        ItemAgreement agreement = earlier;
        for (ShopField field : ShopField.IN_CATALOG) {
            if (merge.given().contains(field.fieldKey())) {
                agreement = agreement.with(
                        field, agreement.of(field).renewed(ShopValues.shown(field, item, shop.currency())));
            }
        }
        return agreement;
    }

    /**
     * The agreement after a pull's edit is undone. The value that comes back is older than the shop's, so it becomes the
     * agreed one: otherwise a publish would take it for a change made in Lote, and send it. Where a later job keeps the
     * older value from coming back, it is withheld, in case that job is undone too.
     *
     * @param addsOwn whether the product sells its own stock beside its suppliers'. The pull then moved the stock and the
     *     agreed count by as much, and the undo moves both back, so that the shop's sales are seen again
     */
    public static ItemAgreement afterUndo(ItemAgreement agreement, UndoRule.Result undone, boolean addsOwn) {
        ItemAgreement next = agreement;
        for (ShopField field : ShopField.IN_CATALOG) {
            for (FieldChange change : undone.changes()) {
                if (change.field().equals(field.fieldKey())) {
                    next = next.with(
                            field,
                            change.after() == null
                                    ? Agreement.NEVER
                                    : next.of(field)
                                            .renewed(
                                                    addsOwn
                                                            ? movedBy(
                                                                    change,
                                                                    next.of(field)
                                                                            .value())
                                                            : change.after()));
                }
            }
            for (UndoRule.Kept kept : undone.kept()) {
                Value earlier = kept.earlier().value();
                if (kept.field().equals(field.fieldKey()) && earlier != null) {
                    next = next.with(field, next.of(field).withholding(earlier, Agreement.Cause.UNDONE_PULL));
                }
            }
        }
        return next;
    }

    private static @Nullable Value movedBy(FieldChange change, @Nullable Value agreed) {
        return agreed instanceof Value.Quantity count
                        && change.before() instanceof Value.Quantity before
                        && change.after() instanceof Value.Quantity after
                ? new Value.Quantity(count.number().add(after.number()).subtract(before.number()))
                : change.after();
    }

    /** A stock that equals the offers' sum may do so because of sales, which must stay known. */
    private static Agreement agreementOnSameValue(Comparison values) {
        OffersStockRule.Result limited = OffersStockRule.apply(values);
        return limited != null ? limited.agreement() : values.agreement().renewed(values.theirs());
    }

    private static Map<FieldKey, @Nullable Value> textsToTake(ShopItem item, ProductState stored) {
        Map<FieldKey, @Nullable Value> texts =
                ProductState.valuesOf(Product.builder(stored.product().sku())
                        .set(Field.NAME, item.name().isEmpty() ? null : item.name())
                        .set(Field.BARCODE, item.barcode())
                        .set(Field.CATEGORY, item.category())
                        .set(Field.BRAND, item.brand())
                        .build());
        texts.entrySet().removeIf(text -> Objects.equals(text.getValue(), stored.get(text.getKey())));
        return texts;
    }
}
