package app.lote.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.PagePicture;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.support.Reason;
import app.lote.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.pdfbox.util.Matrix;
import org.junit.jupiter.api.Test;

class PdfTableTest {
    private static final String MUG = "A100|Blue mug|4.50";
    private static final String CUP = "A200|Tea cup|3.25";

    private static Reading read(Pdfs pdf) {
        return Reading.of(pdf.bytes());
    }

    private static Reading read(Pdfs pdf, Map<Field, String> columns) {
        return Reading.of(pdf.bytes(), Reading.mapping(columns), PriceUse.SHEET);
    }

    /** Each as its place and its text. */
    private static List<String> unread(Reading reading) {
        return reading.allProblems().stream()
                .filter(problem -> problem.kind() == Problem.Kind.SKIPPED
                        && problem.message().code().endsWith("not-read"))
                .map(problem -> Texts.forTerminal(Locale.US).get(problem.place().label(reading.layout())) + ": "
                        + problem.value())
                .toList();
    }

    @Test
    void titlesAndFootersAreNoProducts() {
        Reading reading = read(new Pdfs()
                .bold("Acme Ltd|Price list|Date: 01/05/2026")
                .bold("Code|Name|Price")
                .bold("KITCHEN")
                .rows(MUG, "Cups", CUP, "|Total|7.75")
                .footer("Free delivery from|$100.00|1")
                .page()
                .bold("Code|Name|Price")
                .rows("A300|Jug|9.00")
                .footer("Free delivery from|$100.00|2"));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A200=3.25 A300=9");
        assertThat(reading.values(Field.NAME)).containsExactly("Blue mug", "Tea cup", "Jug");
        assertThat(reading.problems()).containsExactly("4 skipped total");
    }

    @Test
    void aHeaderOnTheFirstPageServesLaterPagesWithAnotherMargin() {
        Reading reading = read(
                Pdfs.list(MUG).page().rows(CUP).page().columns(75, 155, -455).rows("A300|Jug|9.00"));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A200=3.25 A300=9");
    }

    @Test
    void aPageWithOtherColumnsAndNoHeaderIsListedAsNotRead() {
        Reading reading = read(Pdfs.list(MUG, CUP).page().columns(40, -200, 300).rows("B100|1.10|Lid"));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A200=3.25");
        assertThat(unread(reading)).containsExactly("1 on page 2: B100 1.10 Lid");
        assertThat(reading.layout().hasUnreadLines()).isTrue();
    }

    @Test
    void anUnknownHeaderStopsTheTableUntilItsOwnComesAgain() {
        Reading reading = read(Pdfs.list(MUG, CUP)
                .rows("Fits|Sleeve|Each", "A100|Wool sleeve|0.80")
                .page()
                .rows("A200|Felt sleeve|0.60")
                .bold("Code|Name|Price")
                .rows("A300|Jug|9.00"));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A200=3.25 A300=9");
        assertThat(unread(reading))
                .containsExactly("4 on page 1: A100 Wool sleeve 0.80", "1 on page 2: A200 Felt sleeve 0.60");
    }

    @Test
    void linesThatAreNotReadAreListedAlsoAboveTheFirstHeader() {
        byte[] pdf = new Pdfs()
                .rows("Z1|Offer of the week|1.99")
                .bold("Code|Name|Price")
                .rows(MUG, CUP)
                .bytes();
        Reading reading = Reading.of(pdf);

        assertThat(unread(reading)).containsExactly("1 on page 1: Z1 Offer of the week 1.99");
        assertThat(Reading.rowsAfter(1, pdf, reading.layout()))
                .isEqualTo(reading.rows().subList(1, 3));
    }

    @Test
    void aLaterTableWithAKnownHeaderIsReadByItsOwnColumns() {
        Reading reading = read(Pdfs.list(MUG, CUP)
                .columns(40, -200, 300)
                .bold("SKU|Unit price|Name")
                .rows("B100|1.10|Lid"));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A200=3.25 B100=1.1");
    }

    @Test
    void tablesWhosePricesHaveOneNameShareAHeader() {
        Reading reading = read(Pdfs.list(MUG, CUP)
                .columns(40, 100, 200, -500)
                .bold("Model|Size|Description|Price")
                .rows("B100|XL|Big lid|1.10"));

        assertThat(reading.layout().headers()).containsExactly("Code", "Name", "Price", "Size");
        assertThat(reading.priceList()).endsWith("B100=1.1");
        assertThat(reading.values(Field.NAME)).endsWith("Big lid");
    }

    @Test
    void tablesSideBySideAreReadOneAfterTheOther() {
        Reading reading = read(new Pdfs()
                .columns(40, 90, -270, 310, 360, -550)
                .bold("Code|Name|Price|Code|Name|Price")
                .rows(MUG + "|B100|Lid|1.10", CUP + "|B200|Tray|2.20", "A300|Jug|9.00"));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A200=3.25 A300=9 B100=1.1 B200=2.2");
    }

    @Test
    void anUnknownHeaderStopsOnlyItsOwnSideOfThePage() {
        Reading reading = read(new Pdfs()
                .columns(40, 90, -270, 310, 360, -550)
                .bold("Code|Name|Price|Code|Name|Price")
                .rows(MUG + "|B100|Lid|1.10", CUP + "|Fits|Sleeve|Each", "A300|Jug|9.00|A100|Wool sleeve|0.80"));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A200=3.25 A300=9 B100=1.1");
        assertThat(unread(reading)).singleElement().asString().endsWith("Wool sleeve 0.80");
    }

    @Test
    void aNameCentredOverTwoColumnsLeavesThemApart() {
        Pdfs pdf = new Pdfs()
                .columns(95, -420)
                .bold("Goods|Price")
                .columns(40, 120, -420)
                .rows(MUG, CUP);

        assertThat(read(pdf, Map.of(Field.SKU, "A")).priceList()).isEqualTo("A100=4.5 A200=3.25");
    }

    @Test
    void onePriceNameOverTwoColumnsIsAQuestion() {
        Pdfs pdf = new Pdfs()
                .columns(40, 120, -440)
                .bold("Code|Name|Price")
                .columns(40, 120, -410, -470)
                .rows(MUG + "|5.50", CUP + "|4.25");

        Refusals.assertRefused(() -> read(pdf), Reason.NEEDS_DECISION, "Price");
    }

    @Test
    void aHeaderOfTwoRowsNamesEachColumnWithBoth() {
        Pdfs pdf = new Pdfs()
                .columns(-442)
                .bold("Price")
                .columns(40, 120, -410, -470)
                .bold("Code|Name|Net|Gross")
                .rows(MUG + "|5.50");

        assertThat(read(pdf, Map.of(Field.PRICE, "Price Gross")).priceList()).isEqualTo("A100=5.5");
    }

    @Test
    void aNameMayWrapBelowAboveOrAroundItsPrice() {
        Reading reading = read(Pdfs.list("A1|Mug with a|1.00")
                .after(10, "|handle")
                .rows("|Cup with a")
                .after(10, "A2|saucer|2.00")
                .rows("|Jug with a")
                .after(5, "A3||3.00")
                .after(5, "|lid")
                .rows("A4|Tray|4.00"));

        assertThat(reading.values(Field.NAME))
                .containsExactly("Mug with a handle", "Cup with a saucer", "Jug with a lid", "Tray");
        assertThat(reading.priceList()).isEqualTo("A1=1 A2=2 A3=3 A4=4");
    }

    @Test
    void aCodeAndANumberThatWrapAreWholeAgain() {
        Reading reading = read(Pdfs.list(MUG, CUP, "OVEN-2400|Oven|12,490.5")
                .after(10, "XL||0")
                .rows("A300|Jug|9.00"));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A200=3.25 OVEN-2400XL=12490.5 A300=9");
        assertThat(unread(reading)).isEmpty();
    }

    @Test
    void shortPricesOnCloseLinesAreNotOneNumber() {
        Reading reading = read(Pdfs.list(MUG)
                .after(10, "A150|Red mug|12.5")
                .after(10, "A160|Lid|3")
                .after(10, CUP));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A150=12.5 A160=3 A200=3.25");
    }

    @Test
    void aPageNumberUnderThePricesIsNoPrice() {
        assertThat(read(Pdfs.list(MUG, CUP).footer("Free delivery from|$100.00|1"))
                        .priceList())
                .isEqualTo("A100=4.5 A200=3.25");
    }

    @Test
    void aSecondPriceUnderTheFirstIsNotRead() {
        Reading reading = read(Pdfs.list(MUG, CUP).after(10, "||2.99"));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A200=3.25");
        assertThat(unread(reading)).containsExactly("4 on page 1: 2.99");
    }

    @Test
    void onePriceBesideTwoCodesIsNotRead() {
        Reading reading =
                read(Pdfs.list(MUG, CUP, "B100|Red lid").after(5, "||1.10").after(5, "B200|Blue lid"));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A200=3.25");
        assertThat(unread(reading)).hasSize(1);
    }

    @Test
    void aProductWithNoPriceTakesNoneFromItsNeighbours() {
        Reading reading = read(Pdfs.list(MUG, "A150|Red mug", "A160|Green mug|on request", CUP));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A150=null A160=null A200=3.25");
    }

    @Test
    void aNameThatRunsUnderItsPriceDoesNotMixWithIt() {
        String name = "Set of 12 mugs in 3 sizes, 250 350 450 ml, with 24 spoons, 6 trays and 1000 napkins";
        Reading reading = read(Pdfs.list(MUG, "A150|" + name + "|88.00", CUP));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A150=88 A200=3.25");
        assertThat(reading.values(Field.NAME)).contains(name);
    }

    @Test
    void aSignAtTheFarEdgeOfItsCellBelongsToThePrice() {
        Reading reading =
                read(Pdfs.list().columns(40, 120, 350, -420).rows("A100|Blue mug|R$|1.204,50", "A200|Tea cup|R$|3,25"));

        assertThat(reading.priceList()).isEqualTo("A100=1204.5 A200=3.25");
        assertThat(reading.values(Field.CURRENCY)).containsOnly("BRL");
    }

    @Test
    void aCellThatStartsRightAfterAPriceIsNoPartOfIt() {
        Reading reading = read(new Pdfs()
                .columns(40, 120, -420, 423)
                .bold("Code|Unit name|Price|VAT")
                .rows(MUG + "|10", CUP + "|4"));

        assertThat(reading.priceList()).isEqualTo("A100=4.5 A200=3.25");
    }

    @Test
    void pricesMayBeWholeNumbers() {
        Reading reading =
                read(Pdfs.list("1001|Blue mug|4500", "1002|Tea cup|990").footer("||1"));

        assertThat(reading.priceList()).isEqualTo("1001=4500 1002=990");
    }

    @Test
    void aListWithNoCodesGoesByItsNames() {
        Pdfs pdf = new Pdfs()
                .columns(40, -420)
                .bold("Product|Price")
                .bold("Mugs")
                .rows("Blue mug|Q 4.50", "Tea cup|Q 3.25");

        assertThat(read(pdf, Map.of(Field.SKU, "A")).priceList()).isEqualTo("Blue mug=4.5 Tea cup=3.25");
    }

    @Test
    void aProductThatIsSoldOutIsNoHeader() {
        Pdfs pdf = new Pdfs()
                .columns(40, -420)
                .bold("Product|Price")
                .rows("Jug|9.00", "Blue mug|Out of stock", "Tea cup|3.25");

        assertThat(read(pdf, Map.of(Field.SKU, "A")).priceList()).endsWith("Tea cup=3.25");
    }

    @Test
    void dotsThatLeadToAPriceAreAGap() {
        Pdfs pdf = new Pdfs().rows("Blue mug" + ".".repeat(40) + "4.50", "Tea cup" + ".".repeat(42) + "3.25");

        assertThat(read(pdf, Map.of(Field.SKU, "A", Field.PRICE, "B")).priceList())
                .isEqualTo("Blue mug=4.5 Tea cup=3.25");
    }

    @Test
    void aWatermarkIsInNoCell() {
        assertThat(read(Pdfs.list(MUG, CUP).watermark("DRAFT 2026 2026 2026 2026"))
                        .priceList())
                .isEqualTo("A100=4.5 A200=3.25");
    }

    @Test
    void aTableMayLieOnItsSide() {
        Pdfs pdf = new Pdfs()
                .drawing(page -> page.transform(new Matrix(0, 1, -1, 0, 840, 0)))
                .bold("Code|Name|Price")
                .rows(MUG, CUP);

        assertThat(read(pdf).priceList()).isEqualTo("A100=4.5 A200=3.25");
    }

    @Test
    void aPictureOfThePageHasInkWhereItsColumnsAreMarked() {
        PagePicture page =
                Reading.withFile(Pdfs.list(MUG).page().rows(CUP).bytes(), file -> Sheets.page(file, List.of(), 2, 595));

        assertThat(page.areas()).extracting(PagePicture.Area::column).containsExactly(0, 1, 2);
        assertThat(page.areas())
                .allMatch(area -> IntStream.range((int) area.left(), (int) area.right())
                        .anyMatch(x -> page.pixels().get((int) (area.top() + area.bottom()) / 2 * page.width() + x)
                                != 0xffffffff));
    }
}
