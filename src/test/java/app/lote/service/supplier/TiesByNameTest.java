package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiesByNameTest {
    private static final String LIST = """
            Code,Name,Cost
            007,CHA VERDE 0.1KG,11
            L2,BULE FERRO 1L,31
            L3,XICARA AZUL 90ML,6
            L4,COLEIRA,9
            """;
    private static final String UNTIED_PRICES = "CUP=10 POT=60 TEA=20";

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @BeforeEach
    void sendAListWithNoCodeOfTheShop() {
        lote.run("""
                sku,name,price,barcode
                TEA,Chá Verde 100 g,20,4006381333931
                POT,Bule de Ferro 1000 ml,60,
                CUP,Xícara Branca 90 ml,10,
                """);
        lote(0, "suppliers add leste --markup 100 --missing keep");
        send(LIST);
    }

    private Commands.Result lote(int status, String line) {
        return Commands.expect(lote, status, line);
    }

    private void send(String list) {
        Commands.run(lote, "import " + lote.file(list) + " --supplier leste");
    }

    private void undo(String line) {
        lote.undo(lote(0, line + " --json").json().get("id").getAsLong());
    }

    private List<String> codes(String line) {
        return lote(0, line + " --json").jsonLines().stream()
                .map(offer -> offer.get("code").getAsString())
                .toList();
    }

    private List<String> likely() {
        return lote(0, "suppliers suggest leste --json").jsonLines().stream()
                .filter(offer -> offer.get("likely").getAsBoolean())
                .map(offer -> offer.get("code").getAsString())
                .toList();
    }

    @Test
    void suggestingTiesNothing() {
        List<JsonObject> found = lote(0, "suppliers suggest leste --json").jsonLines();

        assertThat(found.get(2).getAsJsonArray("candidates").get(0).toString())
                .contains("\"sku\":\"CUP\"", "\"objections\":[\"colour\"]");
        assertThat(found.get(3).getAsJsonArray("candidates")).isEmpty();
        assertThat(lote(0, "suppliers suggest leste").out()).contains("likely", "other colour");
        assertThat(lote.priceList()).isEqualTo(UNTIED_PRICES);
    }

    @Test
    void onlyTheLikelyOnesAreTied() {
        lote(0, "suppliers tie leste --likely");

        assertThat(lote.priceList()).isEqualTo("CUP=10 POT=62 TEA=22");
        assertThat(lote(0, "suppliers tie leste --likely").err()).contains("nothing was tied");
    }

    @Test
    void oneUndoTakesAllLikelyTiesBack() {
        undo("suppliers tie leste --likely");

        assertThat(lote.priceList()).isEqualTo(UNTIED_PRICES);
        assertThat(likely()).containsExactly("007", "L2");
    }

    @Test
    void anOfferThatAPersonUntiedIsNeverLikely() {
        lote(0, "suppliers tie leste --likely");
        lote(0, "suppliers untie leste L2");

        assertThat(codes("suppliers suggest leste")).contains("L2");
        assertThat(likely()).isEmpty();
    }

    @Test
    void anOfferWhoseTieIsHeldIsNeverLikely() {
        lote.run("sku,name,price\nSIEVE,Peneira Inox,10\n");
        send("Code,Name,EAN,Cost\nTEA,PENEIRA INOX,5901234123457,5\n");

        assertThat(codes("suppliers suggest leste")).contains("TEA");
        assertThat(likely()).doesNotContain("TEA");
    }

    @Test
    void aProductThatHasAnOfferOfTheSupplierIsNeverLikely() {
        lote(0, "suppliers tie leste L3 TEA");

        assertThat(likely()).doesNotContain("007");
        assertThat(lote(0, "suppliers suggest leste").out()).contains("already has an offer");
    }

    @Test
    void theWrittenSheetTiesWhatIsFilledIn() throws IOException {
        Path sheet = lote.home.resolve("ties.csv");
        lote(0, "suppliers unmatched leste -o ties.csv");
        Files.writeString(
                sheet, Files.readString(sheet).replace("007,,", "007,TEA,").replace("L3,,", "L3,CUP,"));

        assertThat(lote(0, "suppliers tie leste --file ties.csv").err()).contains("2 rows have no SKU");

        assertThat(lote.priceList()).isEqualTo("CUP=12 POT=60 TEA=22");
    }

    @Test
    void aSheetNeedsNoHeader() {
        lote(0, "suppliers tie leste --file " + lote.file("L3;CUP\nL2;POT\n"));

        assertThat(lote.priceList()).isEqualTo("CUP=12 POT=62 TEA=20");
    }

    @Test
    void aRowWithAnUnknownCodeOrSkuIsRejectedAlone() {
        long job = lote(3, "suppliers tie leste --json --file " + lote.file("L9,TEA\nL2,PAN\nL3,CUP\n"))
                .json()
                .get("id")
                .getAsLong();

        assertThat(lote(0, "problems " + job).out()).contains("no offer with the code L9", "no product PAN");
        assertThat(lote.priceList()).isEqualTo("CUP=12 POT=60 TEA=20");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            code,sku/L3,CUP/L3,TEA | Rows 2 and 3
            code,sku/L3,CUP/,TEA   | Row 3 has the SKU TEA
            code,sku/L3,           | has no ties
            """)
    void anUnclearSheetTiesNothing(String rows, String why) {
        Commands.Result result = Commands.run(lote, "suppliers tie leste --file " + lote.file(rows.replace('/', '\n')));

        assertThat(result.err()).contains(why);
        assertThat(result.status()).isNotZero();
        assertThat(lote.priceList()).isEqualTo(UNTIED_PRICES);
    }

    @Test
    void aSheetKeepsTheUnitsOfATieThatStands() {
        lote(0, "suppliers tie leste L3 CUP --units 1.2");

        lote(0, "suppliers tie leste --file " + lote.file("L3,CUP\n"));

        assertThat(lote.priceList()).contains("CUP=14.4");
    }

    @ParameterizedTest
    @CsvSource({
        "'', --likely",
        "L3, SKU is missing",
        "L3 CUP --likely, not both",
        "--likely --file x, not both",
        "--likely --units 6, not both"
    })
    void aTieIsAskedForInOneWay(String arguments, String why) {
        assertThat(lote(2, ("suppliers tie leste " + arguments).strip()).err()).contains(why);
    }

    @Test
    void anIgnoredOfferStaysOutThroughLaterLists() {
        lote(0, "suppliers ignore leste L4 L2");

        send(LIST.replace(",9", ",9.50"));

        assertThat(codes("suppliers unmatched leste")).containsExactly("007", "L3");
        assertThat(codes("suppliers suggest leste")).containsExactly("007", "L3");
        assertThat(codes("suppliers unmatched leste --ignored")).containsExactly("L2", "L4");
    }

    @Test
    void ignoringIsUndone() {
        undo("suppliers ignore leste L4");

        assertThat(codes("suppliers unmatched leste")).contains("L4");
    }

    @Test
    void anIgnoredOfferIsNotAddedByTheNextList() {
        lote(0, "suppliers ignore leste L2");
        lote(0, "suppliers edit leste --new add");

        lote(0, "import " + lote.file("Code,Name,Cost\nL2,Dog leash,9\nL9,Lamp,9\n") + " --supplier leste --partial");

        assertThat(lote.priceList()).contains("L9=").doesNotContain("L2=");
    }

    @Test
    void anIgnoredOfferComesBackWhenAskedFor() {
        lote(0, "suppliers ignore leste L2");

        lote(0, "suppliers unignore leste L2");

        assertThat(likely()).contains("L2");
    }

    @Test
    void aTieEndsTheIgnoring() {
        lote(0, "suppliers ignore leste L3");
        lote(0, "suppliers tie leste L3 CUP");

        lote(0, "delete CUP");

        assertThat(codes("suppliers unmatched leste")).contains("L3");
    }

    @Test
    void aTiedOfferCannotBeIgnored() {
        lote(0, "suppliers tie leste L3 CUP");

        lote(3, "suppliers ignore leste L3");

        assertThat(codes("suppliers unmatched leste --ignored")).isEmpty();
    }

    @Test
    void ignoringAnswersAHeldTieForGood() {
        String doubtful = "Code,Name,EAN,Cost\nTEA,PENEIRA INOX,5901234123457,5\n";
        send(doubtful);
        assertThat(lote.jobs().all()).anyMatch(job -> job.heldWaiting() > 0);

        lote(0, "suppliers ignore leste TEA");
        send(doubtful.replace(",5\n", ",6\n"));

        assertThat(lote.jobs().all()).noneMatch(job -> job.heldWaiting() > 0);
    }
}
