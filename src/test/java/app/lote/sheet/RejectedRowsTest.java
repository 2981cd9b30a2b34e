package app.lote.sheet;

import static app.lote.sheet.Workbooks.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Repeats;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.sheet.Tabs;
import app.lote.sheet.Workbooks.Styled;
import app.lote.sheet.export.RejectedRows;
import app.lote.support.Reason;
import app.lote.text.Texts;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"en-US", "pt-BR"})
class RejectedRowsTest {
    @Parameter
    String language;

    @Test
    void onceMendedTheyImportAsTheOriginalWouldHave() {
        String text = """
                Handle;Title;SKU;Price;Stock;Barcode;;Note
                jug;Jug;K1;2,50;1,5;;;
                jug;;#REF!;R$ 4.000;1.250;'0071;x;'=1+1
                tray;Tray;0042;dunno;-;;;@home
                """;
        UnaryOperator<String> mend = csv -> csv.replace("#REF!", "K2").replace("dunno", "7");

        assertThat(Reading.of(mend.apply(rejected(text.getBytes(UTF_8)))).products())
                .isEqualTo(Reading.of(mend.apply(text)).products().subList(1, 3));
    }

    @Test
    void aWorkbooksMendedRowGivesTheSameProduct() {
        Function<String, byte[]> book = price -> Workbooks.table(
                SheetFormat.XLSX,
                List.of(
                        row("sku", "price", "stock"),
                        row(new Styled(73, "00000", "00073"), price, 1.125, "", "stray")));

        assertThat(Reading.of(rejected(book.apply("dunno")).replace("dunno", "7"))
                        .products())
                .hasSize(1)
                .isEqualTo(Reading.of(book.apply("7")).products());
    }

    @Test
    void aShiftedRowStaysRejectedUntilItIsMended() {
        String saved = rejected("sku;name;price\nK1;Jug;2,5\nK2;Nail;long;4.000\n".getBytes(UTF_8));

        assertThat(Reading.of(saved).problems()).containsExactly("2 rejected shifted");
        assertThat(Reading.of(saved.replaceAll("Nail.long", "Nail")).values(Field.PRICE))
                .containsExactly("4000");
    }

    @Test
    void savingThemAgainKeepsOneReasonColumn() {
        String first = rejected("sku,price\nK1,2\nK2,=A1\n".getBytes(UTF_8));

        assertThat(first).startsWith("\ufeff").contains("'=A1\r\n").hasLineCount(2);
        assertThat(rejected(first.getBytes(UTF_8))).isEqualTo(first.replace(" 3:", " 2:"));
    }

    @Test
    void theyAreReadWithTheColumnsChosenForTheirOriginal() {
        Map<List<String>, Map<Field, Integer>> memory =
                Map.of(List.of("one", "two"), Map.of(Field.SKU, 1, Field.PRICE, 0));
        Function<Path, Reading> read = file -> Reading.of(
                file,
                ReadOptions.AUTOMATIC,
                PriceUse.SHEET,
                headers -> Optional.ofNullable(memory.get(headers)).map(SheetAnswers::new));

        String saved =
                Reading.withFile("one,two\ndunno,K1\n".getBytes(UTF_8), file -> rejected(file, read.apply(file)));

        assertThat(Reading.withFile(saved.replace("dunno", "7").getBytes(UTF_8), read)
                        .products())
                .extracting(Product::sku, Product::price, Product::extra)
                .containsExactly(tuple("K1", new BigDecimal(7), Map.of()));
    }

    @Test
    void rowsOfSheetsWithDifferentHeadersMakeOneFile() {
        ReadOptions all = ReadOptions.AUTOMATIC.with(Tabs.ALL);
        Function<String, byte[]> book = price -> Workbooks.of(
                SheetFormat.XLSX,
                new Workbooks.Page("Jugs", false, List.of(row("sku", "Price (EUR)", "Shelf"), row("K1", price, "top"))),
                new Workbooks.Page(
                        "Trays", false, List.of(row("Preço", "Cor", "Código", "Qtde"), row(price, "azul", "0042", 3))));

        String saved = Reading.withFile(
                book.apply("dunno"), file -> rejected(file, Reading.of(book.apply("dunno"), all, PriceUse.SHEET)));

        assertThat(saved).contains("“Jugs”", "“Trays”");
        assertThat(Reading.of(saved.replace("dunno", "7")).products())
                .hasSize(2)
                .isEqualTo(Reading.of(book.apply("7"), all, PriceUse.SHEET).products());
    }

    @Test
    void columnsThatWereToldByTheirCellsAreReadTheSameAgain() {
        String text = "Item,Description,Price\nJG-1,Stoneware jug,dunno\nJG-2,Oak tray,3\n";

        assertThat(Reading.of(rejected(text.getBytes(UTF_8)).replace("dunno", "7"))
                        .products())
                .isEqualTo(Reading.of(text.replace("dunno", "7")).products().subList(0, 1));
    }

    @Test
    void aSuppliersCostsDoNotPassForPricesUnderTheExportsHeaders() {
        String text = "sku,price\nK1,dunno\nPrice,Code,Title\n3,K2,Tray\n";
        String mended = Reading.withFile(text.getBytes(UTF_8), file -> rejected(file, Reading.of(text), true))
                .replace("dunno", "7");

        Refusals.assertRefused(() -> Reading.of(mended), Reason.NEEDS_DECISION, "“cost” (7)");
        assertThat(Reading.of(mended, Reading.mapping(Map.of(Field.PRICE, "cost")))
                        .priceList())
                .isEqualTo("K1=7");
    }

    @Test
    void aMendedRowOfOneWarehouseKeepsTheStockOfAll() {
        String text = "sku,price,stock\nK1,2,10\nK1,dunno,4\n";
        Reading summed = Reading.of(text, ReadOptions.AUTOMATIC.with(Repeats.SUM));

        String saved = Reading.withFile(text.getBytes(UTF_8), file -> rejected(file, summed));

        assertThat(summed.values(Field.STOCK)).containsExactly("14");
        assertThat(Reading.of(saved.replace("dunno", "2")).values(Field.STOCK)).containsExactly("14");
    }

    private String rejected(byte[] original) {
        return Reading.withFile(original, file -> rejected(file, Reading.of(original)));
    }

    private String rejected(Path file, Reading reading) {
        return rejected(file, reading, false);
    }

    private String rejected(Path file, Reading reading, boolean holdsCosts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        RejectedRows.write(
                file,
                reading.layout(),
                holdsCosts,
                reading.allProblems().stream()
                        .filter(problem -> problem.kind() == Problem.Kind.REJECTED)
                        .iterator(),
                Texts.forTerminal(Locale.forLanguageTag(language)),
                out);
        return out.toString(UTF_8);
    }
}
