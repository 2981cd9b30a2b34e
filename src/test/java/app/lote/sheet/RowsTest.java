package app.lote.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.row.RowReader;
import app.lote.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowsTest {
    @Test
    void codesAreTextWithoutTheirGuard() {
        Reading reading =
                Reading.of("sku,name\n007,'=Jug\n 3.100 ,'Tis a tray\n'0090,'-5% off\nE\u0301c\u00a01\u200b,Pot\0\n");

        assertThat(reading.values(Field.SKU)).containsExactly("007", "3.100", "0090", "Éc 1");
        assertThat(reading.values(Field.NAME)).containsExactly("=Jug", "'Tis a tray", "-5% off", "Pot");
    }

    @Test
    void aCodeThatLostItsDigitsRejectsTheRowButABarcodeIsOnlyLeftOut() {
        Reading reading = Reading.of("sku;barcode\n5,6E+11;1\nK2;5.6e+11\n2E40;\n#N/A;1\n");

        assertThat(reading.problems())
                .containsExactly("2 rejected lost-digits", "3 warning left-out", "5 rejected error");
        assertThat(reading.values(Field.SKU)).containsExactly("K2", "2E40");
        assertThat(reading.values(Field.BARCODE)).containsOnlyNulls();
    }

    @Test
    void aBarcodeLosesTheSeparatorsBetweenItsDigits() {
        assertThat(Reading.of("sku;ean\nK1;5 012345 000107\nK2;5.012.345.000.107\nK3;50123450 50123467\n")
                        .values(Field.BARCODE))
                .containsExactly("5012345000107", "5012345000107", "50123450 50123467");
    }

    @Test
    void aBadPriceIsRejectedWithItsCell() {
        Reading reading = Reading.of("sku,Preço\nK1,see list\nK2,-1\nK3,#DIV/0!\nK4,0\n");

        assertThat(reading.problems())
                .containsExactly("2 rejected no-number", "3 rejected negative", "4 rejected error");
        assertThat(reading.allProblems().get(0))
                .extracting(Problem::sku, Problem::column, Problem::value)
                .containsExactly("K1", "Preço", "see list");
        assertThat(reading.values(Field.PRICE)).containsExactly("0");
    }

    @Test
    void withAPriceSourceABadPriceMattersOnlyAsTheFallback() {
        String text = "sku,price\nK1,see list\n";

        SheetRow fallback = Reading.of(text, PriceUse.FALLBACK).rows().get(0);
        SheetRow ignored = Reading.of(text, PriceUse.IGNORED).rows().get(0);

        assertThat(fallback.product()).isNotNull().isEqualTo(ignored.product());
        assertThat(fallback.badFallback().value()).isEqualTo("see list");
        assertThat(ignored.badFallback()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", "'-", "N/A", "null", "NaN"})
    void placeholdersInNumberColumnsAreBlank(String blank) {
        Reading reading = Reading.of("sku,name,price,stock\nK1,Jug," + blank + "," + blank + "\n");

        assertThat(reading.products())
                .extracting(Product::price, Product::stock)
                .containsExactly(tuple(null, null));
        assertThat(reading.problems()).isEmpty();
    }

    @Test
    void stockMayBeNegativeOrFractional() {
        Reading reading = Reading.of("sku,stock\nK1,-2\nK2,0.5\n");

        assertThat(reading.values(Field.STOCK)).containsExactly("-2", "0.5");
    }

    @Test
    void aStockInUnknownWordsIsLeftOut() {
        Reading reading = Reading.of("sku,stock\nK1,2\nK2,5\nK3,plenty\n");

        assertThat(reading.values(Field.STOCK)).containsExactly("2", "5", null);
        assertThat(reading.problems()).containsExactly("4 warning left-out");
    }

    @Test
    void theCurrencyComesWithThePrice() {
        Reading reading = Reading.of("sku,Price (GBP),currency\nK1,1,usd\nK2,€2,\nK3,$3,\nK4,,USD\n");

        assertThat(reading.values(Field.CURRENCY)).containsExactly("USD", "EUR", null, null);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "price;currency > $12; > $ > USD",
                "price;currency > 12;kr > kr > SEK",
                "Price (¥);currency > 12; > ¥ > JPY",
                "Price (EUR);currency > $12; > $ > CAD"
            })
    void aSharedSignNamesNoCurrencyButRulesOthersOut(String header, String cells, String sign, String user) {
        SheetRow row =
                Reading.of("sku;" + header + "\nK1;" + cells + "\n").rows().get(0);

        assertThat(row.product().currency()).isNull();
        assertThat(row.sign().text()).isEqualTo(sign);
        assertThat(row.sign().codes()).contains(user).doesNotContain("EUR");
    }

    @Test
    void aSignInACellsFormatCounts() {
        byte[] book = Workbooks.table(
                SheetFormat.XLSX,
                List.of(
                        Workbooks.row("sku", "price"),
                        Workbooks.row("K1", new Workbooks.Styled(3, "\"$\"0.00", "$3.00"))));

        assertThat(Reading.of(book).rows().get(0).sign().text()).isEqualTo("$");
    }

    @Test
    void aSignYieldsToTheHeadersCurrency() {
        SheetRow coded = Reading.of("sku,Price (MXN)\nK1,$3\n").rows().get(0);

        assertThat(coded.product().currency()).isEqualTo("MXN");
        assertThat(coded.sign()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Sob consulta", "CALL", "P.O.A.", "a consultar", "Sur demande", "auf Anfrage"})
    void aPriceOnRequestLeavesTheProductWithoutOne(String words) {
        Reading reading = Reading.of("sku;price\nK1;" + words + "\n");

        assertThat(reading.values(Field.PRICE)).containsExactly((String) null);
        assertThat(reading.problems()).containsExactly("2 warning on-request");
    }

    @ParameterizedTest
    @CsvSource({
        "ESGOTADO,0",
        "Agotado,0",
        "out_of_stock,0",
        "Épuisé,0",
        ">10,10",
        "25+,25",
        "mais de 5,5",
        "12 pcs,12",
        "<5,",
        "3 boxes,",
        "2-3,"
    })
    void stockMayBeGivenInWords(String words, String count) {
        assertThat(Reading.of("sku;stock\nK1;" + words + "\n").values(Field.STOCK))
                .containsExactly(count);
    }

    @Test
    void aFormulaThatOnlyQuotesTextIsThatText() {
        Reading reading = Reading.of("=\"sku\",name,price\n=\"0071\",=\"a\"&\"b\",=\"\"\n");

        assertThat(reading.products())
                .extracting(Product::sku, Product::name, Product::price)
                .containsExactly(tuple("0071", "=\"a\"&\"b\"", null));
    }

    @Test
    void controlSequencesAreRemovedWhole() {
        assertThat(Reading.of("sku,name\nK1,\u001b[1;31mJug\u001b[0m\u0090 é\n").values(Field.NAME))
                .containsExactly("Jug é");
    }

    @Test
    void aCodeWithAnyOtherCellIsAProduct() {
        Reading reading = Reading.of("""
                Marca;Código;Produto;Preço;Setor
                Total;K1;Graxa;9;
                ;K2;;;Oficina
                ;;Funil;;Oficina
                ;Página 1;;;12/03
                Total;2 itens;;9;
                """);

        assertThat(reading.values(Field.SKU)).containsExactly("K1", "K2");
        assertThat(reading.problems()).containsExactly("4 rejected no-sku", "5 skipped note", "6 skipped total");
    }

    @Test
    void aTotalIsSkippedWhereTheCodeComesAfterTheSums() {
        Reading reading = Reading.of("stock,price,name,sku\n3,2,Jug,K1\n4,9,Grease,Total\n7,11,,Total\n");

        assertThat(reading.values(Field.NAME)).containsExactly("Jug", "Grease");
        assertThat(reading.problems()).containsExactly("4 skipped total");
    }

    @Test
    void aDisplacedProductIsToldFromASubtotal() {
        Reading reading = Reading.of("sku;;name;;price;;Cost;Weight\nK1;;Jug;;2;;1;3\n;K2;;Tray;;3;;\n;;;;2;;1;3\n");

        assertThat(reading.problems()).containsExactly("3 rejected no-sku", "4 skipped note");
    }

    @Test
    void aWordAmongCodesWithDigitsIsAHeadingEvenWithARemark() {
        assertThat(Reading.of("sku,name,price,Remark\nJUGS,,,new\nK1,Jug,2,\nK2,Big jug,3,\n")
                        .problems())
                .containsExactly("2 skipped note");
    }

    @Test
    void aNameAloneIsNoHeadingWhereNoRowHasMore() {
        assertThat(Reading.of("sku,name,price\nK1,Jug,\n,Tray,\nK3,Pot,\n").problems())
                .containsExactly("3 rejected no-sku");
    }

    @Test
    void skipsWhatAPrintedListHasBesidesProducts() {
        Reading reading = Reading.of("""
                Ref.;Produto;Preço;Obs
                COZINHA;;-;
                K1;Jarra;2;
                ;Subtotal: cozinha;2;
                ;;;continua
                REF;PRODUTO;PRECO;
                K2;Total Clean;3;
                ;Bandeja;4;
                TOTAL;;9;
                """);

        assertThat(reading.values(Field.SKU)).containsExactly("K1", "K2");
        assertThat(reading.problems())
                .containsExactly(
                        "2 skipped note",
                        "4 skipped total",
                        "5 skipped no-fields",
                        "6 skipped repeated-header",
                        "8 rejected no-sku",
                        "9 skipped total");
    }

    @Test
    void aCodeAloneIsAProductWhenItsPriceIsLookedUp() {
        String text = "sku,name,price\nK1,,\n,Kitchen,\n";

        assertThat(Reading.of(text).products()).isEmpty();
        assertThat(Reading.of(text, PriceUse.IGNORED).problems()).containsExactly("3 skipped note");
    }

    @Test
    void aRowLongerThanTheHeaderHasShifted() {
        assertThat(Reading.of("sku,name,price\nK1,Nail,3,0.2\nK2,Tack,1,,\n").problems())
                .containsExactly("2 rejected shifted");
    }

    @Test
    void aHugeValueIsShortenedInItsProblem() {
        Problem problem =
                Reading.of("sku,price\nK1," + "x".repeat(9000)).allProblems().get(0);

        assertThat(problem.value()).hasSizeLessThan(120);
        assertThat(Texts.english().get(problem.message())).hasSizeLessThan(200);
    }

    @Test
    void aResumedReadingStillNamesAVariantAfterItsHandle() {
        String first = IntStream.range(0, 2500)
                .mapToObj(i -> "h" + i + ",Name " + i + ",K" + i + ",1,Acme\n")
                .collect(Collectors.joining());
        String text = "Handle,Title,Variant SKU,Variant Price,Vendor\n" + first + "h7,,V1,2,\nnew,,V2,2,\n";
        Layout layout = Reading.of(text).layout();
        List<Long> seen = new ArrayList<>();

        List<Product> rest = Reading.withFile(text.getBytes(UTF_8), file -> {
            try (RowReader reader = Sheets.open(file, layout, PriceUse.SHEET)) {
                reader.skip(2500, seen::add);
                return List.of(reader.next().product(), reader.next().product());
            }
        });

        assertThat(rest)
                .extracting(Product::sku, Product::name, Product::brand)
                .containsExactly(tuple("V1", "Name 7", null), tuple("V2", null, null));
        assertThat(seen).contains(1000L, 2000L);
    }
}
