package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.SubmittedFile;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.Offer;
import app.lote.queue.Caller;
import app.lote.service.job.Report;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CostsTest {
    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    @Test
    void theLastListShowsWhatRoseAndFellWithThePriceAndMarginNow() {
        owner.send("norte", "HAT,10,5", "CAP,10,5", "BAG,4,1");
        owner.send("sul", "CAP,8,5");
        owner.send("norte", "HAT,11,5", "CAP,9.50,5", "PIN,1,1");

        assertThat(moves(""))
                .containsExactly(
                        "raised HAT 10.00 11.00 10.00",
                        "lowered CAP 10.00 9.50 -5.00",
                        "added PIN 1.00",
                        "dropped BAG 4.00");
        Commands.Result table = owner.expect(0, "costs norte");
        assertThat(table.out())
                .containsPattern("Raised +HAT +– +HAT +10.00 BRL +11.00 BRL +\\+10.0% +22.00 BRL +50.0%");
        assertThat(table.err()).contains("1 raised · 1 lowered · 1 added · 1 dropped · +2.2% on average");
        assertThat(moves("--tied")).hasSize(2);
    }

    @Test
    void aListsReportCountsTheSameMoves() {
        owner.run("suppliers edit norte --stock own");
        String headers = "Code,Cost,Pack\n";
        owner.run(owner.importing("norte", headers + "HAT,60,6\nCAP,10,1\nBAG,0,1\nPIN,4,2\nOLD,1,1\nCUP,5,1\n")
                + " --map pack=Pack");
        long list = owner.run(
                owner.importing("norte", headers + "HAT,60,5\nCAP,9,1\nBAG,3,1\nPIN,8,4\nNEW,1,1\nCUP,5,1\n"));

        Report report = owner.lote.services().reports().of(list);
        assertThat(List.of(
                        report.costsRaised(),
                        report.count(Report.Listing.COSTS),
                        report.count(Report.Listing.WITHDRAWN)))
                .containsExactly(2, 3, 1);
        assertThat(owner.expect(0, "costs norte").err()).contains("2 raised · 1 lowered · 1 added · 1 dropped");
    }

    @Test
    void aListsReportCountsItsMendedRowsAsItsSuppliersPageDoes() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");
        long list = owner.send("norte", "HAT,11,5", "CAP,9.5.0,5");
        owner.lote.services().edits().mend(list, new RowPlace(0, 3), "CAP", Map.of("price", "9"), null, Caller.WINDOW);
        assertThat(owner.expect(0, "costs norte").err()).contains("1 raised · 1 lowered");

        owner.send("norte", "HAT,12,5", "CAP,11,5");

        assertThat(owner.expect(0, "report " + list).out()).contains("1 raised and 1 lowered", "10.00 → 9.00");
    }

    @Test
    void aListsReportCountsItsRetryUntilThatIsUndone() {
        owner.run(owner.importing("norte", "Code,Stock,Cost\nHAT,5,10\nCAP,5,10\n"));
        Path lastRowMayBeCut = owner.lote.file("Code,Stock,Cost\nHAT,5,11\nCAP,5,12");
        long list = owner.lote
                .services()
                .imports()
                .dropped(lastRowMayBeCut, LoteFixture.PLAIN, SubmittedFile.Writer.UNSEEN)
                .id();
        owner.lote.work();
        owner.lote.end(list);

        long retry = owner.run("retry " + list);
        assertThat(owner.expect(0, "costs norte").err()).contains("2 raised");
        assertThat(owner.expect(0, "report " + list).out()).contains("2 raised");

        owner.run("undo " + retry);
        assertThat(owner.expect(0, "costs norte").err()).contains("1 raised");
        assertThat(owner.expect(0, "report " + list).out()).contains("1 raised");
    }

    @Test
    void aHeldListCountsOnceItIsAccepted() {
        IntFunction<String[]> allAt = cost -> IntStream.range(0, 8)
                .mapToObj(row -> "A" + row + "," + cost + ",5")
                .toArray(String[]::new);
        owner.send("norte", allAt.apply(10));
        long held = owner.send("norte", allAt.apply(20));
        assertThat(levels()).containsExactly("100.00");

        owner.run("retry " + held + " --accept-changes");

        assertThat(levels()).containsExactly("100.00", "200.00");
    }

    @Test
    void aPeriodComparesItsEndWithItsStart() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");
        owner.lote.clock.advance(Duration.ofDays(7));
        owner.send("norte", "HAT,11,5", "CAP,12,5", "PIN,1,1", "TMP,1,1");
        owner.lote.clock.advance(Duration.ofDays(7));
        String lastWeek = today();
        owner.send("norte", "HAT,12,5", "CAP,10,5", "PIN,1.10,1");

        assertThat(moves("--since 2000-01-01"))
                .containsExactly(
                        "raised HAT 10.00 12.00 20.00", "raised PIN 1.00 1.10 10.00", "added PIN 1.00 1.10 10.00");
        assertThat(moves("--since " + lastWeek)).isEqualTo(moves(""));
        assertThat(owner.expect(0, "costs norte --since 2999-01-01").err()).contains("nothing to compare");
    }

    @Test
    void addingDearItemsIsNoRise() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");
        owner.send("norte", "HAT,10,5", "CAP,10,5", "TV,900,1");
        owner.send("norte", "HAT,11,5", "CAP,11,5", "TV,990,1");
        owner.send("norte", "HAT,10,5", "CAP,10,5");

        assertThat(levels()).containsExactly("100.00", "100.00", "110.00", "100.00");
    }

    @Test
    void anOfferThatReturnsIsComparedWithItsLastCost() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");
        owner.send("norte", "HAT,10,5");
        owner.send("norte", "HAT,10,5", "CAP,12.10,5");

        assertThat(moves("")).containsExactly("raised CAP 10.00 12.10 21.00", "returned CAP 10.00 12.10 21.00");
        assertThat(levels()).containsExactly("100.00", "100.00", "110.00");
    }

    @Test
    void anUndoneListHasNeverCome() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");
        owner.send("norte", "HAT,11,5", "CAP,10,5");
        owner.run("undo " + owner.send("norte", "HAT,14,5", "PIN,1,1"));

        assertThat(moves("")).containsExactly("raised HAT 10.00 11.00 10.00");
        owner.send("norte", "HAT,11,5", "CAP,9,5");
        assertThat(moves("")).containsExactly("lowered CAP 10.00 9.00 -10.00");
        assertThat(levels()).hasSize(3);
    }

    @Test
    void whatALaterListKeepsOfAnUndoneOneCountsTowardsIt() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");
        long undone = owner.send("norte", "HAT,12,5", "CAP,14,5");
        long last = owner.send("norte", "HAT,12,5", "CAP,11,5");
        owner.run("undo " + undone);

        assertThat(moves("")).containsExactly("raised HAT 10.00 12.00 20.00", "raised CAP 10.00 11.00 10.00");
        owner.run("undo " + last);
        assertThat(moves("--since 2000-01-01")).isEmpty();
    }

    @Test
    void aNewPackCountsByWhatOneUnitCosts() {
        owner.run("suppliers edit norte --stock own");
        owner.run(owner.importing("norte", "Code,Cost,Pack\nHAT,60,6\nCAP,60,6\n") + " --map pack=Pack");
        owner.run(owner.importing("norte", "Code,Cost,Pack\nHAT,120,12\nCAP,60,5\n"));

        assertThat(moves("")).containsExactly("raised CAP 10.00 12.00 20.00");
    }

    @Test
    void aCostInAnotherCurrencyIsShownButNotCompared() {
        owner.run("suppliers edit norte --stock own");
        owner.run("suppliers edit norte --exchange USD=5");
        owner.run(owner.importing("norte", "Code,Cost,Currency\nHAT,10,\nCAP,10,BRL\n"));
        long list = owner.run(owner.importing("norte", "Code,Cost,Currency\nHAT,2,USD\nCAP,11,\n"));

        assertThat(moves("")).containsExactly("raised CAP 10.00 11.00 10.00", "uncompared HAT 10.00 2.00");
        assertThat(owner.lote.services().reports().of(list).count(Report.Listing.COSTS))
                .isEqualTo(1);
        assertThat(levels()).containsExactly("100.00", "110.00");
    }

    @Test
    void theListsBeforeASupplierSwitchedItsCurrencyKeepTheirs() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");
        owner.run("suppliers edit norte --currency USD --exchange USD=5");

        owner.send("norte", "HAT,2,5", "CAP,2.2,5");

        assertThat(moves("")).containsExactly("uncompared HAT 10.00 2.00", "uncompared CAP 10.00 2.20");
        assertThat(levels()).containsExactly("100.00", "100.00");
        Offer hat = owner.lote
                .services()
                .suppliers()
                .sourcing("main", owner.lote.product("HAT"))
                .offers()
                .get(0);
        assertThat(owner.lote.services().catalog().costHistory(hat))
                .extracting(cost -> cost.price().intValue() + " " + cost.currency())
                .containsExactlyInAnyOrder("10 BRL", "2 USD");
    }

    @Test
    void aCurrencyThatIsPutRightHoldsForTheListsBefore() {
        owner.send("norte", "HAT,2,5", "CAP,2,5");
        owner.run("suppliers edit norte --currency USD --exchange USD=5");

        owner.send("norte", "HAT,2,5", "CAP,2.2,5");

        assertThat(moves("")).containsExactly("raised CAP 2.00 2.20 10.00");
    }

    @Test
    void neitherAStockListNorADryRunIsTheLastList() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");
        owner.run(owner.importing("norte", "Code,Cost,Stock\nHAT,11,5\n") + " --partial");
        owner.run(owner.importing("norte", "Code,Stock\nHAT,3\nCAP,3\n"));
        owner.run(owner.importing("norte", "Code,Cost,Stock\nHAT,13,5\n") + " --dry-run");

        assertThat(moves("")).containsExactly("raised HAT 10.00 11.00 10.00");
    }

    @Test
    void anAppliedDryRunIsAList() {
        owner.send("norte", "HAT,10,5");
        owner.run("apply " + owner.run(owner.importing("norte", "Code,Cost,Stock\nHAT,13,5\n") + " --dry-run"));

        assertThat(moves("")).containsExactly("raised HAT 10.00 13.00 30.00");
    }

    @Test
    void theHistoryOutlivesPrunedJobs() {
        long first = owner.send("norte", "HAT,10,5");
        owner.send("norte", "HAT,11,5");
        owner.lote.tidyAfterDays(100, 2);
        owner.lote.tidyAfterDays(100, 2);
        owner.send("norte", "HAT,12,5");

        assertThat(owner.lote.jobs().status(first).whyNoDetails()).isPresent();
        assertThat(levels()).containsExactly("100.00", "110.00", "120.00");
        assertThat(moves("--since 2000-01-01")).containsExactly("raised HAT 10.00 12.00 20.00");
    }

    @Test
    void aFileHasTheRowsWithTextThatStaysText() throws IOException {
        owner.run("suppliers edit norte --stock own");
        owner.run(owner.importing("norte", "Code,Name,Cost\nHAT,=1+1,10\n"));
        owner.run(owner.importing("norte", "Code,Name,Cost\nHAT,=1+1,9\n"));

        owner.expect(0, "costs norte -o moved.csv");

        assertThat(Files.readAllLines(owner.lote.home.resolve("moved.csv")))
                .element(1)
                .isEqualTo("Lowered,HAT,'=1+1,HAT,10.00,BRL,9.00,BRL,-10.00,18.00,50.00");
    }

    @Test
    void aBadDateIsWrongUsage() {
        assertThat(owner.expect(2, "costs norte --since 31/01").err()).contains("2026-01-31");
    }

    private String today() {
        return LocalDate.ofInstant(owner.lote.clock.instant(), ZoneId.systemDefault())
                .toString();
    }

    private List<String> moves(String options) {
        return owner.expect(0, ("costs norte --json " + options).strip()).jsonLines().stream()
                .map(row -> Stream.of("change", "code", "oldCost", "newCost", "percent")
                        .map(row::get)
                        .filter(value -> value != null && !value.isJsonNull())
                        .map(JsonElement::getAsString)
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private List<String> levels() {
        return owner.expect(0, "costs norte --lists --json").jsonLines().stream()
                .map(list -> list.get("index").getAsString())
                .toList();
    }
}
