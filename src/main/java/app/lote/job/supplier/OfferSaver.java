package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowPlace;
import app.lote.model.change.Supply;
import app.lote.model.change.Value;
import app.lote.model.importing.ListPlan;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.Counts;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.model.supplier.Derivation;
import app.lote.model.supplier.MatchRule;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.PriceGuard;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.SupplierRef;
import app.lote.model.supplier.SupplierRules;
import app.lote.store.catalog.CatalogCurrency;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Saves the rows of a supplier's list as its offers, ties each to a product, and has that product derived. */
final class OfferSaver {
    private static final Message UNMATCHED = Message.of("supplier.row.unmatched");

    private final Job.Catalog catalog;
    private final SupplierRef ref;
    private final Layout layout;
    private final ListPlan plan;
    private final boolean hasCosts;
    private final TaxColumn tax;
    private final PriceGuard guard;
    private final LongFunction<FieldMerge.LaterJobs> laterJobs;
    private @Nullable CatalogMatcher matcher;
    private boolean sharesProduct;

    /** {@code laterJobs} gives those for a product. */
    OfferSaver(Job.Catalog catalog, ImportSpec spec, LongFunction<FieldMerge.LaterJobs> laterJobs) {
        this.catalog = catalog;
        this.ref = requireNonNull(spec.supplier());
        this.layout = requireNonNull(spec.layout());
        this.plan = requireNonNull(spec.source().plan());
        this.hasCosts = spec.givesCosts();
        this.tax = new TaxColumn(plan.taxColumn(), layout);
        this.guard =
                new PriceGuard(PriceGuard.Mode.USUAL, spec.options().saving().maxChange(), null);
        this.laterJobs = laterJobs;
    }

    /** Call it at the start of each batch, and say whether another job has changed products since the last. */
    void begin(OpenBatch batch, List<PricedRow> rows, boolean productsChanged) {
        SupplierRules rules = batch.pricing().supplier(ref).rules();
        CatalogCurrency currency = batch.pricing().currency();
        if (currency.code() != null && !currency.stored()) {
            batch.pricing().stateCurrency(currency.code());
        }
        if (matcher == null || productsChanged) {
            matcher = new CatalogMatcher(batch.catalog(), catalog.id());
        }
        boolean byBarcode = rules.match() == SupplierRules.Match.BARCODE;
        WorkingCatalog offers = batch.catalog(ref.id());
        List<String> codes = PricedRow.skusOf(rows);
        offers.readAhead(codes);
        if (!byBarcode || rules.newRows() == SupplierRules.NewRows.ADD) {
            batch.catalog().readAhead(byBarcode ? List.of() : codes);
        }
        LongStream.Builder products = LongStream.builder();
        for (PricedRow row : rows) {
            Product listed = row.product();
            if (listed == null || batch.isFull()) {
                continue;
            }
            int tie = Offer.tieOf(offers.stateOf(offers.entityOf(listed.sku()), listed.sku()));
            for (int product :
                    tie != 0 ? new int[] {tie} : byBarcode ? matcher.candidates(listed.barcode()) : new int[0]) {
                products.add(Entity.of(catalog.id(), product));
            }
            if (tie == 0 && !byBarcode && matcher.withSku(listed.sku()) != 0) {
                products.add(batch.catalog().entityOf(listed.sku()));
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
        MatchRule.Match match = MatchRule.match(listed, stored, supplier.rules(), requireNonNull(matcher));
        Problem fault = faultOf(batch, row, supplier, proposed, match);
        if (fault != null) {
            refuse(batch, fault);
            return Entity.NONE;
        }
        int product = match.adds() ? Entity.number(batch.catalog().entityFor(code)) : match.product();
        if (match.vouched()) {
            proposed.put(OfferTerm.TIE.field(), new Value.Tie(product));
        }
        FieldMerge merge = FieldMerge.saving(stored, proposed, later.apply(known));
        long offer = known == Entity.NONE ? offers.add(code) : known;
        batch.state(row.place(), offer, merge, row.lookedUp());

        ProductState saved = offers.state(offer);
        int tie = Offer.tieOf(saved);
        if (tie == 0 || !(match.adds() || matcher.exists(tie))) {
            batch.refuse(Problem.about(
                    row.place(), Problem.Kind.SKIPPED, code, merge.whyOutdated().orElse(UNMATCHED)));
        } else {
            derive(batch, row, Offer.of(offer, supplier, saved), merge, Entity.of(catalog.id(), tie));
        }
        return offer;
    }

    /** Whether a row of this run was for a product that the supplier also offers under another code. */
    boolean mayHaveRecoded() {
        return sharesProduct;
    }

    /** Only what the list has columns for. */
    private Map<FieldKey, @Nullable Value> termsOf(PricedRow row, Product listed, ProductState stored) {
        Map<FieldKey, @Nullable Value> proposed = OfferTerm.valuesOf(listed);
        if (hasCosts) {
            proposed.put(OfferTerm.WITHDRAWN.field(), null);
        }
        if (plan.dropsTax()) {
            proposed.put(OfferTerm.TAX.field(), null);
        }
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
                && layout.tables().stream()
                        .anyMatch(table -> header.equals(table.map().headerOf(Field.STOCK)));
    }

    private void derive(OpenBatch batch, PricedRow row, Offer offer, FieldMerge terms, long product) {
        ProductState before = batch.catalog().state(product);
        String sku = before.product().sku();
        FieldMerge.LaterJobs later = laterJobs.apply(product);
        FieldMerge facts = FieldMerge.saving(before, MatchRule.textsFor(before.product(), offer.listed()), later);
        boolean news = isStockNews(offer, terms);
        if (news) {
            facts = Derivation.withStockNews(before, facts, later);
        }
        if (news && facts.given().contains(FieldKey.COUNTED)) {
            batch.restock(product);
        }
        JournalEntry entry = batch.derive(row.place(), product, facts, guard);
        if (before.product().barcode() == null) {
            requireNonNull(matcher).addBarcode(product, offer.listed().barcode());
        }
        sharesProduct |= hasAnotherOffer(requireNonNull(before.supply()), offer.entity());
        for (Problem warning : row.problems()) {
            batch.report(warning.withSku(sku));
        }
        Message outdated = (terms.outdated().isEmpty() && !before.exists() ? facts : terms)
                .whyOutdated()
                .orElse(null);
        if (outdated != null) {
            batch.report(Problem.about(row.place(), Problem.Kind.SKIPPED, sku, outdated));
        }
        batch.count(Counts.Outcome.of(entry.kind(), outdated != null));
    }

    /** The same file again is no news, except where it finds the offer otherwise than it left it. */
    private boolean isStockNews(Offer offer, FieldMerge terms) {
        FieldKey stock = OfferTerm.STOCK.field();
        return offer.isSoldInShop()
                && !offer.withdrawn()
                && terms.given().contains(stock)
                && (plan.news() || FieldChange.of(stock, terms.changes()) != null);
    }

    private static boolean hasAnotherOffer(Supply supply, long offer) {
        for (long other : supply.offers()) {
            if (other != offer && Entity.catalog(other) == Entity.catalog(offer)) {
                return true;
            }
        }
        return false;
    }

    /** Puts the tax among the proposed values. Returns why the row cannot be saved, if it cannot. */
    private @Nullable Problem faultOf(
            OpenBatch batch,
            PricedRow row,
            RuledSupplier supplier,
            Map<FieldKey, @Nullable Value> proposed,
            MatchRule.Match match) {
        Product listed = requireNonNull(row.product());
        RowPlace place = row.place();
        Problem badTax = tax.read(place, listed, proposed);
        if (badTax != null) {
            return badTax;
        }
        if (proposed.get(OfferTerm.COST.field()) instanceof Value.Price cost) {
            CatalogCurrency currency = batch.pricing().currency();
            Message why = CostCurrency.fault(cost, row.sign(), supplier, currency, catalog.name());
            if (why != null) {
                return new Problem(
                        place.part(),
                        place.row(),
                        Problem.Kind.REJECTED,
                        listed.sku(),
                        layout.headerOf(Field.PRICE),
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
        int tie = Offer.tieOf(offers.state(known));
        batch.refuse(tie != 0 && requireNonNull(matcher).exists(tie) ? why.withSku(matcher.skuOf(tie)) : why);
    }
}
