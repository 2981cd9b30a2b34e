package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.SupplierChoice;
import app.lote.queue.Caller;
import app.lote.service.job.Report;
import app.lote.testing.LoteFixture;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ReviewPropertiesTest {
    @Property(tries = 15, seed = "11")
    void importThenUndoGivesBackTheEarlierCatalog(
            @ForAll("sheets") String earlier, @ForAll("sheets") String later, @ForAll("savings") SaveOptions saving) {
        try (LoteFixture lote = new LoteFixture()) {
            lote.run(earlier);
            List<Product> before = lote.products();
            List<List<PricePoint>> history = histories(lote);

            lote.undo(lote.run(later, PLAIN.with(saving)).id());

            assertThat(lote.products()).isEqualTo(before);
            assertThat(histories(lote)).isEqualTo(history);
        }
    }

    @Property(tries = 10, seed = "12")
    void theOrderOfUndoingMakesNoDifference(
            @ForAll("sheets") String first, @ForAll("sheets") String second, @ForAll("sheets") String third) {
        try (LoteFixture lote = new LoteFixture()) {
            lote.run(first);
            List<Product> before = lote.products();
            long older = lote.run(second).id();
            long newer = lote.run(third).id();

            lote.undo(older);
            lote.undo(newer);

            assertThat(lote.products()).isEqualTo(before);
        }
    }

    @Property(tries = 15, seed = "13")
    void aDryRunsReportEqualsTheRealOnes(
            @ForAll("sheets") String earlier, @ForAll("sheets") String later, @ForAll("savings") SaveOptions saving) {
        try (LoteFixture lote = new LoteFixture()) {
            lote.run(earlier);
            List<Product> before = lote.products();

            JobStatus dry = lote.run(later, PLAIN.with(new SaveOptions(saving.batchSize(), true, saving.maxChange())));
            assertThat(lote.products()).isEqualTo(before);
            List<Object> foretold = report(lote, dry);
            JobStatus real = lote.end(
                    lote.services().submitter().apply(dry.id(), Caller.WINDOW).id());

            assertThat(report(lote, real)).isEqualTo(foretold);
        }
    }

    @Property(tries = 12, seed = "14")
    void exportThenImportIsTheIdentity(
            @ForAll("sheets") String sheet, @ForAll boolean workbook, @ForAll boolean brazil) {
        try (LoteFixture lote = new LoteFixture()) {
            lote.run(sheet);
            Path file = lote.home.resolve("export");
            ExportFormat format = workbook ? ExportFormat.XLSX : ExportFormat.CSV;
            Locale locale = brazil ? Texts.PORTUGUESE : Locale.US;
            lote.services()
                    .exports()
                    .save(new Exports.Order(ProductQuery.all("main"), null, format, locale, Set.of()), file, n -> {});

            lote.end(lote.services()
                    .imports()
                    .file(file, PLAIN.inCatalog("copy"), SupplierChoice.UNSTATED, Duration.ZERO, Caller.WINDOW)
                    .id());

            assertThat(lote.products("copy")).isNotEmpty().isEqualTo(lote.products());
        }
    }

    /** Few SKUs, so that sheets overlap and repeat themselves. */
    @Provide
    Arbitrary<String> sheets() {
        return Combinators.combine(
                        Arbitraries.of("A", "B", "007", "7", "É-1", "F"),
                        Arbitraries.of("Mug", "=1+1", "\"Pão, \"\"fino\"\"\""),
                        Arbitraries.of("", "0", "1.5", "2", "2.125", "3000", "ask"),
                        Arbitraries.of("", "", "EUR", "BRL"),
                        Arbitraries.of(",", "4,", ",top", "5,low"),
                        Arbitraries.of("", "Round", "Square"))
                .as((sku, name, price, currency, place, text) ->
                        String.join(",", sku, name, price, currency, place, text))
                .list()
                .ofMaxSize(10)
                .map(rows ->
                        "sku,name,price,currency,aisle,shelf,description\nZ,Lid,0.25,,,,\n" + String.join("\n", rows));
    }

    @Provide
    Arbitrary<SaveOptions> savings() {
        return Combinators.combine(
                        Arbitraries.of(1, 3, 200),
                        Arbitraries.of(BigDecimal.valueOf(40)).injectNull(0.6))
                .as((batchSize, maxChange) -> new SaveOptions(batchSize, false, maxChange));
    }

    private static List<List<PricePoint>> histories(LoteFixture lote) {
        return lote.products().stream()
                .map(product -> lote.services().catalog().priceHistory("main", product.sku()))
                .toList();
    }

    private static List<Object> report(LoteFixture lote, JobStatus job) {
        Report report = lote.services().reports().of(job.id());
        return List.of(
                job.counts(),
                report.page(Report.Listing.CREATED, 0, 99),
                report.page(Report.Listing.UPDATED, 0, 99),
                report.histogram().bars(),
                report.unlisted(0, 99),
                lote.services().reports().problems(job.id()).toList());
    }
}
