package app.lote.service.supplier;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Product;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.RowPlace;
import app.lote.queue.Caller;
import app.lote.testing.LoteFixture;
import app.lote.text.Message;
import app.lote.text.Texts;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The columns of a supplier's list beside its code, cost and count. In the texts here, a semicolon ends a row. */
class ListColumnsTest {
    private static final String BOXES = "Code,Pack,Cost,Discount %,Stock;HAT,CX 12,150.00,20,5;CAP,,10.00,,5";

    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    private String importing(String rows) {
        return owner.importing("norte", rows.replace(';', '\n') + "\n");
    }

    private String asked(String rows) {
        return owner.expect(1, importing(rows)).err();
    }

    private String shown() {
        return owner.shows("HAT") + " " + owner.shows("CAP");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Code,Name,Cost,Stock;HAT,Hat,11.00,5;CAP,Cap,12.00,6                       | 22×5 24×6
            Code,Cost,Stock,Weight,Lead time;HAT,11.00,5,0.25,3;CAP,12.00,6,0.40,7     | 22×5 24×6
            Code,Cost,Stock,Pack,Discount;HAT,11.00,5,UN,0;CAP,12.00,6,1,              | 22×5 24×6
            Code,Dealer cost,MAP,MSRP,Stock;HAT,11.00,25.00,30.00,5;CAP,12.00,No MAP,,6 | 25×5 24×6
            Code,MOQ,Cost,Stock;HAT,50,9,5;HAT,1,11,5;HAT,10+,10,5;CAP,6,12,6          | 22×5 24×6
            Code,Cost,Stock,Valid from;HAT,12,5,2001-01-01;HAT,11,5,2002-01-01;HAT,13,5,2999-01-01;CAP,12,6, | 22×5 24×6
            Code,Cost,Stock,Status;HAT,11,5,Fora de linha;CAP,12,6,Ativo               | 22×0 24×6
            Code,Cost,Stock,Discontinued;HAT,11,5,Y;CAP,12,6,N                         | 22×0 24×6
            Code,Cost,Stock;HAT,11,não;CAP,12,ETA 15/03                                | 22×0 24×0
            Code,Cost,Availability;HAT,11,Out of stock;CAP,12,more than 6              | 22×0 24×6
            """)
    void aListThatLeavesNoDoubtRaisesNoQuestion(String rows, String expected) {
        owner.run(importing(rows));

        assertThat(shown()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Code,Retail Price,Your Price,Stock;HAT,24.00,11.00,5;CAP,26.00,12.00,6 | --map cost=C                  | 22×5 24×6
            Code,Cost,Tier B,Stock;HAT,13.00,11.00,5;CAP,14.00,12.00,6             | --map cost=C                  | 22×5 24×6
            Code,MSRP,Stock;HAT,11.00,5;CAP,12.00,6                                | --map cost=B                  | 22×5 24×6
            Code,Cost,Apres.,Stock;HAT,66.00,CX 6,5;CAP,12.00,UN,6                 | --map pack=C                  | 22×5 24×6
            Code,Cost,Cond.,Stock;HAT,13.75,20%,5;CAP,16.00,25%,6                  | --map discount=C              | 22×5 24×6
            Code,Cost,Discount,Stock;HAT,13.75,0.2,5;CAP,16.00,0.25,6              | --map discount=C              | 22×5 24×6
            Code,Cost,Desc 1,Desc 2,Stock;HAT,20,20,25,5;CAP,15,20,,6              | --map discount=C+D            | 24×5 24×6
            Code,Cost,IPI,ST,Stock;HAT,10,5,5,5;CAP,10,20,,6                       | --map tax=C+D                 | 22×5 24×6
            Code,Cost,Stock SP,Stock MG;HAT,11,-2,5;CAP,12,2,4                     | --map stock=C+D               | 22×5 24×6
            Code,Cost,Stock;HAT,11,<5;CAP,12,>5                                    | --stock-word <5=1             | 22×1 24×5
            Code,Cost,In stock;HAT,11,Y;CAP,12,N                                   | --stock-word y=3              | 22×3 24×0
            Code,Cost;HAT,11;CAP,12                                                | --map stock=                  | 22×2 24×2
            Code,Cost,Stock,Valid to;HAT,11,5,01/02/2999;CAP,12,6,02/01/2001       | --date-order dmy              | 22×5 20×2
            """)
    void oneAnswerSettlesADoubtForGood(String rows, String answer, String expected) {
        assertThat(asked(rows)).contains(answer.split("[ =]")[0]).doesNotContain("questions");

        owner.run(importing(rows) + " " + answer);
        owner.run(importing(rows));

        assertThat(shown()).isEqualTo(expected);
    }

    @Test
    void everyQuestionComesInOneRound() {
        assertThat(
                        asked(
                                "Artigo nº,Price,Net,Box,IPI,Stock SP,Stock MG;HAT,12.50,10.00,6,5,Yes,1;CAP,15.00,12.00,1,0,2,1"))
                .contains("Lote has 6 questions", "--map sku=", "--map cost=Net", "--map pack=Box", "--map tax=IPI")
                .contains("--map stock=\"Stock SP+Stock MG\"", "--stock-word \"Yes=10\"");
    }

    @Test
    void eachAnswerIsWorkedOutOnARealRow() {
        assertThat(asked(BOXES))
                .contains("HAT: costs 10.00 BRL a unit, and sells at 20.00 BRL (now 20.00 BRL)")
                .contains("HAT: costs 120.00 BRL a unit, and sells at 240.00 BRL (now 20.00 BRL)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            150.00 | --map pack=Pack --map discount="Discount %"
            120.00 | --map pack=Pack --map discount=
            12.50  | --map pack= --map discount="Discount %"
            """)
    void theAnswersThatFitTheShopsPricesAreSuggested(String cost, String suggested) {
        assertThat(asked(BOXES.replace("150.00", cost)).lines())
                .contains("The suggested answers together: " + suggested);
    }

    @Test
    void aDiscountOffANetCostIsNotSuggestedForFittingByChance() {
        assertThat(asked("Code,Price,Discount,Net price,Stock;HAT,12.35,10,11.11,5")
                        .lines())
                .contains("The suggested answers together: --map cost=\"Net price\" --map discount=");
    }

    @Test
    void pricesThatThisSupplierHasSetSuggestNothing() {
        owner.run(importing("Code,Cost,Stock;HAT,10,5"));

        assertThat(asked("Code,Cost,Stock,Discount;HAT,10,5,20")).contains("Take off D “Discount” (20), suggested");
    }

    @Test
    void aPackThatOnlyALateRowHasIsAskedAbout() {
        assertThat(asked("Code,Cost,Stock,UOM" + ";HAT,10,5,EA".repeat(6_000) + ";CAP,60,5,Box of 6"))
                .contains("--map pack=UOM");
    }

    @Test
    void aSecondPriceThatOnlyALateRowHasIsAskedAbout() {
        assertThat(asked("Code,Price,Promo,Stock" + ";HAT,10,0,5".repeat(200) + ";CAP,10,8.50,5"))
                .contains("--map cost=Promo");
    }

    @Test
    void amountsAsLongAsBarcodesAreStillAmounts() {
        assertThat(asked("Code,Harga,Harga grosir,Stock;HAT,12500000,11000000,5"))
                .contains("--map cost=\"Harga grosir\"");
    }

    @Test
    void aListWhoseCodeColumnIsEmptyIsAskedAboutItsPackAtOnce() {
        assertThat(asked("Code,Name,Cost,Pack,Stock;,Hat,60.00,6,5;,Cap,10.00,1,5"))
                .contains("--map sku=", "--map pack=Pack");
    }

    @Test
    void aColumnOfCurrenciesCountsUnderAnyHeader() {
        owner.run("suppliers edit norte --exchange PLN=1.5");

        owner.run(importing("Code,Cost,Curr.,Stock;HAT,8.00,PLN,5;CAP,6.00,PLN,5;CAP,7.00,PLN*,5") + " --repeats last");

        assertThat(shown()).isEqualTo("24×5 21×5");
    }

    @ParameterizedTest
    @CsvSource({"Rebate,5,--map discount=Rebate", "Net price,9.50,--map cost=", "Stock B,4,--map stock="})
    void aColumnThatALaterFileAddsIsAskedAbout(String header, String cell, String option) {
        owner.run(importing("Code,Cost,Stock;HAT,10,5") + " --map cost=Cost --map stock=Stock --map discount=");

        assertThat(asked("Code,Cost,Stock," + header + ";HAT,10,5," + cell)).contains(option);
    }

    @Test
    void theAnswersFollowTheirColumnsWhenThoseMove() {
        owner.run(importing(BOXES) + " --map pack=B --map discount=D");

        owner.run(importing("Stock,Discount %,Code,Cost,Pack;5,20,HAT,165.00,CX 12;5,,CAP,10.00,"));

        assertThat(shown()).isEqualTo("22×5 20×5");
    }

    @ParameterizedTest
    @CsvSource({"CX 12,CX,bad-pack", "20,ask,bad-discount"})
    void aCellThatCannotBeReadLeavesItsOfferAsItWas(String good, String bad, String fault) {
        owner.run(importing(BOXES) + " --map pack=Pack --map discount=D");

        long list = owner.run(importing(BOXES.replace("150.00", "180.00").replace("," + good + ",", "," + bad + ",")));

        assertThat(owner.lote.problems(list)).containsExactly("2 rejected supplier.row." + fault);
        assertThat(shown()).isEqualTo("20×5 20×5");
    }

    @ParameterizedTest
    @CsvSource({"2001-01-31,skipped list.row.valid-to", "soon,rejected supplier.row.bad-date"})
    void aRowThatIsNotValidStillCountsAsListed(String date, String problem) {
        String rows = "Code,Cost,Stock,Valid to;HAT,%s,5,%s;CAP,10,5,2999-01-31";
        owner.run(importing(rows.formatted(10, "")));

        long list = owner.run(importing(rows.formatted(12, date)));

        assertThat(owner.lote.problems(list)).containsExactly("2 " + problem);
        assertThat(shown()).isEqualTo("20×5 20×5");
    }

    @Test
    void aRowWithNoCostLeavesTheOldOneItsTerms() {
        owner.run(importing(BOXES) + " --map pack=Pack --map discount=D");

        owner.run(importing(BOXES.replace("CX 12,150.00,20", "CX 15,on request,")));

        assertThat(owner.shows("HAT")).isEqualTo("20×5");
    }

    @Test
    void aBlankCellClearsItsTerm() {
        owner.run(importing(BOXES) + " --map pack=Pack --map discount=D");

        owner.run(importing(BOXES.replace("CX 12,150.00,20", ",11.00,")));

        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void aNoticeIsGivenEvenIfTheFirstRowIsForNoProduct() {
        long list = owner.run(importing("Code,Cost,Discount,Stock;BAG,9,0.2,5;HAT,12.50,0.2,5") + " --map discount=C");

        assertThat(owner.lote.services().reports().notices(list))
                .extracting(Message::code)
                .containsExactly("list.notice.fractions");
    }

    @Test
    void aColumnThatWasNeverAskedAboutIsNotSuggestedForHavingBeenUsed() {
        String rows = "Code,Retail Price,Your Price,Stock;BAG,24.00,%s,5";
        owner.run(importing(rows.formatted("")) + " --map sku=Code");

        assertThat(asked(rows.formatted("11.00"))).contains("“Your Price” (11.00), suggested");
    }

    @Test
    void costsThatAreSaidToBeForOneLoseAnotherListsPack() {
        owner.run(importing(BOXES) + " --map pack=Pack --map discount=D");

        owner.run(importing("Ref,Custo;HAT,9") + " --partial --map pack= --map discount=");

        assertThat(owner.shows("HAT")).isEqualTo("18×5");
    }

    @Test
    void aMendedRowKeepsItsTerms() {
        long list = owner.run(importing(BOXES.replace("CX 12", "CX")) + " --map pack=Pack --map discount=D");
        RowPlace row = new RowPlace(0, 2);
        Map<String, String> typed =
                new HashMap<>(owner.lote.services().reports().cellsOf(list, row, DecimalMark.POINT));
        typed.put("extra:Pack", "CX 10");

        owner.lote.services().edits().mend(list, row, typed.remove("sku"), typed, DecimalMark.POINT, Caller.WINDOW);

        assertThat(owner.shows("HAT")).isEqualTo("24×5");
    }

    @Test
    void aTableThatLacksTheChosenColumnIsAskedAbout() {
        String tables = "Code,Cost,IPI,Stock;HAT,10,10,5;Code,Stock,Cost;CAP,5,10";

        assertThat(owner.expect(1, importing(tables) + " --map tax=IPI").err()).contains("Under the header in row 3");
        owner.run(importing(tables) + " --map tax=IPI --map tax=");

        assertThat(shown()).isEqualTo("22×5 20×5");
    }

    @Test
    void aLaterWordCountsAsNoneUntilItHasACount() {
        owner.send("norte", "HAT,10,5", "CAP,10,5");

        owner.send("norte", "HAT,10,Low", "CAP,10,5");
        assertThat(owner.shows("HAT")).isEqualTo("20×0");
        assertThat(owner.expect(0, "suppliers show norte").out()).contains("Low=?");
        owner.run("suppliers edit norte --stock-word low=2");
        assertThat(owner.expect(0, "suppliers show norte").out()).doesNotContain("Low=?");
        owner.send("norte", "HAT,10,Low", "CAP,10,5");

        assertThat(owner.shows("HAT")).isEqualTo("20×2");
    }

    @Test
    void stockThatIsNotSoldRaisesNoQuestion() {
        owner.run("suppliers edit norte --stock own");

        owner.run(importing("Code,Cost,Stock SP,Stock MG;HAT,11,Some,4"));

        assertThat(owner.shows("HAT")).isEqualTo("22×2");
    }

    @Test
    void aTitleNamesTheCurrencyOfTheCosts() {
        owner.run("suppliers edit norte --exchange GBP=6");

        owner.run(importing("All prices in GBP,,;Code,Cost,Stock;HAT,2.00,5"));

        assertThat(owner.shows("HAT")).isEqualTo("24×5");
    }

    @Test
    void anInvoiceGivesTheUnitsBarcodeAndCost() {
        owner.lote.run("sku,barcode\nHAT,7891234000019\n", LoteFixture.PLAIN);
        owner.run("suppliers edit norte --match barcode --stock own");
        String item =
                "<det nItem='%s'><prod><cProd>S%<s</cProd><cEAN>17891234000016</cEAN><xProd>BONE</xProd><uCom>CX12</uCom>"
                        + "<vUnCom>132.00</vUnCom><vProd>264.00</vProd><cEANTrib>%s</cEANTrib><vUnTrib>11.00</vUnTrib></prod></det>";

        owner.run(owner.importing(
                "norte",
                "<?xml version='1.0'?><NFe><infNFe>" + item.formatted(1, "7891234000019")
                        + item.formatted(2, "SEM GTIN") + "</infNFe></NFe>"));

        assertThat(owner.shows("HAT")).isEqualTo("22×2");
    }

    @Test
    void theSampleWithBoxesGivesTheDemoShopsPrices() {
        Path samples = Path.of("samples").toAbsolutePath();
        owner.run("import " + samples.resolve("demo-shop.csv") + " --catalog loja");
        owner.run("suppliers add beta --catalog loja --match barcode --markup 70 --ending 0.90");
        String sending = "import " + samples.resolve("supplier-list-boxes.csv") + " --supplier beta";

        assertThat(owner.expect(1, sending).err())
                .contains("The suggested answers together: --map pack=Embalagem --map discount=Desconto");
        owner.expect(0, sending + " --map pack=Embalagem --map discount=Desconto");

        assertThat(owner.lote.products("loja"))
                .filteredOn(product -> product.sku().equals("CHA-001"))
                .singleElement()
                .returns(new BigDecimal("13.9"), Product::price);
    }

    @Test
    void aLinksUnchangedListIsReadAgainWhileItHasRowsToCome() throws IOException {
        LocalDate start = LocalDate.ofInstant(owner.lote.clock.instant(), ZoneId.systemDefault())
                .plusDays(3);
        byte[] list = ("Code,Cost,Stock,Valid from\nHAT,11,5,\nHAT,12,5," + start + "\n").getBytes(UTF_8);
        HttpServer feed = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        feed.createContext("/", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, list.length);
                exchange.getResponseBody().write(list);
            }
        });
        feed.start();
        try {
            owner.run("suppliers edit norte --link http://127.0.0.1:"
                    + feed.getAddress().getPort() + "/list.csv");
            owner.run("refresh norte");
            assertThat(owner.shows("HAT")).isEqualTo("22×5");

            owner.lote.clock.advance(Duration.ofDays(4));
            owner.run("refresh norte");
        } finally {
            feed.stop(0);
        }

        assertThat(owner.shows("HAT")).isEqualTo("24×5");
    }

    @Test
    void aFileOfRejectedRowsKeepsItsListsTermsAndCurrency() throws IOException {
        owner.run("suppliers edit norte --exchange GBP=6");
        long list = owner.run(
                importing("All prices in GBP,,,;Code,Cost,Pack,Stock;HAT,24.00,CX,5;CAP,2.00,1,5") + " --map pack=C");
        Path rejected = owner.lote.home.resolve("rejected.csv");
        owner.lote.services().reports().saveRejected(list, rejected, Texts.english());

        owner.run(owner.importing("norte", Files.readString(rejected).replace(",CX,", ",CX 12,")));

        assertThat(shown()).isEqualTo("24×5 24×5");
    }
}
