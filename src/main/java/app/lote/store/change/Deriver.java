package app.lote.store.change;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.HeldChange;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.Derivation;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.PriceGuard;
import app.lote.model.supplier.PriceWarnings;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.store.catalog.CatalogCurrency;
import app.lote.store.catalog.SalePrices;
import app.lote.store.supplier.SupplierStore;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Gives {@link Derivation} what it needs for one run's products: their offers, the suppliers' rules and the catalog's
 * currency. It then has the batch save the result, and hold or report what that calls for.
 */
final class Deriver {
    private final int catalog;
    private final HoldWriter holds;
    /** Rules that a dry run tries in place of the saved ones. */
    private final Map<Integer, RuledSupplier> assumed = new HashMap<>();

    private @Nullable Map<Integer, RuledSupplier> suppliers;
    private @Nullable CatalogCurrency currency;
    private @Nullable CatalogCurrency assumedCurrency;
    private @Nullable Map<Integer, BigDecimal> salePrices;

    Deriver(int catalog, HoldWriter holds) {
        this.holds = holds;
        this.catalog = catalog;
    }

    /** Call it whenever the rules, the currency or a shop's sales may have changed. */
    void forget() {
        suppliers = null;
        currency = null;
        salePrices = null;
    }

    void assume(RuledSupplier supplier) {
        assumed.put(supplier.id(), supplier);
        suppliers = null;
    }

    boolean assumesRules() {
        return !assumed.isEmpty() || assumedCurrency != null;
    }

    void assume(String code) {
        assumedCurrency = new CatalogCurrency(code, true, true);
    }

    CatalogCurrency currency(Handle handle) {
        if (assumedCurrency != null) {
            return assumedCurrency;
        }
        currency = currency != null ? currency : CatalogCurrency.of(handle, catalog);
        return currency;
    }

    /** Null once it has been removed. */
    @Nullable
    RuledSupplier supplier(Handle handle, int id) {
        if (suppliers == null) {
            suppliers = SupplierStore.ruledIn(handle, catalog);
            suppliers.putAll(assumed);
        }
        RuledSupplier supplier = suppliers.get(id);
        return supplier == null || supplier.rules().standing() == SupplierRules.Standing.REMOVED ? null : supplier;
    }

    /** Reads these products and all their offers with few queries. */
    void readAhead(OpenBatch batch, long[] products) {
        batch.catalog().readAhead(products);
        Map<Integer, LongStream.Builder> bySupplier = new HashMap<>();
        for (int i = 0; i < products.length && !batch.catalog().isFull(); i++) {
            for (long offer : offerEntitiesOf(batch.catalog().state(products[i]))) {
                bySupplier
                        .computeIfAbsent(Entity.catalog(offer), id -> LongStream.builder())
                        .add(offer);
            }
        }
        bySupplier.forEach((id, offers) -> {
            if (supplier(batch.handle(), id) != null) {
                batch.catalog(id).readAhead(offers.build().toArray());
            }
        });
    }

    List<Offer> offersOf(OpenBatch batch, ProductState product) {
        List<Offer> offers = new ArrayList<>(1);
        for (long entity : offerEntitiesOf(product)) {
            RuledSupplier supplier = supplier(batch.handle(), Entity.catalog(entity));
            ProductState offer =
                    supplier == null ? null : batch.catalog(supplier.id()).state(entity);
            if (supplier != null && offer != null && offer.exists()) {
                offers.add(Offer.of(entity, supplier, offer));
            }
        }
        return offers;
    }

    JournalEntry derive(
            OpenBatch batch, RowPlace place, long entity, FieldMerge stated, PriceGuard given, boolean lookedUp) {
        ProductState before = batch.catalog().state(entity);
        List<Offer> offers = offersOf(batch, before);
        PriceGuard guard = offers.size() > 1 ? forWholeJob(batch, entity, given) : given;
        Derivation result =
                Derivation.of(before, stated, offers, currency(batch.handle()).code(), guard);
        ProductState after = result.product();
        String sku = before.product().sku();
        Message why = result.held();
        Value.Price held = why == null ? null : after.derived().price();

        boolean holdsAnew = holds.settleRulesPrice(batch.handle(), entity, held);
        List<FieldChange> shown = new ArrayList<>(2);
        if (held != null || !Objects.equals(before.price(), after.price())) {
            shown.add(new FieldChange(FieldKey.PRICE, before.price(), after.price()));
        }
        if (!Objects.equals(before.get(FieldKey.STOCK), after.get(FieldKey.STOCK))) {
            shown.add(new FieldChange(FieldKey.STOCK, before.get(FieldKey.STOCK), after.get(FieldKey.STOCK)));
        }
        FieldChange margin = after.marginSince(before);
        if (margin != null) {
            shown.add(margin);
        }
        FieldMerge facts = result.facts();
        String name = shown.isEmpty() && facts.changes().isEmpty()
                ? null
                : after.product().name();
        JournalEntry entry = new JournalEntry(place, entity, sku, name, facts.given(), facts.changes(), shown);
        batch.record(
                entry,
                after.equals(before) ? null : after,
                guard.restores(after) ? null : batch.origin(place, lookedUp));

        if (holdsAnew) {
            Value.Price price = requireNonNull(held);
            Problem problem = new Problem(
                    place.part(),
                    place.row(),
                    Problem.Kind.HELD,
                    sku,
                    null,
                    price.amount().toPlainString(),
                    requireNonNull(why));
            batch.holds().hold(problem, HeldChange.Target.RULES_PRICE, entity, FieldKey.PRICE, price);
        }
        BigDecimal sale = salePriceOf(batch, entity);
        if (before.isBelowCost(sale) && !after.isBelowCost(sale)) {
            holds.forgetDismissal(batch.handle(), catalog, sku);
        }
        for (Message warning : warnings(before, after, sale, guard)) {
            batch.report(Problem.about(place, Problem.Kind.WARNING, sku, warning));
        }
        return entry;
    }

    /** A list may reach a product by several offers, and must not move its price by the limit with each. */
    private static PriceGuard forWholeJob(OpenBatch batch, long entity, PriceGuard guard) {
        Job job = batch.job();
        if (guard.mode() != PriceGuard.Mode.USUAL
                || !(job.spec() instanceof ImportSpec list && list.supplier() != null)
                || batch.catalog().state(entity).get(FieldKey.ACCEPTED) != null) {
            return guard;
        }
        Value.Price first = batch.catalog().priceBefore(job.number(), entity);
        return first == null ? guard : new PriceGuard(PriceGuard.Mode.FURTHER, guard.limit(), first);
    }

    private static List<Message> warnings(
            ProductState before, ProductState after, @Nullable BigDecimal sale, PriceGuard guard) {
        if (guard.isUndo()) {
            return List.of(); // an undo's warnings count as rows that it has left alone
        }
        return PriceWarnings.of(before, after, sale);
    }

    private @Nullable BigDecimal salePriceOf(OpenBatch batch, long entity) {
        salePrices = salePrices != null ? salePrices : SalePrices.lowestIn(batch.handle(), catalog);
        return salePrices.isEmpty() ? null : salePrices.get(Entity.number(entity));
    }

    private static List<Long> offerEntitiesOf(ProductState product) {
        return product.supply() == null ? List.of() : product.supply().offers();
    }
}
