package app.lote.job.supplier;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Supply;
import app.lote.model.change.Value;
import app.lote.model.sheet.CostPart;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.SheetRow;
import app.lote.model.sheet.StatedTerm;
import app.lote.model.sheet.Table;
import app.lote.model.supplier.ListQuestion.WorkedRow;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.Quotation;
import app.lote.model.supplier.RuledSupplier;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.row.ListRows;
import app.lote.sheet.value.CleanText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows from the start of a supplier's list, on which other ways of reading it are tried. */
final class SampleRows {
    private static final int ROWS_COMPARED = 40;
    private static final int DECIMALS_SHOWN = 4;
    /** A cost is seldom outside these shares of its price. */
    private static final double LEAST_SHARE = 0.2;

    private static final double MOST_SHARE = 0.9;

    private final RuledSupplier supplier;
    private final @Nullable String currency;
    private final List<Sample> samples;

    /**
     * One row.
     *
     * @param present the shop's product; absent if the row matches none
     * @param kept its offer's terms, which count where the list has no column for them
     */
    record Sample(RawRow row, ProductState present, Offer.Terms kept) {}

    /** The currency is the catalog's. Rows that match a product come first. */
    SampleRows(RuledSupplier supplier, @Nullable String currency, List<Sample> samples) {
        this.supplier = supplier;
        this.currency = currency;
        this.samples = samples.stream()
                .sorted(Comparator.comparing(sample -> !sample.present().exists()))
                .toList();
    }

    /** For each of those tables, the same few rows: the first on which the most of them differ. */
    List<List<WorkedRow>> worked(List<Table> readings, int most) {
        List<Function<RawRow, SheetRow>> readers =
                readings.stream().map(ListRows::readerAs).toList();
        List<List<WorkedRow>> byRow = new ArrayList<>();
        int telling = 0;
        for (int i = 0; i < samples.size() && telling < most; i++) {
            Sample sample = samples.get(i);
            byRow.add(readers.stream()
                    .map(reader -> work(sample, reader.apply(sample.row())))
                    .toList());
            telling += outcomesOf(byRow.get(i)) == readers.size() ? 1 : 0;
        }
        byRow.sort(Comparator.comparing((List<WorkedRow> row) -> outcomesOf(row) == 1)
                .thenComparing(row -> !row.get(0).present().exists())
                .thenComparing(row -> -outcomesOf(row)));
        return IntStream.range(0, readers.size())
                .mapToObj(reading ->
                        byRow.stream().limit(most).map(row -> row.get(reading)).toList())
                .toList();
    }

    /**
     * How badly that reading fits the shop's present prices or, failing those, the suggested ones: 0 for a perfect fit, and
     * where there is nothing to compare. It grows by the square root, so that an exact fit counts for much more than a near one.
     * The share of rows that it would reject is added.
     *
     * @param besideOtherList whether the question is how this list stands to another of its supplier's, so that the prices
     *     which that one has set are evidence too
     */
    double misfit(Table reading, boolean besideOtherList) {
        Function<RawRow, SheetRow> reader = ListRows.readerAs(reading);
        List<Sample> compared = samples.subList(0, Math.min(samples.size(), ROWS_COMPARED));
        DoubleSummaryStatistics misfits = new DoubleSummaryStatistics();
        double rejected = 0;
        for (Sample sample : compared) {
            SheetRow read = reader.apply(sample.row());
            if (read.product() == null) {
                rejected++;
            } else {
                misfit(sample, read, besideOtherList).ifPresent(misfit -> misfits.accept(Math.sqrt(misfit)));
            }
        }
        return misfits.getAverage() + rejected / Math.max(1, compared.size());
    }

    private OptionalDouble misfit(Sample sample, SheetRow read, boolean besideOtherList) {
        Value.Price present = !besideOtherList && isPricedByThisSupplier(sample.present())
                ? null
                : sample.present().price();
        Optional<BigDecimal> reference = present != null
                ? Optional.of(present.amount())
                : read.terms().stream()
                        .filter(term -> term.term() == ListTerm.RRP)
                        .map(StatedTerm::number)
                        .filter(Objects::nonNull)
                        .findFirst();
        WorkedRow row = work(sample, read);

        if (reference.isEmpty()
                || reference.get().signum() <= 0
                || (row.cost() != null && present != null && !row.cost().isComparableWith(present))) {
            return OptionalDouble.empty();
        }
        if (row.cost() == null) {
            return OptionalDouble.of(1);
        }
        double share = row.cost().amount().doubleValue() / reference.get().doubleValue();
        double outside = Math.max(0, Math.max(Math.log(LEAST_SHARE / share), Math.log(share / MOST_SHARE)));
        double off = present == null || row.price() == null
                ? 0
                : Math.abs(Math.log(
                        row.price().amount().doubleValue() / present.amount().doubleValue()));
        return OptionalDouble.of(Math.min(outside + off, Math.log(100)));
    }

    /** Such a price shows only how the list was read before, which may have been wrong. */
    private boolean isPricedByThisSupplier(ProductState product) {
        Supply supply = product.supply();
        return supply != null && supply.offers().stream().anyMatch(offer -> Entity.catalog(offer) == supplier.id());
    }

    private WorkedRow work(Sample sample, SheetRow read) {
        Product listed = read.product();
        ProductState present = sample.present();
        Product product = present.exists() || listed == null ? present.product() : listed;
        String name = CleanText.excerpt(requireNonNullElse(product.name(), product.sku()), 30)
                .replace('\n', ' ');
        if (listed == null) {
            return new WorkedRow(
                    name, present, null, null, null, read.problems().get(0).message());
        }
        Map<FieldKey, @Nullable Value> facts = OfferTerm.valuesOf(listed);
        RowTerms.addTo(facts, keptTermsOf(sample));
        RowTerms.addTo(facts, read.terms());
        Set<CostPart> ofRules = EnumSet.of(CostPart.RULES_DISCOUNT, CostPart.RULES_FREIGHT);
        ofRules.retainAll(sample.kept().included());
        facts.put(OfferTerm.INCLUDED.field(), OfferTerm.including(ofRules));
        ProductState absent = ProductState.absent(listed.sku());
        Offer offer = Offer.of(
                Entity.NONE,
                supplier,
                absent.with(FieldMerge.saving(absent, facts, FieldMerge.LaterJobs.NONE)
                        .changes()));
        // Without a rate yet, the cost still shows in its own currency.
        String own = offer.cost() == null ? null : offer.cost().currency();
        boolean converts = offer.formula().rate(own, currency) != null;
        Quotation quoted =
                Quotation.of(List.of(offer), product, converts ? currency : own).get(0);
        Value.Price cost = quoted.cost();
        return new WorkedRow(
                name,
                present,
                cost == null
                        ? null
                        : new Value.Price(
                                cost.amount()
                                        .setScale(
                                                cost.amount().compareTo(BigDecimal.ONE) < 0 ? DECIMALS_SHOWN : 2,
                                                RoundingMode.HALF_UP),
                                cost.currency()),
                converts || currency == null ? quoted.price() : null,
                listed.stock(),
                null);
    }

    private static List<StatedTerm> keptTermsOf(Sample sample) {
        return List.of(
                new StatedTerm(ListTerm.PACK, sample.kept().pack(), null),
                new StatedTerm(ListTerm.DISCOUNT, sample.kept().discount(), null),
                new StatedTerm(ListTerm.TAX, sample.kept().tax(), null));
    }

    private static long outcomesOf(List<WorkedRow> row) {
        return row.stream().map(WorkedRow::outcome).distinct().count();
    }
}
