package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static app.lote.sheet.Workbooks.row;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetFormat;
import app.lote.support.Reason;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrderFormTest {
    private static final String FORM =
            "Ref;Name;Qty;Unit price;Total\nK1;Jug;;2.50;0\nK2;Pot;;3.50;0\nK3;Pan;;4.50;0\n";
    private static final String PRICES = "K1=2.5 K2=3.5 K3=4.5";

    @ParameterizedTest
    @ValueSource(
            strings = {
                ";;Product;VAT;Total\n;;0;0;0\n;Signed:;;;\n",
                "Description;Price\nGoods;100\nVAT 21%;21\nShipping;5\nTotal;126\n",
            })
    void aBlockOfTotalsIsSkipped(String totals) {
        Reading reading = Reading.of(FORM + totals);

        assertThat(reading.priceList()).isEqualTo(PRICES);
        assertThat(reading.problems())
                .hasSize((int) totals.lines().count())
                .allMatch(problem -> problem.endsWith("skipped total"));
    }

    @Test
    void productsAfterABlockOfTotalsAreRead() {
        assertThat(Reading.of(FORM + ";;Product;VAT;Total\n;;0;0;0\nK4;Cup;;5.50;0\n")
                        .priceList())
                .isEqualTo(PRICES + " K4=5.5");
    }

    @Test
    void aLaterTableOfProductsWithoutCodesIsAskedAbout() {
        assertRefused(
                () -> Reading.of(FORM + "Name;Price;Total\nGift wrap;2;0\n"),
                Reason.NEEDS_DECISION,
                "row 5",
                "“--map sku=”");
    }

    @Test
    void aLaterTableWithoutCodesCanBeLeftOut() {
        Reading reading = Reading.of(
                FORM + "Name;Price;Total\nGift wrap;2;0\n",
                ReadOptions.AUTOMATIC.withColumn(Field.SKU, List.of("Ref", "")));

        assertThat(reading.priceList()).isEqualTo(PRICES);
        assertThat(reading.problems()).containsExactly("5 skipped header", "6 skipped table-without-codes");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "* Prices exclude VAT, and may change",
                "*Prices exclude VAT",
                "(1),Sold by the box",
                "*,Made to order",
                "Note:,No returns,ever",
                "All prices hold until May, unless agreed otherwise",
                "—,—,—",
                "-----,-----,-----",
                "—",
            })
    void aFootnoteOrARuleIsNoProduct(String line) {
        for (String list : List.of("sku,name,price\nK1,Jug,2\nK2,Pot,3\n", "sku,price\nK1,2\nK2,3\n")) {
            for (PriceUse prices : PriceUse.values()) {
                Reading reading = Reading.of(list + line + "\n", prices);

                assertThat(reading.products()).extracting(Product::sku).containsExactly("K1", "K2");
                assertThat(reading.allProblems()).extracting(Problem::kind).containsExactly(Problem.Kind.SKIPPED);
            }
        }
    }

    @Test
    void aDashInPlaceOfAProductsCodeRejectsItsRow() {
        assertThat(Reading.of("sku,name,price\nK1,Jug,2\nK2,Pan,2\n—,Pot,3\n").problems())
                .containsExactly("4 rejected no-sku");
    }

    @Test
    void aCodeThatStartsWithAStarIsAProduct() {
        assertThat(Reading.of("sku,name,price\n*K1,Jug,\n* K2,Pot,3\n").priceList())
                .isEqualTo("*K1=null * K2=3");
    }

    @Test
    void aBlankOrderQuantityIsNotTheStock() {
        assertThat(Reading.of(FORM + "Total;;0;;0\n").layout().columns()).doesNotContainKey(Field.STOCK);
    }

    @Test
    void theStockBesideABlankOrderQuantityIsRead() {
        assertThat(Reading.of("sku,price,Available,Qty\nK1,2,40,\nK2,3,7,\n").values(Field.STOCK))
                .containsExactly("40", "7");
    }

    @Test
    void quantitiesOfZeroBesideATotalAreStillTheStock() {
        assertThat(Reading.of(FORM.replace(";;", ";0;")).values(Field.STOCK)).containsExactly("0", "0", "0");
    }

    @ParameterizedTest
    @CsvSource({
        "Settings, Name, Lead time",
        "Sheet2, Parâmetro, Prazo",
        "Sheet2, Name, Exchange rate",
        "Sheet2, Código, Margem"
    })
    void aTabOfSettingsHoldsNoProducts(String tab, String header, String label) {
        Reading reading = Reading.of(Workbooks.of(
                SheetFormat.XLSX,
                new Workbooks.Page(tab, false, List.of(row(header, "Valor"), row(label, 5.25), row("Markup", 1.5))),
                new Workbooks.Page("List", false, List.of(row("sku", "price"), row("K1", 2)))));

        assertThat(reading.priceList()).isEqualTo("K1=2");
        assertThat(reading.problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Price incl. 20% VAT", "Preço c/ IPI (5 %)", "Ex VAT", "Inkl. 19% MwSt"})
    void aPriceHeaderThatMentionsATaxIsOffered(String header) {
        assertRefused(
                () -> Reading.of("sku;VAT %;" + header + "\nK1;20;12\nK2;5;15\n"),
                Reason.NEEDS_DECISION,
                "hold amounts: C “" + header + "” (12).");
    }
}
