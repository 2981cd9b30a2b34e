package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.MatchRule;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.RowMatch;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.SkuPattern;
import app.lote.model.supplier.SupplierRules;
import app.lote.store.catalog.CatalogCurrency;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Saves the rows of a supplier's list as its offers, and ties each to a product. */
final class OfferSaver {
    private static final int LARGE_LIST_ROWS = 10_000;

    private final CatalogRef catalog;
    private final ImportSpec spec;
    private final SupplierRef ref;
    private final Predicate<String> listedCodes;
    private final LongFunction<FieldMerge.LaterJobs> laterJobs;
    private final @Nullable CompletableFuture<CatalogIndex> earlyIndex;
    private final ListedOffers noted = new ListedOffers();

    /** Asked for each row, and too slow to work out each time. */
    private final boolean hasCosts;

    /** Set at the start of each batch. */
    private @Nullable Matching matching;

    private record Matching(CatalogMatcher catalog, MatchRule rule, TiedProducts products) {}

    /** {@code laterJobs} gives those for a product, and {@code listedCodes} says whether any row of the list has a code. */
    OfferSaver(
            CatalogRef catalog,
            ImportSpec spec,
            LongFunction<FieldMerge.LaterJobs> laterJobs,
            Predicate<String> listedCodes,
            @Nullable CompletableFuture<CatalogIndex> earlyIndex) {
        this.earlyIndex = earlyIndex;
        this.catalog = catalog;
        this.spec = spec;
        this.ref = requireNonNull(spec.supplier());
        this.hasCosts = spec.givesCosts();
        this.listedCodes = listedCodes;
        this.laterJobs = laterJobs;
    }

    /** Call it at the start of each batch, and say whether another job has changed products since the last. */
    void begin(OpenBatch batch, List<PricedRow> rows, boolean productsChanged) {
        SupplierRules rules = batch.pricing().supplier(ref).rules();
        CatalogCurrency currency = batch.pricing().currency();
        if (currency.code() != null && !currency.stored()) {
            batch.pricing().stateCurrency(currency.code());
        }
        CatalogMatcher matcher = matching == null || productsChanged
                ? new CatalogMatcher(
                        batch.catalog(), batch.catalog(ref.id()), listedCodes, productsChanged ? null : earlyIndex)
                : matching.catalog();
        matching = new Matching(matcher, new MatchRule(rules, matcher), new TiedProducts(matcher, spec, laterJobs));
        // For a large list, reading the whole catalog once costs less than reading its products one by one.
        if (rules.match() == SupplierRules.Match.BARCODE
                || requireNonNullElse(spec.triedRows(), 0) >= LARGE_LIST_ROWS) {
            matcher.scan();
        }
        readAhead(batch, rows, rules, matcher);
    }

    /** The rows' offers, the products that they are or may be for, and those products' other offers. */
    private void readAhead(OpenBatch batch, List<PricedRow> rows, SupplierRules rules, CatalogMatcher matcher) {
        boolean byBarcode = rules.match() == SupplierRules.Match.BARCODE;
        WorkingCatalog offers = batch.catalog(ref.id());
        List<String> codes = PricedRow.skusOf(rows);
        offers.readAhead(codes);
        SkuPattern pattern = rules.skus();
        if (!byBarcode || rules.newRows() == SupplierRules.NewRows.ADD) {
            batch.catalog()
                    .readAhead(
                            byBarcode
                                    ? List.of()
                                    : codes.stream().map(pattern::skuOf).toList());
        }
        LongStream.Builder products = LongStream.builder();
        for (PricedRow row : rows) {
            Product listed = row.product();
            if (listed == null || batch.isFull()) {
                continue;
            }
            ProductState offer = offers.stateOf(offers.entityOf(listed.sku()), listed.sku());
            int tie = Offer.tieOf(offer);
            if (tie == 0 ? offer.exists() : matcher.followsOffers(tie)) {
                continue; // most such rows change nothing, and the others read their product by themselves
            }
            int[] likely = tie != 0
                    ? new int[] {tie}
                    : byBarcode
                            ? matcher.candidates(listed.barcode())
                            : new int[] {matcher.withSku(pattern.skuOf(listed.sku()))};
            for (int product : likely) {
                if (product != 0) {
                    products.add(Entity.of(catalog.id(), product));
                }
            }
        }
        batch.pricing().readAhead(products.build().toArray());
    }

    /** Returns the offer's entity, or {@link Entity#NONE} if the row is not saved. {@code later} is for that offer. */
    long save(OpenBatch batch, PricedRow row, LongFunction<FieldMerge.LaterJobs> later) {
        Product listed = row.product();
        if (listed == null) {
            refuse(batch, row.problems().get(0));
            return Entity.NONE;
        }
        RuledSupplier supplier = batch.pricing().supplier(ref);
        WorkingCatalog offers = batch.catalog(ref.id());
        String code = listed.sku();
        long known = offers.entityOf(code);
        ProductState stored = offers.stateOf(known, code);
        Map<FieldKey, @Nullable Value> proposed = termsOf(row, listed, stored);
        MatchRule rule = requireNonNull(matching).rule();
        RowMatch match = rule.match(listed, stored);
        Problem fault = faultOf(batch, row, supplier, proposed, match);
        if (fault != null) {
            refuse(batch, fault);
            return Entity.NONE;
        }
        match.addTo(
                proposed, stored, match.adds() ? Entity.number(batch.catalog().entityFor(rule.skuOf(code))) : 0);
        FieldMerge merge = FieldMerge.saving(stored, proposed, later.apply(known));
        long offer = known == Entity.NONE ? offers.add(code) : known;
        batch.state(row.place(), offer, merge, row.lookedUp());
        noted.note(offer, merge.given(), merge.changes(), true);
        matching.products()
                .follow(
                        batch,
                        supplier,
                        new TiedProducts.SavedRow(row, match, offer, stored, merge, offers.state(offer)));
        return offer;
    }

    /** Of the rows that it has saved. */
    ListedOffers noted() {
        return noted;
    }

    /** Only what the list has columns for. */
    private Map<FieldKey, @Nullable Value> termsOf(PricedRow row, Product listed, ProductState stored) {
        Map<FieldKey, @Nullable Value> proposed = OfferTerm.valuesOf(listed);
        if (hasCosts) {
            proposed.put(OfferTerm.WITHDRAWN.field(), null);
        }
        if (listed.price() != null) {
            proposed.put(
                    OfferTerm.INCLUDED.field(),
                    OfferTerm.including(requireNonNull(spec.layout()).includedAt(row.place())));
        }
        RowTerms.addTo(proposed, row.terms());
        // Stock in words such as "available" states no count, but ends being sold out.
        if (!row.problems().isEmpty()
                && OfferTerm.STOCK.of(stored) instanceof Value.Quantity stock
                && stock.number().signum() <= 0
                && row.problems().stream().anyMatch(warning -> isStockColumn(warning.column()))) {
            proposed.putIfAbsent(OfferTerm.STOCK.field(), null);
        }
        return proposed;
    }

    private boolean isStockColumn(@Nullable String header) {
        return header != null
                && requireNonNull(spec.layout()).tables().stream()
                        .anyMatch(table -> header.equals(table.map().headerOf(Field.STOCK)));
    }

    /** Why the row cannot be saved, if it cannot. */
    private @Nullable Problem faultOf(
            OpenBatch batch,
            PricedRow row,
            RuledSupplier supplier,
            Map<FieldKey, @Nullable Value> proposed,
            RowMatch match) {
        Product listed = requireNonNull(row.product());
        RowPlace place = row.place();

        if (proposed.get(OfferTerm.COST.field()) instanceof Value.Price cost) {
            CatalogCurrency currency = batch.pricing().currency();
            Message why = CostCurrency.fault(cost, row.sign(), supplier, currency, catalog.name());
            if (why != null) {
                return new Problem(
                        place.part(),
                        place.row(),
                        Problem.Kind.REJECTED,
                        listed.sku(),
                        requireNonNull(spec.layout()).headerOf(Field.PRICE),
                        cost.amount().toPlainString(),
                        why);
            }
            String own = currency.code() == null
                    ? supplier.rules().formula().withCurrency(cost).currency()
                    : null;
            if (own != null && supplier.rules().formula().rate(own, null) == null) {
                batch.pricing().stateCurrency(own);
            }
        }
        return match.refusal() == null
                ? null
                : Problem.about(place, Problem.Kind.REJECTED, listed.sku(), match.refusal());
    }

    /** A row that cannot be saved still lists its code, which spares that offer from being withdrawn. */
    private void refuse(OpenBatch batch, Problem why) {
        WorkingCatalog offers = batch.catalog(ref.id());
        String code = why.sku();
        long known = code == null ? Entity.NONE : offers.entityOf(code);
        if (code == null || !offers.stateOf(known, code).exists()) {
            batch.refuse(why);
            return;
        }
        batch.state(
                why.place(), known, FieldMerge.saving(offers.state(known), Map.of(), FieldMerge.LaterJobs.NONE), false);
        noted.named.add(Entity.number(known));
        int tie = Offer.tieOf(offers.state(known));
        CatalogMatcher matcher = requireNonNull(matching).catalog();
        batch.refuse(
                tie != 0 && matcher.exists(tie) ? why.withSku(matcher.get(tie).sku()) : why);
    }
}
