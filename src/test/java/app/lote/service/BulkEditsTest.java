package app.lote.service;

import static app.lote.testing.LoteFixture.sheetOf;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.BulkPlan;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.BulkEdit;
import app.lote.queue.Caller;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A, B and C cost 10, and sell at twice that. D has no supplier. */
class BulkEditsTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @BeforeEach
    void supplyThreeProducts() {
        lote.run("sku,name,price\nA,Red mug,20\nB,Blue mug,20\nC,Pot,20\nD,Old mug,5\n");
        run("suppliers add norte --markup 100 --markup-rule 120;category=Gifts --max-change 50");
        sendCosts(10);
    }

    private Commands.Result run(String line) {
        Commands.Result result = Commands.run(lote, line);
        assertThat(result.status()).as("lote %s: %s", line, result.err()).isIn(0, 3);
        return result;
    }

    private void sendCosts(int cost) {
        run("import " + lote.file("Code,Cost\nA,%1$d\nB,%1$d\nC,%1$d\n".formatted(cost)) + " --supplier norte");
    }

    private JobStatus lastJob() {
        List<JobStatus> jobs = lote.jobs().all();
        return jobs.get(jobs.size() - 1);
    }

    private int locked() {
        ProductFilter filter = ProductFilter.NONE.withStates(Set.of(ProductFilter.State.LOCKED));
        return lote.services().catalog().count(ProductQuery.all("main").with(filter));
    }

    @Test
    void lockedPricesOutlastNextWeeksList() {
        run("edit --all --search mug --lock");

        sendCosts(11);

        assertThat(lote.priceList()).isEqualTo("A=20 B=20 C=22 D=5");
    }

    @Test
    void aLockOfManyLeavesHeldPricesToTheirReview() {
        run("import " + lote.file("Code,Cost\nA,30\nB,10\nC,10\n") + " --supplier norte");
        long list = lastJob().id();

        assertThat(run("edit --all --lock").out()).contains("3 prices stay", "Left alone: 1");

        assertThat(lote.jobs().status(list).heldWaiting()).isOne();
    }

    @Test
    void unlockingSaysWhichPricesItWillMove() {
        run("edit A B --lock");
        sendCosts(11);

        assertThat(run("edit --all --unlock --dry-run").out())
                .contains("2 prices follow", "Left alone: 2 with no lock", "2 prices rise");
        assertThat(locked()).isEqualTo(2);

        run("edit --all --unlock");
        assertThat(lote.priceList()).isEqualTo("A=22 B=22 C=22 D=5");
    }

    @Test
    void aCategoryBringsItsMarkupUntilItIsUndone() {
        assertThat(run("edit --all --search mug --set category=Gifts").out())
                .contains("3 products move to “Gifts”", "2 prices rise");
        assertThat(lote.priceList()).isEqualTo("A=22 B=22 C=20 D=5");

        lote.undo(lastJob().id());

        assertThat(lote.priceList()).isEqualTo("A=20 B=20 C=20 D=5");
        assertThat(lote.products()).allMatch(product -> product.category() == null);
    }

    @Test
    void givingBackEndsLocksAndChosenPricesInOneStep() {
        run("edit A --set price=25");
        run("edit D --lock");
        run("import " + lote.file("sku,price\nB,18\n") + " --no-supplier");
        assertThat(run("products --json --chosen").json().get("sku").getAsString())
                .isEqualTo("B");

        assertThat(run("edit --all --to-rules").out()).contains("1 lock ends", "1 price rises", "1 price falls");
        assertThat(lote.priceList()).isEqualTo("A=20 B=20 C=20 D=5");
        assertThat(locked()).isOne();

        lote.undo(lastJob().id());
        assertThat(lote.priceList()).isEqualTo("A=25 B=18 C=20 D=5");
        assertThat(locked()).isEqualTo(2);
    }

    @Test
    void aPriceThatWouldMoveTooFarIsHeldUntilAccepted() {
        run("edit A --set price=8");

        assertThat(run("edit A --to-rules").out()).contains("1 price would move too far", "1 of them is on sale below");
        assertThat(lote.priceList()).startsWith("A=8 ");

        run("retry " + lastJob().id() + " --accept-changes");
        assertThat(lote.priceList()).startsWith("A=20 ");
    }

    @Test
    void aPlanIsAppliedToTheProductsThatItCounted() {
        Edits edits = lote.services().edits();
        BulkPlan plan = edits.plan(ProductQuery.all("main").searching("mug"), BulkEdit.Action.LOCK, "", done -> {});
        lote.run("sku,name,price\nE,New mug,9\n");
        run("delete B");

        JobStatus job = edits.apply(plan, Caller.WINDOW);

        assertThat(locked()).isEqualTo(2);
        assertThat(lote.problems(job.id())).containsExactly("2 rejected core.row.gone");
    }

    @Test
    void thousandsOfProductsAreOneJob() {
        lote.run(sheetOf(4_500));

        assertThat(run("edit --all --search thing --lock").out().lines()).hasSizeLessThan(20);
        assertThat(lastJob().counts().updated()).isEqualTo(locked()).isEqualTo(4_500);

        lote.undo(lastJob().id());
        assertThat(locked()).isZero();
    }

    @Test
    void aPausedChangeGoesOnWhereItStopped() {
        lote.run(sheetOf(4_500));
        Edits edits = lote.services().edits();
        BulkPlan plan = edits.plan(ProductQuery.all("main").searching("thing"), BulkEdit.Action.LOCK, "", done -> {});

        JobStatus paused =
                lote.pauseAfter(1, () -> edits.apply(plan, Caller.WINDOW).id());
        assertThat(locked()).isBetween(1, 4_499);

        assertThat(lote.resume(paused.id()).counts().updated())
                .isEqualTo(locked())
                .isEqualTo(4_500);
    }

    @Test
    void aChangeToNothingMakesNoJob() {
        long before = lastJob().id();

        assertThat(run("edit --all --unlock --json").json().get("changed").getAsInt())
                .isZero();
        assertThat(lastJob().id()).isEqualTo(before);
    }

    @Test
    void manyProductsAreChangedOnlyWhenThatIsPlainlyAsked() {
        for (String line : List.of(
                "edit --lock",
                "edit --search mug --lock",
                "edit A --below-cost --lock",
                "edit --all --set price=1",
                "edit --all --lock --to-rules")) {
            Commands.expect(lote, 2, line);
        }
        assertThat(locked()).isZero();
    }
}
