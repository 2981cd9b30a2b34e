package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.Counts;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Problem;
import app.lote.model.supplier.ReportedChange;
import app.lote.queue.Caller;
import app.lote.service.job.Report;
import app.lote.service.job.Report.Listing;
import app.lote.testing.LoteFixture;
import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random lists of two suppliers, whose reports must list exactly what their jobs have counted. */
class ReportCountsTest {
    private static final int PRODUCTS = 40;
    private static final int ALL = 1_000;

    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    private final LoteFixture lote = owner.lote;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void everyNumberIsThatOfTheRowsBehindIt(int seed) {
        Random random = new Random(seed);
        owner.sheet("sku,barcode,price,currency,stock\n"
                + IntStream.range(0, PRODUCTS)
                        .mapToObj(n -> "P" + n + "," + barcode(n) + ",20,BRL,1\n")
                        .collect(Collectors.joining()));
        owner.run("suppliers edit norte --missing withdraw --new " + (seed % 2 == 0 ? "add" : "skip"));
        owner.run("suppliers edit sul --missing withdraw --match barcode");
        for (int week = 0; week < 7; week++) {
            String supplier = random.nextBoolean() ? "norte" : "sul";
            String dryRun = random.nextInt(5) == 0 ? " --dry-run" : "";
            JobStatus job = lote.jobs().status(owner.run(owner.importing(supplier, list(random)) + dryRun));
            check(job);
            if (job.heldWaiting() > 0 && random.nextBoolean()) {
                check(lote.retry(job.id(), true));
            }
        }
    }

    @Test
    void aPartlyOutdatedRowIsListedOnce() {
        long older = lote.accept("sku,price,stock\nHAT,21,7\nCAP,22,8\n", LoteFixture.PLAIN, Duration.ZERO);
        lote.jobs().pause(older);
        owner.sheet("sku,price\nHAT,25\n");
        lote.jobs().resume(older, Caller.WINDOW);

        JobStatus job = lote.end(older);

        check(job);
        assertThat(job.counts().outdated()).isOne();
        assertThat(lote.services().reports().of(older).count(Listing.SIDE_EFFECTS))
                .isOne();
    }

    @Test
    void aListsChangesShowTheCostOfOneUnitAndTheMargin() {
        owner.run(owner.importing("norte", "Code,Cost,Pack,Stock\nHAT,60,6,5\nCAP,10,1,5\n") + " --map pack=Pack");
        long next = owner.run(owner.importing("norte", "Code,Cost,Pack,Stock\nHAT,66,6,5\nCAP,19,1,0\n"));
        owner.run(owner.importing("norte", "Code,Cost,Pack,Stock\nHAT,144,12,5\n"));

        assertThat(owner.expect(0, "changes " + next).out())
                .contains("Cost 10.00 → 11.00 (+10%) · Price 20.00 → 22.00 (+10%) · Regular margin 50%")
                .contains("Cost 10.00 → 19.00 (+90%) · Stock 5 → 0 · new price held · Regular margin 50% → 5%");
        assertThat(owner.expect(0, "changes --json " + next).jsonLines().get(0).get("cost"))
                .hasToString("{\"before\":10,\"after\":11,\"currency\":null}");
        assertThat(owner.expect(0, "report " + next).out()).contains("2 raised and 0 lowered", "REGULAR MARGIN");
    }

    @Test
    void aListThatMatchesNothingNeedsALookUntilAnOfferIsTied() {
        long list = owner.send("norte", "X1,10,1", "X2,10,1");
        owner.send("sul", "HAT,10,1");
        assertThat(lote.jobs().recent(0))
                .filteredOn(JobStatus::needsAttention)
                .extracting(JobStatus::id)
                .containsExactly(list);

        long tie = owner.run("suppliers tie norte X1 CAP");
        assertThat(lote.jobs().status(list).needsAttention()).isFalse();

        lote.undo(tie);
        assertThat(lote.jobs().status(list).needsAttention()).isTrue();
    }

    @Test
    void aListThatMatchesNothingCanBeDismissed() {
        long list = owner.send("norte", "X1,10,1");

        owner.expect(0, "dismiss " + list);

        assertThat(lote.jobs().status(list).needsAttention()).isFalse();
        assertThat(lote.jobs().status(list).whyNoUndo()).isEmpty();
    }

    private void check(JobStatus job) {
        Report report = lote.services().reports().of(job.id());
        Counts counts = job.counts();
        List<List<Integer>> outcomes = List.of(
                rows(report, Listing.CREATED),
                rows(report, Listing.UPDATED),
                rows(report, Listing.UNCHANGED),
                rows(report.unmatched(0, ALL)),
                rows(report.problems(Problem.Kind.SKIPPED, 0, ALL)),
                rows(report.problems(Problem.Kind.REJECTED, 0, ALL)));

        assertThat(outcomes.stream().map(List::size))
                .as("the outcomes of No. %d", job.id())
                .containsExactly(
                        counts.created(),
                        counts.updated(),
                        counts.unchanged(),
                        counts.unmatched(),
                        counts.skippedOtherwise(),
                        counts.rejected());
        assertThat(report.page(Listing.WITHDRAWN, 0, ALL)).hasSize(counts.withdrawn());
        assertThat(report.problems(Problem.Kind.HELD, 0, ALL)).hasSize(counts.held());
        assertThat(report.problems(Problem.Kind.WARNING, 0, ALL)).hasSize(counts.warnings());
        if (job.retryOf() == null) {
            assertThat(outcomes.stream().flatMap(List::stream))
                    .hasSize(job.total())
                    .doesNotHaveDuplicates();
        }
        JsonObject json =
                owner.expect(0, "report --json " + job.id()).jsonLines().get(0);
        assertThat(json.get("skipped").getAsInt()).isEqualTo(counts.unmatched() + counts.skippedOtherwise());
        assertThat(owner.expect(0, "changes --json " + job.id()).jsonLines())
                .hasSize(counts.created()
                        + counts.updated()
                        + report.count(Listing.SIDE_EFFECTS)
                        + (int) report.page(Listing.WITHDRAWN, 0, ALL).stream()
                                .filter(ReportedChange::changesProduct)
                                .count());
    }

    private static List<Integer> rows(Report report, Listing listing) {
        return report.page(listing, 0, ALL).stream()
                .map(line -> line.change().row())
                .toList();
    }

    private static List<Integer> rows(List<Problem> problems) {
        return problems.stream().map(Problem::row).toList();
    }

    /** With codes that match nothing or are left out, barcodes of other products, typos, wild costs and a total. */
    private static String list(Random random) {
        StringBuilder list = new StringBuilder("Code,EAN,Cost,Stock\n");
        for (int n = 0; n < PRODUCTS + 6; n++) {
            int dice = random.nextInt(20);
            String cost = dice == 0 ? "1O.5" : dice == 1 ? "90" : dice < 5 ? "11" : "10";
            if (dice < 18) {
                String barcode = barcode(dice == 6 ? random.nextInt(PRODUCTS + 20) : n);
                list.append("P%d,%s,%s,%d\n".formatted(n, barcode, cost, dice == 7 ? 9 : 3));
            }
        }
        return list.append("Total,,,\n").toString();
    }

    private static String barcode(int number) {
        String digits = "789100000%03d".formatted(number);
        int sum = IntStream.range(0, digits.length())
                .map(at -> (digits.charAt(at) - '0') * (at % 2 == 0 ? 1 : 3))
                .sum();
        return digits + (10 - sum % 10) % 10;
    }
}
