package app.lote.job.importing;

import static app.lote.testing.Commands.expect;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Product;
import app.lote.model.importing.SubmittedFile.Writer;
import app.lote.model.job.JobStatus;
import app.lote.testing.LoteFixture;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files of the watched folder whose writer may have stopped midway. A slash stands for a line end. */
class PartOfAFileTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private JobStatus drop(String text, Writer writer) {
        return lote.end(lote.services()
                .imports()
                .dropped(lote.file(text.replace('/', '\n')), LoteFixture.PLAIN, writer)
                .id());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UNSEEN | 1 | sku,price/A,1.50/Z,34
            UNSEEN | 1 | sku,price/A,1.50/B,2.5/Z,34.5
            UNSEEN | 1 | sku;price/A;1,50/Z;1.23
            UNSEEN | 1 | sku,price,stock/A,1.50,2/Z,34
            UNSEEN | 1 | price,sku/1.50,Z12/2.50,Z
            UNSEEN | 0 | sku,price/A,1.50/B,2/Z,34.50
            UNSEEN | 0 | sku,price,stock/A,1,2/Z,34,1
            UNSEEN | 0 | sku,price,name/A,1,Mug/Z,34,Jug
            UNSEEN | 0 | sku,price,currency/A,1,BRL/Z,34,BRL
            UNSEEN | 0 | sku,price/A,1.50/Z,34/
            CLOSED | 0 | sku,price/A,1.50/Z,34
            CLOSED | 1 | sku,price/A,1.50/B,1.50/C,1.50/D,1.50/E,1.50/Z,34
            CLOSED | 1 | sku,price,stock/A,1,2/B,1,2/C,1,2/D,1,2/E,1,2/Z,34
            """)
    void aLastRowIsRejectedOnlyIfACutCouldHaveChangedAPrice(Writer writer, int rejected, String text) {
        JobStatus job = drop(text, writer);

        assertThat(job.counts().rejected()).isEqualTo(rejected);
        assertThat(lote.products())
                .filteredOn(product -> product.sku().equals("Z"))
                .hasSize(1 - rejected);
    }

    @Test
    void aSenderThatAlwaysEndedItsLastLineIsSuspectOnceItDoesNot() {
        drop("sku,price/Z,3400/", Writer.CLOSED);

        drop("sku,price/Z,34", Writer.CLOSED);

        assertThat(lote.priceList()).isEqualTo("Z=3400");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | sku,price/A,1.60/Z,35
            1 | sku,price/A,1.50/Z,345
            1 | sku,price/A,1.60/B,2
            """)
    void aSenderThatNeverEndsItsLastLineIsBelievedWhereAnotherListEndsInTheSameRow(int rejected, String next) {
        drop("sku,price/A,1.50/Z,34", Writer.UNSEEN);

        assertThat(drop(next, Writer.UNSEEN).counts().rejected()).isEqualTo(rejected);
    }

    @Test
    void aRetrySavesTheDoubtedRow() {
        lote.retry(drop("sku,price/Z,34", Writer.UNSEEN).id(), false);

        assertThat(lote.priceList()).isEqualTo("Z=34");
    }

    private static String listOf(String codes) {
        return codes.chars()
                .mapToObj(code -> (char) code + "1,5.00,8\n")
                .collect(Collectors.joining("", "Code,Cost,Stock\n", ""));
    }

    private void supply(String codes) {
        expect(lote, 0, "suppliers add sul --markup 100 --stock supplier --new add");
        expect(lote, 0, "import " + lote.file(listOf(codes)) + " --supplier sul");
    }

    private List<String> soldOut() {
        return lote.products().stream()
                .filter(product -> product.stock().signum() == 0)
                .map(Product::sku)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"ABCDEFG", "ABCDEFGX", "HABCDEF"})
    void aListThatEndsElsewhereWithdrawsNothing(String codes) {
        supply("ABCDEFGH");

        assertThat(drop(listOf(codes), Writer.CLOSED).heldWaiting()).isEqualTo(1);
        assertThat(soldOut()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ABDEFGH", "ABDEFGHX"})
    void aListThatReachesItsOldEndWithdrawsWhatItLeavesOut(String codes) {
        supply("ABCDEFGH");

        assertThat(drop(listOf(codes), Writer.UNSEEN).heldWaiting()).isZero();
        assertThat(soldOut()).containsExactly("C1");
    }

    @Test
    void aLongerPartOfTheSameListWithdrawsNothingEither() {
        supply("ABCDEFGH");
        drop(listOf("ABCDEF"), Writer.UNSEEN);

        drop(listOf("ABCDEFG"), Writer.UNSEEN);

        assertThat(soldOut()).isEmpty();
    }

    @Test
    void theWholeListEndsTheHold() {
        supply("ABCDEFGH");
        long part = drop(listOf("ABCDEF"), Writer.UNSEEN).id();

        drop(listOf("ABCDEFGH"), Writer.UNSEEN);

        assertThat(lote.jobs().status(part).heldWaiting()).isZero();
    }

    @Test
    void acceptingWithdrawsTheOffersAtTheEnd() {
        supply("ABCDEFGH");

        lote.retry(drop(listOf("ABCDEFG"), Writer.UNSEEN).id(), true);

        assertThat(soldOut()).containsExactly("H1");
    }
}
