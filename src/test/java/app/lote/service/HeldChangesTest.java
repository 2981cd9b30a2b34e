package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Counts;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.queue.Caller;
import app.lote.testing.LoteFixture;
import app.lote.testing.PriceServer;
import app.lote.text.Texts;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HeldChangesTest {
    private static final ImportOptions LIMITED = PLAIN.with(SaveOptions.DEFAULT.withLimit(BigDecimal.TEN));

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private long holdTwo() {
        lote.run("sku,price,stock\nA,10,1\nB,20,1\nC,30,1\n");
        return lote.run("sku,price,stock\nA,100,5\nB,2,5\nC,dunno,5\n", LIMITED).id();
    }

    private JobStatus accept(long id, String... skus) {
        return lote.end(lote.services()
                .submitter()
                .retry(id, new ImportSpec.Retry(true, Set.of(skus)), Caller.WINDOW)
                .id());
    }

    private List<String> waiting(long id) {
        assertThat(lote.jobs().status(id).heldWaiting())
                .isEqualTo(lote.services().reports().heldWaiting(id, 0, 9).size());
        return lote.services().reports().heldWaiting(id, 0, 9).stream()
                .map(held -> held.product().sku())
                .toList();
    }

    @Test
    void theRestOfAHeldRowIsSaved() {
        long id = holdTwo();

        assertThat(lote.jobs().status(id).counts()).isEqualTo(new Counts(0, 2, 0, 0, 1, 0, 2, 0));
        assertThat(lote.product("A").stock()).isEqualByComparingTo("5");
    }

    @Test
    void changesAreAcceptedOneByOne() {
        long id = holdTwo();
        lote.run("sku,stock\nB,9\n");

        assertThat(accept(id, "B").counts()).isEqualTo(new Counts(0, 1, 0, 0, 0, 0, 0, 0));

        assertThat(lote.priceList()).isEqualTo("A=10 B=2 C=30");
        assertThat(lote.product("B").stock()).isEqualByComparingTo("9");
        assertThat(waiting(id)).containsExactly("A");
        assertThatThrownBy(() -> accept(id, "B")).hasMessageContaining("nothing waits for: B");
    }

    @Test
    void tryingRejectedRowsAgainReleasesNoHeldPrice() throws IOException {
        long id = holdTwo();
        Path file = lote.home.resolve("rejected.csv");

        assertThat(lote.retry(id, false).total()).isOne();
        assertThat(lote.services().reports().saveRejected(id, file, Texts.english()))
                .isOne();
        lote.run(Files.readString(file).replace("dunno", "31"));

        assertThat(lote.priceList()).isEqualTo("A=10 B=20 C=31");
        assertThat(waiting(id)).containsExactly("A", "B");
    }

    @Test
    void whatIsAcceptedIsThePriceThatWasShownNotANewLookup() {
        lote.run("sku,price\nA,0.01\n");
        long id = lote.run("sku,name\nA,Mug\n", LIMITED.with(lote.prices.pricing()))
                .id();
        lote.prices.answerWith(401);

        accept(id);

        assertThat(lote.product("A").price()).isEqualTo(PriceServer.priceOf("A"));
    }

    @Test
    void newerDataOvertakesAHeldChangeUntilThatIsUndone() {
        long id = holdTwo();

        long newer = lote.run("sku,price\nA,10\nB,3\n", LIMITED).id();
        assertThat(waiting(id)).isEmpty();
        assertThat(waiting(newer)).containsExactly("B");

        lote.undo(newer);
        assertThat(waiting(id)).containsExactly("A", "B");
        assertThat(lote.jobs().status(newer).needsAttention()).isFalse();
    }

    @Test
    void anOlderFileOvertakesNothing() {
        lote.run("sku,price\nA,10\n");
        long older = lote.pauseAfter(
                        1,
                        () -> lote.accept(
                                "sku,price\nZ,1\nA,10.5\n", PLAIN.with(new SaveOptions(1, false, null)), Duration.ZERO))
                .id();
        long id = lote.run("sku,price\nA,100\n", LIMITED).id();

        lote.resume(older);

        assertThat(waiting(id)).containsExactly("A");
    }

    @Test
    void aHeldChangeWaitsUnderAttentionHoweverLongUntilItIsDismissed() {
        long id = holdTwo();
        lote.run("sku,price\nZ,1\n");
        lote.tidyAfterDays(100, 2);
        assertThat(lote.jobs().recent(0)).extracting(JobStatus::id).containsExactly(id);

        lote.jobs().dismiss(id, Set.of("A"), Caller.WINDOW);
        assertThat(waiting(id)).containsExactly("B");
        lote.jobs().dismiss(id);

        assertThat(lote.jobs().recent(0)).isEmpty();
        assertThat(lote.priceList()).startsWith("A=10 B=20");
    }

    @Test
    void aSignThatRulesTheCurrencyOutIsHeld() {
        lote.run("sku,price\nA,10 EUR\nB,10 USD\n");

        long id = lote.run("sku,price\nA,$12.00\nB,$12.00\n").id();

        assertThat(lote.priceList()).isEqualTo("A=10 B=12");
        assertThat(lote.problems(id)).containsExactly("2 held core.row.sign-held");
    }
}
