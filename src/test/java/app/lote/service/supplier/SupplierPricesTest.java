package app.lote.service.supplier;

import static app.lote.testing.LoteFixture.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.importing.ImportOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.SupplierChoice;
import app.lote.queue.Caller;
import app.lote.service.job.Imports;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists that could give a wrong price without anybody noticing. */
class SupplierPricesTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @BeforeEach
    void stockTheShop() {
        lote.run("sku,price\nJAR,20\nLID,20\n");
        lote(0, "suppliers add vale --markup 100 --stock supplier --missing withdraw");
    }

    private Commands.Result lote(int status, String line) {
        return Commands.expect(lote, status, line);
    }

    private Commands.Result send(int status, String text, String options) {
        return lote(
                status,
                "import " + lote.file(text) + " --supplier vale" + (text.contains("Stock") ? "" : " --map stock=")
                        + options);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Price,Shipping cost", "Preço,Custo do frete", "Preço,Custo anterior", "Qty,Total cost"})
    void aCostOfSomethingElseIsAskedAbout(String headers) {
        assertThat(send(1, "Code," + headers + "\nJAR,11,7\n", "").err()).contains("Which column is the cost");
        assertThat(lote.priceList()).isEqualTo("JAR=20 LID=20");
    }

    @Test
    void theMendedFileOfRejectedRowsWithdrawsNothing() throws IOException {
        send(0, "Code,Cost,Stock\nJAR,10,4\nLID,10,4\n", "");
        send(3, "Code,Cost,Stock\nJAR,10,4\nLID,oops,4\n", "");
        lote(0, "problems 3 -o again.csv");
        Path again = lote.home.resolve("again.csv");

        send(0, Files.readString(again).replace(",oops,", ",12,"), "");

        assertThat(lote.priceList()).isEqualTo("JAR=20 LID=24");
        assertThat(lote.product("JAR").stock()).isEqualByComparingTo("4");
        lote(1, "suppliers withdraw 4");
    }

    @Test
    void aRateGivesPricesInACatalogWithNoCurrency() {
        lote(0, "suppliers edit vale --currency USD --exchange USD=1.25");

        send(0, "Code,Cost\nJAR,11\nLID,11\n", "");

        assertThat(lote.priceList()).isEqualTo("JAR=27.5 LID=27.5");
    }

    @Test
    void oneStrayCurrencyIsNotTheCatalogs() {
        lote.run("sku,price\nODD,5 USD\n");
        lote(0, "suppliers edit vale --currency USD --exchange USD=1.25");

        send(0, "Code,Cost\nJAR,11\n", "");

        assertThat(lote.product("JAR").price()).isEqualByComparingTo("27.5");
    }

    @Test
    void aBareDollarSignIsRefusedInACatalogInReais() {
        lote.run("sku,price,currency\nJAR,20,BRL\nLID,20,BRL\n");

        send(3, "Code,Cost\nJAR,$11.00\n", "");

        assertThat(lote.problems(3)).containsExactly("2 rejected supplier.row.other-sign");
    }

    @Test
    void aRateForTheCatalogsOwnCurrencyIsRefused() {
        lote.run("sku,price,currency\nJAR,20,BRL\nLID,20,BRL\n");

        assertThat(lote(1, "suppliers edit vale --exchange BRL=5").err()).contains("never be used");
    }

    @Test
    void anOfferThatIsAvailableAgainSetsThePriceAgain() {
        send(0, "Code,Cost,Stock\nJAR,10,sold out\nLID,10,3\n", "");

        send(0, "Code,Cost,Stock\nJAR,12,available\nLID,10,3\n", "");

        assertThat(lote.priceList()).isEqualTo("JAR=24 LID=20");
    }

    @Test
    void aBlankStockSaysNothingSoASoldOutOfferStaysSoldOut() {
        send(0, "Code,Cost,Stock\nJAR,10,0\nLID,10,3\n", "");

        send(0, "Code,Cost,Stock\nJAR,12,\nLID,12,\n", "");

        assertThat(lote.product("JAR").stock()).isZero();
        assertThat(lote.product("LID").stock()).isEqualByComparingTo("3");
    }

    @Test
    void aTaxGoesWithItsColumn() {
        send(0, "Code,Cost,IPI\nJAR,10,10\n", " --map tax=IPI");
        assertThat(lote.priceList()).isEqualTo("JAR=22 LID=20");

        send(0, "Code,Cost,IPI\nJAR,10,10\n", " --map tax=");

        assertThat(lote.priceList()).isEqualTo("JAR=20 LID=20");
    }

    @Test
    void aListOvertakesNoPriceThatASheetHasHeld() {
        send(3, "Code,Cost,Stock\nJAR,90,4\nLID,10,4\n", "");
        lote(3, "import " + lote.file("sku,price\nLID,99\n") + " --max-change 10");

        send(0, "Code,Cost,Stock\nJAR,10,0\nLID,10,0\n", "");

        assertThat(lote.jobs().all())
                .filteredOn(JobStatus::needsAttention)
                .extracting(JobStatus::id)
                .containsExactly(3L);
    }

    @Test
    void anOfferThatHasAProductIsNotAddedAsAnother() {
        send(0, "Code,Cost\nV-9,11\n", "");
        lote(0, "suppliers tie vale V-9 JAR");

        lote(3, "suppliers add-products vale V-9");

        assertThat(lote.priceList()).isEqualTo("JAR=22 LID=20");
    }

    @Test
    void whatAnUploadStatesWinsOverTheSupplierThatItsFileFits() {
        send(0, "Code,Cost\nJAR,10\n", "");

        JobStatus strict = lote.end(upload(base -> base.with(base.saving().withLimit(BigDecimal.ONE)))
                .id());

        assertThat(strict.counts().held()).isOne();
        assertThatThrownBy(() -> upload(base -> base.inCatalog("other"))).hasMessageContaining("catalog");
    }

    private JobStatus upload(UnaryOperator<ImportOptions> stated) {
        return lote.services()
                .imports()
                .upload(
                        "list.csv",
                        new ByteArrayInputStream("Code,Cost\nJAR,11\n".getBytes(StandardCharsets.UTF_8)),
                        new Imports.Order(stated.apply(PLAIN), stated, SupplierChoice.UNSTATED, Duration.ZERO),
                        new Caller(Caller.Door.API, false, null, Map.of()));
    }
}
