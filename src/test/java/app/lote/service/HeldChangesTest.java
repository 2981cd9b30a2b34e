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
    final LoteFixture shop = new LoteFixture();

    private long holdTwo() {
        shop.run("sku,price,stock\nA,10,1\nB,20,1\nC,30,1\n");
        return shop.run("sku,price,stock\nA,100,5\nB,2,5\nC,dunno,5\n", LIMITED).id();
    }

    private JobStatus accept(long id, String... skus) {
        return shop.end(shop.lote()
                .submitter()
                .retry(id, new ImportSpec.Retry(true, Set.of(skus)), Caller.WINDOW)
                .id());
    }

    private List<String> waiting(long id) {
        assertThat(shop.jobs().status(id).heldWaiting())
                .isEqualTo(shop.lote().reports().heldWaiting(id, 0, 9).size());
        return shop.lote().reports().heldWaiting(id, 0, 9).stream()
                .map(held -> held.product().sku())
                .toList();
    }

    @Test
    void theRestOfTheRowIsSavedAndChangesAreAcceptedOneByOne() {
        long id = holdTwo();
        assertThat(shop.jobs().status(id).counts()).isEqualTo(new Counts(0, 2, 0, 0, 1, 0, 2, 0));
        assertThat(shop.product("A").stock()).isEqualByComparingTo("5");
        shop.run("sku,stock\nB,9\n");

        assertThat(accept(id, "B").counts()).isEqualTo(new Counts(0, 1, 0, 0, 0, 0, 0, 0));

        assertThat(shop.priceList()).isEqualTo("A=10 B=2 C=30");
        assertThat(shop.product("B").stock()).isEqualByComparingTo("9");
        assertThat(waiting(id)).containsExactly("A");
        assertThatThrownBy(() -> accept(id, "B")).hasMessageContaining("nothing waits for: B");
    }

    @Test
    void aPlainRetryAndTheFileOfRejectedRowsReleaseNoHeldPrice() throws IOException {
        long id = holdTwo();
        Path file = shop.home.resolve("rejected.csv");

        assertThat(shop.retry(id, false).total()).isOne();
        assertThat(shop.lote().reports().saveRejected(id, file, Texts.english()))
                .isOne();
        shop.run(Files.readString(file).replace("dunno", "31"));

        assertThat(shop.priceList()).isEqualTo("A=10 B=20 C=31");
        assertThat(waiting(id)).containsExactly("A", "B");
    }

    @Test
    void whatIsAcceptedIsThePriceThatWasShownNotANewLookup() {
        shop.run("sku,price\nA,0.01\n");
        long id = shop.run("sku,name\nA,Mug\n", LIMITED.with(shop.prices.pricing()))
                .id();
        shop.prices.answerWith(401);

        accept(id);

        assertThat(shop.product("A").price()).isEqualTo(PriceServer.priceOf("A"));
    }

    @Test
    void newerDataOvertakesAHeldChangeUntilThatIsUndone() {
        long id = holdTwo();

        long newer = shop.run("sku,price\nA,10\nB,3\n", LIMITED).id();
        assertThat(waiting(id)).isEmpty();
        assertThat(waiting(newer)).containsExactly("B");

        shop.undo(newer);
        assertThat(waiting(id)).containsExactly("A", "B");
        assertThat(shop.jobs().status(newer).needsAttention()).isFalse();
    }

    @Test
    void anOlderFileOvertakesNothing() {
        shop.run("sku,price\nA,10\n");
        long older = shop.pauseAfter(
                        1,
                        () -> shop.accept(
                                "sku,price\nZ,1\nA,10.5\n", PLAIN.with(new SaveOptions(1, false, null)), Duration.ZERO))
                .id();
        long id = shop.run("sku,price\nA,100\n", LIMITED).id();

        shop.resume(older);

        assertThat(waiting(id)).containsExactly("A");
    }

    @Test
    void aHeldChangeKeepsItsImportUnderAttentionAndUnprunedUntilItIsDismissed() {
        long id = holdTwo();
        shop.run("sku,price\nZ,1\n");
        shop.tidyAfterDays(100, 2);
        assertThat(shop.jobs().recent(0)).extracting(JobStatus::id).containsExactly(id);

        shop.jobs().dismiss(id, Set.of("A"));
        assertThat(waiting(id)).containsExactly("B");
        shop.jobs().dismiss(id);

        assertThat(shop.jobs().recent(0)).isEmpty();
        assertThat(shop.priceList()).startsWith("A=10 B=20");
    }

    @Test
    void aSignThatRulesTheCurrencyOutIsHeld() {
        shop.run("sku,price\nA,10 EUR\nB,10 USD\n");

        long id = shop.run("sku,price\nA,$12.00\nB,$12.00\n").id();

        assertThat(shop.priceList()).isEqualTo("A=10 B=12");
        assertThat(shop.problems(id)).containsExactly("2 held core.row.sign-held");
    }
}
