package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Counts;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Problem;
import app.lote.model.supplier.ReportedChange;
import app.lote.service.job.Report;
import app.lote.testing.LoteFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReviewTest {
    private static final String MAY = "sku,name,price\nA,Mug,10\nB,Cup,20\nC,Pan,30\nD,Lid,40\nE,Jar,50\nF,Tin,60\n";
    private static final String JUNE =
            "sku,name,price\nA,Mug,11\nB,Cup,2\nC,Big pan,30\nD,Lid,40\nE,Jar,ask\nG,Pot,5\n";

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @Test
    void theReportPutsTheBiggestMoveFirst() {
        lote.run(MAY);
        long id = lote.run(JUNE).id();
        lote.run("sku,price\nLATER,1\n");

        Report report = lote.services().reports().of(id);

        assertThat(skus(report.page(Report.Listing.UPDATED, 0, 9))).containsExactly("B", "A", "C");
        assertThat(skus(report.page(Report.Listing.UPDATED, 1, 1))).containsExactly("A");
        assertThat(report.histogram().moves()).isEqualTo(2);
        assertThat(report.problems(Problem.Kind.WARNING, 0, 9))
                .extracting(Problem::sku)
                .containsExactly("B");
    }

    @Test
    void theReportAccountsForTheProductsThatDidNotMove() {
        lote.run(MAY);
        long id = lote.run(JUNE).id();
        lote.run("sku,price\nLATER,1\n");

        Report report = lote.services().reports().of(id);

        assertThat(skus(report.page(Report.Listing.CREATED, 0, 9))).containsExactly("G");
        assertThat(skus(report.page(Report.Listing.UNCHANGED, 0, 9))).containsExactly("D");
        assertThat(report.unlisted(0, 9)).extracting(Product::sku).containsExactly("F");
    }

    @Test
    void aChangeOfCurrencyIsAWarning() {
        lote.run("sku,price,currency\nA,10,EUR\n");

        long id = lote.run("sku,price,currency\nA,10,BRL\n").id();

        assertThat(lote.problems(id)).containsExactly("2 warning core.row.currency-changed");
    }

    @Test
    void aRetryAsksOnlyForRejectedRows() {
        long id = lote.run("sku,name\nA,Mug\nX1,Cup\nB,Pan\nX2,Old lid\n", lote.lookedUp())
                .id();
        lote.prices.learnAllSkus();

        assertThat(lote.retry(id, false).total()).isEqualTo(2);
        assertThat(lote.prices.requests()).isEqualTo(4 + 2);
    }

    @Test
    void aRetryNeverOverwritesNewerData() {
        long id = lote.run("sku,name\nA,Mug\nX1,Cup\nB,Pan\nX2,Old lid\n", lote.lookedUp())
                .id();
        lote.run("sku,name,price\nX2,New lid,1\n");
        lote.prices.learnAllSkus();

        JobStatus retry = lote.retry(id, false);

        assertThat(retry.counts()).isEqualTo(new Counts(1, 0, 0, 1, 0, 0, 0, 1));
        assertThat(lote.problems(retry.id())).containsExactly("5 skipped core.row.outdated");
        assertThat(lote.product("X2").name()).isEqualTo("New lid");
    }

    @Test
    void anExportCanBeLimitedToWhatOneImportChanged() throws IOException {
        lote.run(MAY);
        long id = lote.run(JUNE).id();
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        lote.services()
                .exports()
                .write(
                        new Exports.Order(ProductQuery.all("main"), id, ExportFormat.JSONL, Locale.US, Set.of()),
                        out,
                        n -> {});

        assertThat(out.toString(UTF_8).lines().map(line -> line.substring(8, 9)))
                .containsExactly("A", "B", "C", "G");
    }

    @Test
    void anExportThatIsGivenUpLeavesTheEarlierFileWhole() throws IOException {
        lote.run(MAY);
        Path file = lote.file("earlier");
        Exports.Order order = new Exports.Order(ProductQuery.all("main"), null, ExportFormat.CSV, Locale.US, Set.of());

        assertThatThrownBy(() -> lote.services().exports().save(order, file, count -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(file).hasContent("earlier");
        assertThat(file.getParent().toFile().list()).hasSize(1);
    }

    private static List<String> skus(List<ReportedChange> lines) {
        return lines.stream().map(line -> line.change().after().sku()).toList();
    }

    @Test
    void oneDryRunDoesNotSeeAnothersRows() {
        lote.run("sku,name,price\nA,Mug,10\n");
        SaveOptions trial = new SaveOptions(1, true, null);
        lote.prices.holdReplyTo("B");
        long first =
                lote.start("sku,name\nA,Mug\nB,Cup\nA,Mug\n", lote.lookedUp().with(trial));
        lote.until(first, job -> job.counts().cursor() == 1);
        lote.jobs().pause(first);

        lote.run("sku,name,price\nA,Other,10\nA,Another,10\n", PLAIN.with(trial));
        lote.prices.releaseReplies();

        assertThat(lote.resume(first).counts().unchanged()).isOne();
    }
}
