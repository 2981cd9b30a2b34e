package app.lote.service.supplier;

import static app.lote.testing.LoteFixture.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Product;
import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.queue.Caller;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.testing.PriceServer;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuppliersTest {
    private static final String HEADER = "Ref;EAN;Descrição;Custo;Estoque\n";

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @BeforeEach
    void stockTheShop() {
        lote.run(
                "sku,name,price,currency,stock,barcode\nTEA,Green tea,20,BRL,1,4006381333931\nPOT,Teapot,60,BRL,2,0036000291452\nCUP,Cup,10,BRL,3,\n");
        lote(0, "suppliers add leste --match barcode --markup 100 --stock supplier --missing keep");
    }

    private Commands.Result lote(int status, String line) {
        return Commands.expect(lote, status, line);
    }

    private JobStatus send(int status, String supplier, String text, String options) {
        return lote.jobs()
                .status(lote(status, "import " + lote.file(text) + " --json --supplier " + supplier + options)
                        .json()
                        .get("id")
                        .getAsLong());
    }

    private JobStatus send(String rows) {
        return send(0, "leste", HEADER + rows, "");
    }

    /** Such as "20×1". */
    private String priceAndStock(String sku) {
        Product product = lote.product(sku);
        return (product.price() == null ? "" : product.price().toPlainString()) + "×"
                + product.stock().toPlainString();
    }

    private static String listing(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(n -> "N" + n + ";10;5\n")
                .collect(Collectors.joining("", "Código;Custo;Estoque\n", ""));
    }

    private long soldOut() {
        return lote.products().stream()
                .filter(product -> product.stock().signum() == 0)
                .count();
    }

    @Test
    void aListIsReportedByTheProductsThatItsBarcodesFind() {
        JobStatus first = send(
                "L1;4006381333931;CHA VERDE;11,00;7\nL2;36000291452;BULE;31,00;8\nL3;5901234123457;OUTRO;1,00;1\n");

        assertThat(first.counts()).isEqualTo(new Counts(0, 2, 0, 1, 0, 0, 0, 0, 0, 1));
        assertThat(lote(0, "changes 2 --json").jsonLines())
                .extracting(change -> change.get("sku").getAsString())
                .containsExactly("TEA", "POT");
        assertThat(lote(0, "catalogs").out().lines()).hasSize(2);
    }

    @Test
    void aTieOutlivesItsBarcode() {
        send("L1;4006381333931;CHA VERDE;11,00;7\nL2;36000291452;BULE;31,00;8\n");

        send("L1;5901234123457;CHA VERDE;12,00;6\nL2;;BULE;31,00;8\n");

        assertThat(List.of(priceAndStock("TEA"), priceAndStock("POT"))).containsExactly("24×6", "62×8");
    }

    @Test
    void aSupplierRenamesNothing() {
        send("L1;4006381333931;CHA VERDE;11,00;7\n");

        assertThat(lote.product("TEA").name()).isEqualTo("Green tea");
    }

    @Test
    void aNewCodeForTheSameBarcodeReplacesTheOldOne() {
        send("L1;4006381333931;CHA;11,00;7\nL2;36000291452;BULE;31,00;8\n");

        send("NEW-1;4006381333931;CHA;12,00;5\n");

        assertThat(List.of(priceAndStock("TEA"), priceAndStock("POT"))).containsExactly("24×5", "62×8");
    }

    @Test
    void aBarcodeThatTwoProductsShareMatchesNeither() {
        lote(0, "edit CUP --set barcode=4006381333931");

        JobStatus job = send(3, "leste", HEADER + "L1;4006381333931;CHA;11,00;7\n", "");

        assertThat(lote(0, "problems " + job.id()).out()).contains("TEA", "CUP");
        assertThat(priceAndStock("TEA")).isEqualTo("20×1");
    }

    @Test
    void anUnmatchedOfferCanBeTiedByHand() {
        send("L7;;COPO;6,00;4\n");

        lote(0, "suppliers tie leste L7 CUP");

        assertThat(priceAndStock("CUP")).isEqualTo("12×4");
        assertThat(lote(0, "suppliers unmatched leste --json").out()).isEmpty();
    }

    @Test
    void anUnmatchedOfferCanBeAddedAsAProduct() {
        send("L8;;PIRES;2,00;9\n");

        lote(0, "suppliers add-products leste L8");

        assertThat(List.of(priceAndStock("L8"), lote.product("L8").name())).containsExactly("4×9", "PIRES");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tie leste L7 CUP", "add-products leste L7"})
    void anUndoMakesAnOfferUnmatchedAgain(String command) {
        send("L7;;COPO;6,00;4\n");
        lote(0, "suppliers " + command);

        lote.undo(3);

        assertThat(lote.priceList()).isEqualTo("CUP=10 POT=60 TEA=20");
        assertThat(lote(0, "suppliers unmatched leste --json").jsonLines()).hasSize(1);
    }

    @Test
    void aLockedPriceStaysWhileItsStockMoves() {
        lote(0, "edit TEA --set price=19.90");

        JobStatus job = send("L1;4006381333931;CHA;11,00;7\n");

        assertThat(priceAndStock("TEA")).isEqualTo("19.9×7");
        assertThat(lote.problems(job.id())).containsExactly("2 warning core.row.price-locked");
    }

    @Test
    void undoingAnEarlierListWorksOutWhatALaterOneLeft() {
        lote(0, "suppliers add oeste --markup 100 --stock supplier");
        long cheaper = send("L1;4006381333931;CHA;11,00;7\n").id();
        send(0, "oeste", "Código;Custo;Estoque\nTEA;13;5\n", "");
        assertThat(priceAndStock("TEA")).isEqualTo("22×12");

        lote.undo(cheaper);

        assertThat(priceAndStock("TEA")).isEqualTo("26×5");
        assertThat(lote(0, "product TEA --json").json().getAsJsonArray("offers"))
                .hasSize(1);
    }

    @Test
    void aCutOffListWithdrawsOnlyOnceThatIsAccepted() {
        lote(0, "suppliers add sul --markup 50 --new add --stock supplier --missing withdraw");
        send(0, "sul", listing(0, 30), "");

        JobStatus cut = send(3, "sul", listing(0, 10), "");
        assertThat(soldOut()).isZero();
        assertThat(lote.services().reports().of(cut.id()).unlistedCount()).isEqualTo(20);
        JobStatus accepted = lote.retry(cut.id(), true);

        assertThat(accepted.counts().withdrawn()).isEqualTo(20);
        assertThat(soldOut()).isEqualTo(20);
        send(0, "sul", listing(0, 30), "");
        assertThat(soldOut()).isZero();
    }

    @Test
    void aWholeListOvertakesAHeldWithdrawal() {
        lote(0, "suppliers add sul --markup 50 --new add --stock supplier --missing withdraw");
        send(0, "sul", listing(0, 30), "");
        long cut = send(3, "sul", listing(0, 10), "").id();

        send(0, "sul", listing(0, 30), "");

        assertThat(lote.jobs().status(cut).needsAttention()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8, 9, 10})
    void aPauseAnywhereInAListOrItsWithdrawalResumesToTheSameResult(int commits) {
        lote(0, "suppliers add sul --markup 50 --new add --stock supplier --missing withdraw");
        send(0, "sul", listing(0, 2_000), "");
        Supplier sul = lote.services().suppliers().get("sul");
        Path list = lote.file(listing(0, 1_450));

        JobStatus paused = lote.pauseAfter(
                commits,
                () -> lote.services()
                        .imports()
                        .file(list, sul.options(), SupplierChoice.of(sul), Duration.ZERO, Caller.WINDOW)
                        .id());
        assertThat(paused.state()).isEqualTo(JobState.PAUSED);
        lote.quit();

        assertThat(lote.resume(paused.id()).counts()).isEqualTo(new Counts(0, 0, 1_450, 0, 0, 0, 0, 0, 550, 0));
        assertThat(soldOut()).isEqualTo(550);
    }

    @Test
    void whatIsNoLongerListedCanBeWithdrawnByHand() {
        send("L1;4006381333931;CHA;11,00;7\nL2;36000291452;BULE;31,00;8\n");
        long list = send("L1;4006381333931;CHA;11,00;7\n").id();
        assertThat(lote.services().reports().of(list).unlisted(0, 9))
                .extracting(Product::sku)
                .containsExactly("POT");

        lote(0, "suppliers withdraw " + list);

        assertThat(List.of(priceAndStock("POT"), priceAndStock("CUP"))).containsExactly("62×0", "10×3");
    }

    @Test
    void aDryRunOnlyShowsItsWithdrawals() {
        lote(0, "suppliers edit leste --missing withdraw");
        send("L1;4006381333931;CHA;11,00;7\nL2;36000291452;BULE;31,00;8\n");

        JobStatus trial = send(0, "leste", HEADER + "L1;4006381333931;CHA;12,00;7\n", " --dry-run");

        assertThat(trial.counts().withdrawn()).isOne();
        assertThat(lote(0, "changes " + trial.id() + " --json").jsonLines()).hasSize(2);
        assertThat(List.of(priceAndStock("TEA"), priceAndStock("POT"))).containsExactly("22×7", "62×8");
    }

    @Test
    void theCostColumnWinsOverASellingPrice() {
        lote(0, "suppliers add norte --markup 100");

        send(0, "norte", "Código;Preço sugerido;Preço de custo\nCUP;99,00;6,00\n", "");

        assertThat(priceAndStock("CUP")).isEqualTo("12×3");
    }

    @Test
    void theAnswersAboutAListHoldForItsNextFile() {
        lote(0, "suppliers add norte --markup 100");
        String list = "Artigo;Preço de custo;IPI\nCUP;%s;10%%\n";
        send(0, "norte", list.formatted("5,00"), " --map sku=Artigo --map tax=IPI");

        send(0, "norte", list.formatted("6,00"), "");

        assertThat(priceAndStock("CUP")).isEqualTo("13.2×3");
    }

    @Test
    void aPriceSourceGivesTheCost() {
        lote(0, "suppliers add norte --markup 100 --new add --exchange EUR=6 --price-url " + lote.prices.template());

        send(0, "norte", "sku,stock\nP00007,1\n", "");

        assertThat(lote.product("P00007").price())
                .isEqualByComparingTo(PriceServer.priceOf("P00007").multiply(BigDecimal.valueOf(12)));
    }

    @Test
    void aMendedRowIsSavedAsAnOffer() {
        JobStatus job = send(3, "leste", HEADER + "L1;4006381333931;CHA;11,0,0;7\n", "");

        lote.services()
                .edits()
                .mend(
                        job.id(),
                        new RowPlace(0, 2),
                        "L1",
                        Map.of("price", "11", "barcode", "4006381333931"),
                        null,
                        Caller.WINDOW);

        assertThat(lote.priceList()).isEqualTo("CUP=10 POT=60 TEA=22");
    }

    @Test
    void costsNeverLandAsPricesNotEvenFromTheSavedRejectedRows() {
        JobStatus job = send(3, "leste", HEADER + "L1;4006381333931;CHA;11,00;7\nL2;;BULE;3,1,0;8\n", "");
        lote(0, "problems " + job.id() + " -o again.csv");

        assertThat(lote(1, "import again.csv").err()).contains("--supplier leste", "--no-supplier");
        lote(0, "import " + lote.file(HEADER + "L9;;X;1,00;1\n") + " --no-supplier --map price=Custo");
        assertThat(lote.product("L9").price()).isEqualByComparingTo("1");
    }

    @Test
    void theWatchedFolderTakesAListForItsSupplierUnlessItFitsTwo() {
        send("L1;4006381333931;CHA;11,00;7\n");
        LongSupplier drop = () -> lote.services()
                .imports()
                .file(
                        lote.file(HEADER + "L1;;CHA;12,00;7\n"),
                        PLAIN,
                        SupplierChoice.UNSTATED,
                        Duration.ZERO,
                        Caller.FOLDER)
                .id();
        assertThat(lote.end(drop.getAsLong()).supplier().name()).isEqualTo("leste");
        assertThat(priceAndStock("TEA")).isEqualTo("24×7");

        lote(0, "suppliers add oeste");
        send(0, "oeste", HEADER + "O1;;CHA;1,00;7\n", "");

        assertThat(lote.end(drop.getAsLong()))
                .matches(JobStatus::needsAttention)
                .matches(job -> job.error().code().equals("supplier.whose-list"));
        assertThat(lote.products()).hasSize(3);
    }

    @Test
    void aCatalogThatHasASupplierCannotBeRemoved() {
        assertThat(lote(1, "catalogs remove main --yes").err()).contains("leste");
    }

    @Test
    void aRemovedSuppliersListCanStillBeUndone() {
        long list = send("L1;4006381333931;CHA;11,00;7\n").id();
        lote(0, "suppliers remove leste");
        lote.tidyAfterDays(1, 0);

        lote.undo(list);
        lote.undo(3);

        assertThat(priceAndStock("TEA")).isEqualTo("20×1");
        lote(0, "check");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--markup -5",
                "--markup lots",
                "--exchange USD",
                "--exchange USD=0",
                "--currency dollars",
                "--markup-rule 50",
                "--match name",
                "--every 0"
            })
    void aRuleThatMakesNoSenseIsWrongUsage(String options) {
        assertThat(lote(2, "suppliers edit leste " + options).err()).isNotBlank();
    }
}
