package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.RowChange;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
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
        try (LoteFixture shop = new LoteFixture()) {
            shop.run(earlier);
            List<Product> before = shop.products();
            List<List<PricePoint>> history = histories(shop);

            shop.undo(shop.run(later, PLAIN.with(saving)).id());

            assertThat(shop.products()).isEqualTo(before);
            assertThat(histories(shop)).isEqualTo(history);
        }
    }

    @Property(tries = 10, seed = "12")
    void theOrderOfUndoingMakesNoDifference(
            @ForAll("sheets") String first, @ForAll("sheets") String second, @ForAll("sheets") String third) {
        try (LoteFixture shop = new LoteFixture()) {
            shop.run(first);
            List<Product> before = shop.products();
            long older = shop.run(second).id();
            long newer = shop.run(third).id();

            shop.undo(older);
            shop.undo(newer);

            assertThat(shop.products()).isEqualTo(before);
        }
    }

    @Property(tries = 15, seed = "13")
    void aDryRunsReportEqualsTheRealOnes(
            @ForAll("sheets") String earlier, @ForAll("sheets") String later, @ForAll("savings") SaveOptions saving) {
        try (LoteFixture shop = new LoteFixture()) {
            shop.run(earlier);
            List<Product> before = shop.products();

            JobStatus dry = shop.run(later, PLAIN.with(new SaveOptions(saving.batchSize(), true, saving.maxChange())));
            assertThat(shop.products()).isEqualTo(before);
            List<Object> foretold = report(shop, dry);
            JobStatus real = shop.end(
                    shop.lote().submitter().apply(dry.id(), Caller.WINDOW).id());

            assertThat(report(shop, real)).isEqualTo(foretold);
        }
    }

    @Property(tries = 12, seed = "14")
    void exportThenImportIsTheIdentity(
            @ForAll("sheets") String sheet, @ForAll boolean workbook, @ForAll boolean brazil) {
        try (LoteFixture shop = new LoteFixture()) {
            shop.run(sheet);
            Path file = shop.home.resolve("export");
            ExportFormat format = workbook ? ExportFormat.XLSX : ExportFormat.CSV;
            Locale locale = brazil ? Texts.PORTUGUESE : Locale.US;
            shop.lote()
                    .exports()
                    .save(new Exports.Order(ProductQuery.all("main"), null, format, locale, Set.of()), file, n -> {});

            shop.end(shop.lote()
                    .imports()
                    .file(file, PLAIN.inCatalog("copy"), Duration.ZERO, Caller.WINDOW)
                    .id());

            assertThat(shop.products("copy")).isNotEmpty().isEqualTo(shop.products());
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

    private static List<List<PricePoint>> histories(LoteFixture shop) {
        return shop.products().stream()
                .map(product -> shop.lote().catalog().priceHistory("main", product.sku()))
                .toList();
    }

    private static List<Object> report(LoteFixture shop, JobStatus job) {
        Report report = shop.lote().reports().of(job.id());
        return List.of(
                job.counts(),
                report.changes(RowChange.Kind.CREATED, 0, 99),
                report.changes(RowChange.Kind.UPDATED, 0, 99),
                report.histogram().bars(),
                report.unlisted(0, 99),
                shop.lote().reports().problems(job.id()).toList());
    }
}
