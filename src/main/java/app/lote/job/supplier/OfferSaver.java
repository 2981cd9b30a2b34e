package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.importing.ListPlan;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.Counts;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.Derivation;
import app.lote.model.supplier.MatchRule;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.PriceGuard;
import app.lote.model.supplier.RuledSupplier;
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
    private static final List<FieldKey> GIVEN_WITHOUT_NEWS = List.of(FieldKey.EXISTS);
    private static final List<FieldKey> GIVEN_WITH_NEWS = List.of(FieldKey.EXISTS, FieldKey.COUNTED);
    private static final int LARGE_LIST_ROWS = 10_000;
    private static final Message UNMATCHED = Message.of("supplier.row.unmatched");

    private final CatalogRef catalog;
    private final SupplierRef ref;
    private final Layout layout;
    private final ListPlan plan;
    private final boolean hasCosts;
    /** Whether reading the whole catalog once is likely to cost less than reading its products one by one. */
    private final boolean isLarge;

    private final PriceGuard guard;
    private final LongFunction<FieldMerge.LaterJobs> laterJobs;
    private @Nullable CatalogMatcher matcher;
    private final ListedOffers noted = new ListedOffers();

    /** {@code laterJobs} gives those for a product. */
    OfferSaver(CatalogRef catalog, ImportSpec spec, LongFunction<FieldMerge.LaterJobs> laterJobs) {
        this.catalog = catalog;
        this.ref = requireNonNull(spec.supplier());
        this.layout = requireNonNull(spec.layout());
        this.plan = requireNonNull(spec.source().plan());
        this.isLarge = requireNonNullElse(spec.triedRows(), 0) >= LARGE_LIST_ROWS;
        this.hasCosts = spec.givesCosts();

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
        if (rules.match() == SupplierRules.Match.BARCODE || isLarge) {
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
            if (tie != 0 && matcher.followsOffers(tie)) {
                continue; // most such rows change nothing, and the others read their product by themselves
            }
            int[] likely = tie != 0
                    ? new int[] {tie}
                    : byBarcode ? matcher.candidates(listed.barcode()) : new int[] {matcher.withSku(listed.sku())};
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
        noted.note(offer, merge.given(), merge.changes(), true);

        ProductState saved = offers.state(offer);
        int tie = Offer.tieOf(saved);
        if (tie == 0 || !(match.adds() || matcher.exists(tie))) {
            batch.refuse(Problem.about(
                    row.place(), Problem.Kind.SKIPPED, code, merge.whyOutdated().orElse(UNMATCHED)));
        } else if (merge.changes().isEmpty() && isSettled(batch, row, merge, tie)) {
            confirm(batch, row, Offer.of(offer, supplier, saved), merge, Entity.of(catalog.id(), tie));
        } else {
            derive(batch, row, Offer.of(offer, supplier, saved), merge, Entity.of(catalog.id(), tie));
        }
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
                && layout.tables().stream()
                        .anyMatch(table -> header.equals(table.map().headerOf(Field.STOCK)));
    }

    /** Whether a row that leaves its offer as it is can do nothing to its product either. */
    private boolean isSettled(OpenBatch batch, PricedRow row, FieldMerge terms, int product) {
        return guard.limit() == null
                && !batch.pricing().assumesRules()
                && requireNonNull(matcher).followsOffers(product)
                && matcher.exists(product)
                && row.problems().isEmpty()
                && terms.outdated().isEmpty()
                && laterJobs.apply(Entity.of(catalog.id(), product)) == FieldMerge.LaterJobs.NONE;
    }

    /** Journals what {@link #derive} would, without reading the product. */
    private void confirm(OpenBatch batch, PricedRow row, Offer offer, FieldMerge terms, long product) {
        boolean news = isStockNews(offer, terms);
        batch.confirm(row.place(), product, news ? GIVEN_WITH_NEWS : GIVEN_WITHOUT_NEWS);
        if (news) {
            batch.restock(product);
        }
        batch.count(Counts.Outcome.UNCHANGED);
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

    /** Why the row cannot be saved, if it cannot. */
    private @Nullable Problem faultOf(
            OpenBatch batch,
            PricedRow row,
            RuledSupplier supplier,
            Map<FieldKey, @Nullable Value> proposed,
            MatchRule.Match match) {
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
        noted.named.add(Entity.number(known));
        int tie = Offer.tieOf(offers.state(known));
        batch.refuse(tie != 0 && requireNonNull(matcher).exists(tie) ? why.withSku(matcher.skuOf(tie)) : why);
    }
}
