package app.lote.service;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.change.FieldKey;
import app.lote.model.change.HeldChange;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.change.WaitingChange;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.RetailRules;
import app.lote.model.supplier.Sourcing;
import app.lote.model.supplier.StockLimits;
import app.lote.model.supplier.SupplierRules;
import app.lote.service.ProductModel.Shown;
import app.lote.support.Keyed;
import app.lote.testing.LoteFixture;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Translates between a real Lote and the terms of {@link OfferModel} and {@link ProductModel}. */
final class SuppliedCatalog {
    private final LoteFixture lote;

    SuppliedCatalog(LoteFixture lote) {
        this.lote = lote;
    }

    static int cents(BigDecimal amount) {
        return amount.movePointRight(2).intValueExact();
    }

    static BigDecimal amount(int cents) {
        return BigDecimal.valueOf(cents, 2);
    }

    /** The supplier "casa" keeps what its lists leave out. */
    static SupplierRules rulesOf(String supplier, OfferModel model) {
        Function<String, BigDecimal> number =
                rule -> model.rule(supplier, rule) instanceof Integer value ? BigDecimal.valueOf(value) : null;
        return new SupplierRules(
                SupplierRules.Match.SKU,
                SupplierRules.NewRows.SKIP,
                Keyed.find(SupplierRules.StockOwner.class, (String) model.rule(supplier, "stock"))
                        .orElseThrow(),
                new StockLimits(number.apply("buffer"), number.apply("cap")),
                supplier.equals("casa") ? SupplierRules.Missing.KEEP : SupplierRules.Missing.WITHDRAW,
                new PriceFormula(
                        List.of(),
                        number.apply("markup"),
                        null,
                        null,
                        Map.of(),
                        amount((Integer) model.rule(supplier, "freight")),
                        Stream.ofNullable(number.apply("discount")).toList(),
                        new RetailRules(number.apply("vat"), RetailRules.PriceFrom.COST, null, null)),
                number.apply("limit"),
                "paused".equals(model.rule(supplier, "standing"))
                        ? SupplierRules.Standing.PAUSED
                        : SupplierRules.Standing.ACTIVE,
                null);
    }

    /** For a product that sells its own stock first: that, less what was sold beyond it. */
    int balanceOf(String sku) {
        ProductState product = lote.services().catalog().get("main", sku);
        int sold = product.get(FieldKey.SOLD) instanceof Value.Quantity units
                ? units.number().intValueExact()
                : 0;
        return ((Value.Quantity) product.stated(FieldKey.STOCK)).number().intValueExact() - sold;
    }

    /** By SKU. */
    Map<String, Shown> shown() {
        Map<String, Integer> held = new HashMap<>();
        waiting(HeldChange.Target.RULES_PRICE)
                .forEach(change -> assertThat(
                                held.put(change.product().sku(), cents(((Value.Price) change.proposed()).amount())))
                        .as("a second held price for %s", change.product().sku())
                        .isNull());
        List<String> belowCost = listed(ProductFilter.State.BELOW_COST);
        List<String> noSupplier = listed(ProductFilter.State.NO_SUPPLIER);
        assertThat(listed(ProductFilter.State.HELD)).containsAll(held.keySet());
        Map<String, Shown> shown = new TreeMap<>();
        List<Product> products = lote.products();
        Map<String, Sourcing> sourcing = lote.services().suppliers().sourcing("main", products);
        for (Product product : products) {
            shown.put(
                    product.sku(),
                    new Shown(
                            cents(product.price()),
                            product.stock().intValueExact(),
                            held.get(product.sku()),
                            sourcing.getOrDefault(product.sku(), Sourcing.none(product))
                                    .basis()
                                    .key(),
                            belowCost.contains(product.sku()),
                            noSupplier.contains(product.sku())));
        }
        return shown;
    }

    Stream<WaitingChange> waiting(HeldChange.Target target) {
        return lote.jobs().recent(1).stream().flatMap(job -> waitingUnder(job, target));
    }

    Stream<WaitingChange> waitingUnder(JobStatus job, HeldChange.Target target) {
        return job.heldWaiting() == 0
                ? Stream.empty()
                : lote.services().reports().heldWaiting(job.id(), 0, 100).stream()
                        .filter(change -> change.target() == target);
    }

    private List<String> listed(ProductFilter.State state) {
        ProductQuery query = ProductQuery.all("main").with(ProductFilter.NONE.withStates(Set.of(state)));
        return lote.services().catalog().page(query, 0, 100).stream()
                .map(Product::sku)
                .toList();
    }
}
