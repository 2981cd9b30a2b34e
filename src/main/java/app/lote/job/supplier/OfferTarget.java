package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.Counts;
import app.lote.model.sheet.CurrencySign;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRef;
import app.lote.model.supplier.SupplierRules;
import app.lote.sheet.value.Currencies;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Saves the rows of a supplier's list as its offers, ties each to a product, and works that product out again. */
final class OfferTarget {
    private final OfferBook book;
    private final Supplier supplier;
    private final Layout layout;
    private final @Nullable BigDecimal maxChange;
    private final TaxColumn tax;
    private @Nullable BarcodeIndex barcodes;
    private boolean sharesProduct;

    /**
     * The product that a row is for.
     *
     * @param refusal why the row cannot be saved
     */
    private record Match(long product, @Nullable Message refusal) {
        static final Match NOTHING = new Match(Entity.NONE, null);
    }

    OfferTarget(
            OfferBook book,
            SupplierRef supplier,
            Layout layout,
            @Nullable BigDecimal maxChange,
            @Nullable String taxColumn) {
        this.book = book;
        this.supplier = book.supplier(supplier);
        this.layout = layout;
        this.maxChange = maxChange;
        this.tax = new TaxColumn(this.supplier.rules().withTaxColumn(taxColumn).taxColumn(), layout);
    }

    void begin(OpenBatch batch, List<PricedRow> rows) {
        boolean byBarcode = supplier.rules().match() == SupplierRules.Match.BARCODE;
        if (book.catchUp(batch) || (byBarcode && barcodes == null)) {
            barcodes = byBarcode
                    ? new BarcodeIndex(batch.catalog(), supplier.catalog().id())
                    : null;
        }
        WorkingCatalog offers = batch.catalog(supplier.id());
        List<String> codes = PricedRow.skusOf(rows);
        offers.readAhead(codes);
        batch.catalog().readAhead(byBarcode ? List.of() : codes);
        LongStream.Builder products = LongStream.builder();
        for (PricedRow row : rows) {
            Product product = row.product();
            if (product == null || batch.isFull()) {
                continue;
            }
            int tie = Offer.tieOf(offers.stateOf(offers.entityOf(product.sku()), product.sku()));
            if (tie != 0) {
                products.add(Entity.of(supplier.catalog().id(), tie));
            } else if (barcodes != null) {
                for (long candidate : barcodes.candidates(product.barcode())) {
                    products.add(candidate);
                }
            }
        }
        book.readAhead(batch, products.build().toArray());
    }

    long save(OpenBatch batch, PricedRow row, LongFunction<FieldMerge.LaterJobs> later) {
        Product listed = row.product();
        if (listed == null) {
            refuse(batch, row.problems().get(0));
            return Entity.NONE;
        }
        WorkingCatalog offers = batch.catalog(supplier.id());
        String code = listed.sku();
        long known = offers.entityOf(code);
        ProductState stored = offers.stateOf(known, code);
        Map<FieldKey, @Nullable Value> proposed = ProductState.valuesOf(listed);
        Problem fault = faultOf(row, listed, proposed);
        Match match = match(batch, stored, listed);
        if (fault != null || match.refusal() != null) {
            refuse(
                    batch,
                    fault != null
                            ? fault
                            : Problem.about(row.place(), Problem.Kind.REJECTED, code, requireNonNull(match.refusal())));
            return Entity.NONE;
        }
        long product = match.product();
        boolean adds = product == Entity.NONE && supplier.rules().newRows() == SupplierRules.NewRows.ADD;
        if (adds) {
            product = add(batch, code);
        }
        proposed.put(FieldKey.WITHDRAWN, null);
        forgetStaleTerms(row, stored, proposed);
        if (product != Entity.NONE) {
            proposed.put(FieldKey.TIE, Offer.tieTo(product));
        }
        FieldMerge merge = FieldMerge.saving(stored, proposed, later.apply(known));
        long offer = known == Entity.NONE ? offers.add(code) : known;
        batch.apply(row.place(), offer, code, merge, false);
        batch.count(follow(batch, row, offer, merge));
        return offer;
    }

    /** Stock in words such as "available" ends being sold out, and a cost from a list with no tax column has no tax. */
    private void forgetStaleTerms(PricedRow row, ProductState stored, Map<FieldKey, @Nullable Value> proposed) {
        if (!row.problems().isEmpty()
                && new Offer(supplier, stored).isSoldOut()
                && row.problems().stream().anyMatch(warning -> isStockColumn(warning.column()))) {
            proposed.putIfAbsent(FieldKey.of(Field.STOCK), null);
        }
        if (tax.isAbsent() && stored.get(FieldKey.TAX) != null && proposed.containsKey(FieldKey.PRICE)) {
            proposed.put(FieldKey.TAX, null);
        }
    }

    private boolean isStockColumn(@Nullable String header) {
        return header != null
                && layout.tables().stream()
                        .anyMatch(table -> header.equals(table.map().headerOf(Field.STOCK)));
    }

    /** Whether a row of this run was for a product that the supplier also offers under another code. */
    boolean mayHaveRecoded() {
        return sharesProduct;
    }

    /** Works out the product of an offer that has been saved, and returns what that makes of the row. */
    private Counts.Outcome follow(OpenBatch batch, PricedRow row, long offer, FieldMerge merge) {
        ProductState saved = batch.catalog(supplier.id()).state(offer);
        String code = saved.product().sku();
        long product = Offer.tieOf(saved) == 0
                ? Entity.NONE
                : Entity.of(supplier.catalog().id(), Offer.tieOf(saved));
        boolean wanted = product != Entity.NONE
                && (batch.catalog().state(product).exists() || supplier.rules().newRows() == SupplierRules.NewRows.ADD);
        if (!wanted) {
            batch.report(Problem.about(
                    row.place(),
                    Problem.Kind.SKIPPED,
                    code,
                    merge.whyOutdated().orElse(Message.of("supplier.row.unmatched"))));
            return Counts.Outcome.SKIPPED;
        }
        sharesProduct |= book.tied(offer, Offer.tieOf(saved));
        ProductState before = batch.catalog().state(product);
        boolean changed = !merge.changes().isEmpty() || !before.exists();
        Counts.Outcome outcome = book.rework(
                batch,
                row.place(),
                product,
                saved.product(),
                changed ? OfferBook.Reach.CHANGE : OfferBook.Reach.CONFIRM,
                maxChange);
        if (barcodes != null && before.product().barcode() == null) {
            barcodes.add(product, saved.product().barcode());
        }
        String sku = before.product().sku();
        row.problems().forEach(warning -> batch.report(warning.withSku(sku)));
        if (outcome == Counts.Outcome.SKIPPED || merge.outdated().isEmpty()) {
            return outcome;
        }
        batch.report(Problem.about(
                row.place(), Problem.Kind.SKIPPED, sku, merge.whyOutdated().orElseThrow()));
        return Counts.Outcome.SKIPPED;
    }

    /** Puts the tax among the proposed values. Returns what is wrong with it or with the cost's currency, if anything is. */
    private @Nullable Problem faultOf(PricedRow row, Product listed, Map<FieldKey, @Nullable Value> proposed) {
        Problem badTax = tax.read(row.place(), listed, proposed);
        if (badTax != null || !(proposed.get(FieldKey.PRICE) instanceof Value.Price cost)) {
            return badTax;
        }
        PriceFormula formula = supplier.rules().formula();
        String own = formula.currencyOf(cost);
        String meant = own != null ? own : book.currency();
        CurrencySign sign = row.sign();
        Message why = null;
        if (sign != null
                && meant != null
                && (!sign.codes().contains(meant) || (own == null && Currencies.isSeldomWritten(meant, sign)))) {
            why = Message.of("supplier.row.other-sign", sign.text(), meant);
        } else if (formula.rate(cost, book.currency()) == null) {
            why = Message.of(
                    "supplier.row.no-rate", requireNonNull(own), requireNonNull(book.currency()), supplier.name());
        }
        return why == null
                ? null
                : new Problem(
                        row.place().part(),
                        row.place().row(),
                        Problem.Kind.REJECTED,
                        listed.sku(),
                        layout.headerOf(Field.PRICE),
                        cost.amount().toPlainString(),
                        why);
    }

    /** A tie outlives a blank or changed barcode. */
    private Match match(OpenBatch batch, ProductState offer, Product listed) {
        WorkingCatalog products = batch.catalog();
        long tied = book.productOf(batch, offer);
        if (tied != Entity.NONE) {
            return new Match(tied, null);
        }
        long[] found = barcodes == null ? new long[0] : barcodes.find(products, listed.barcode());
        if (found.length > 1) {
            return new Match(
                    Entity.NONE,
                    Message.of(
                            "supplier.row.shared-barcode",
                            requireNonNull(listed.barcode()),
                            products.state(found[0]).product().sku(),
                            products.state(found[1]).product().sku()));
        }
        if (found.length == 1 || (barcodes != null && supplier.rules().newRows() == SupplierRules.NewRows.SKIP)) {
            return found.length == 1 ? new Match(found[0], null) : Match.NOTHING;
        }
        long namesake = products.entityOf(listed.sku());
        if (!products.stateOf(namesake, listed.sku()).exists()) {
            return Match.NOTHING;
        }
        return barcodes == null
                ? new Match(namesake, null)
                : new Match(Entity.NONE, Message.of("supplier.row.code-taken", listed.sku()));
    }

    /** The entity for a new product under the supplier's code. It comes to exist when it is worked out. */
    private static long add(OpenBatch batch, String code) {
        long deleted = batch.catalog().entityOf(code);
        return deleted != Entity.NONE ? deleted : batch.catalog().add(code);
    }

    /** A row that cannot be saved still lists its code, which spares that offer from being withdrawn. */
    private void refuse(OpenBatch batch, Problem why) {
        WorkingCatalog offers = batch.catalog(supplier.id());
        String code = why.sku();
        long known = code == null ? Entity.NONE : offers.entityOf(code);
        if (code == null || !offers.stateOf(known, code).exists()) {
            batch.refuse(why);
            return;
        }
        batch.apply(
                why.place(),
                known,
                code,
                FieldMerge.saving(offers.state(known), Map.of(), FieldMerge.LaterJobs.NONE),
                false);
        long product = book.productOf(batch, offers.state(known));
        batch.refuse(
                product == Entity.NONE
                        ? why
                        : why.withSku(batch.catalog().state(product).product().sku()));
    }
}
