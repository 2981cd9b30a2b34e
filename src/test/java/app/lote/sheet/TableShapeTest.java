package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static app.lote.sheet.Workbooks.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Repeats;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.sheet.SheetRow;
import app.lote.model.sheet.Tabs;
import app.lote.sheet.Workbooks.Page;
import app.lote.store.db.StoredJson;
import app.lote.support.Reason;
import app.lote.text.Texts;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tabs, merged cells, headers of two rows, and tables that stand above and beside each other. */
class TableShapeTest {

    private static final ReadOptions ALL = ReadOptions.AUTOMATIC.with(Tabs.ALL);
    private static final Page JUGS =
            page("Jugs", row("sku", "name", "price"), row("K1", "Jug", 2), row("K2", "Big jug", 3));

    @ParameterizedTest
    @EnumSource(names = {"XLSX", "XLS", "ODS"})
    void severalTabsOfProductsAreAQuestion(SheetFormat format) {
        byte[] book = bookWithACover(format);

        assertRefused(
                () -> Reading.of(book),
                Reason.NEEDS_DECISION,
                "“Jugs” (Jug), “Oak trays” (T1).",
                "--all-sheets",
                "--sheet Jugs");
    }

    @ParameterizedTest
    @EnumSource(names = {"XLSX", "XLS", "ODS"})
    void eachTabIsReadByItsOwnHeader(SheetFormat format) {
        byte[] book = bookWithACover(format);
        Reading all = Reading.of(book, ALL, PriceUse.SHEET);

        assertThat(all.priceList()).isEqualTo("K1=2 K2=3 T1=5");
        assertThat(all.layout().tabOf(all.allProblems().get(0).part())).isEqualTo("Oak trays");
        ReadOptions named = ReadOptions.AUTOMATIC.with(Tabs.named(List.of("oak trays", "Jugs")));
        assertThat(Reading.of(book, named, PriceUse.SHEET).rows()).isEqualTo(all.rows());
    }

    @Test
    void aTabOfOtherAmountsOrAHiddenOneIsOnlyMentioned() {
        Reading reading = Reading.of(Workbooks.of(
                SheetFormat.XLSX,
                JUGS,
                page("Freight", row("Region", "Fee"), row("Far north", 12.5), row("Far south", 14)),
                new Page("Old", true, JUGS.rows())));

        assertThat(reading.problems()).containsExactly("2 warning other-sheets");
        assertThat(Texts.english().get(reading.allProblems().get(0).message())).contains("“Freight”, “Old”");
        assertThat(reading.layout().tabOf(0)).isNull();
    }

    @Test
    void aTabWithNoHeaderContinuesTheOneBefore() {
        byte[] book = Workbooks.of(SheetFormat.XLSX, JUGS, page("Page 2", row("K3", "Pot", 4), row("K4", "Lid", 5)));

        assertThat(Reading.of(book, ALL, PriceUse.SHEET).priceList()).isEqualTo("K1=2 K2=3 K3=4 K4=5");
    }

    @Test
    void eachTabIsAskedAbout() {
        byte[] book = Workbooks.of(
                SheetFormat.XLSX,
                page("One", row("sku", "Cash", "Card"), row("K1", 2, 3)),
                page("Two", row("sku", "Cost", "Shelf tag"), row("K2", 4, "$5")));

        assertRefused(
                () -> Reading.of(book, ALL, PriceUse.SHEET),
                Reason.NEEDS_DECISION,
                "Sheet “One”",
                "--map price=B",
                "Sheet “Two”",
                "--map price=\"Shelf tag\"");
    }

    @Test
    void eachTabTakesTheAnswerThatNamesItsColumn() {
        byte[] book = Workbooks.of(
                SheetFormat.XLSX,
                page("One", row("sku", "Cash", "Card"), row("K1", 2, 3)),
                page("Two", row("sku", "Cost", "Shelf tag"), row("K2", 4, "$5")));
        ReadOptions answered = ALL.withColumn(Field.PRICE, List.of("B", "Shelf tag"));

        assertThat(Reading.of(book, answered, PriceUse.SHEET).priceList()).isEqualTo("K1=2 K2=5");
    }

    @Test
    void aMergedCellBelongsToEachOfItsRows() {
        byte[] book = shaped(
                page(
                        "S",
                        row("sku", "name", "price", "Note"),
                        row("K1", "Jug", 2),
                        row("K2", "under", 99),
                        row("K3", "Tray", 4, "oak"),
                        row("", "", "", "oiled"),
                        row("K5", "Pot")),
                sheet -> merge(sheet, "B2:B3", "C2:C3", "A4:A5"));

        Reading reading = Reading.of(book);

        assertThat(reading.priceList()).isEqualTo("K1=2 K2=2 K3=4 K5=null");
        assertThat(reading.values(Field.NAME)).containsExactly("Jug", "Jug", "Tray", "Pot");
        assertThat(reading.problems()).containsExactly("5 skipped continued");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Código;Produto;Preço;;Estoque\n;;Custo;Venda;\n",
                "Produto;;Preço;;Estoque\nCódigo;Nome;Custo;Venda;\n",
                ";;Compra;Varejo;\nCódigo;Produto;Preço;Preço;Estoque\n",
                "Código;Produto;Preço;Preço;Estoque\n;;de custo;de venda;atual\n"
            })
    void aHeaderOfTwoRowsIsJoinedWhereverItStands(String header) {
        Reading reading = Reading.of(header + "K1;Jarra;1;2;7\n" + header + "K2;Bandeja;3;4;8\n");

        assertThat(reading.priceList()).isEqualTo("K1=2 K2=4");
        assertThat(reading.values(Field.STOCK)).containsExactly("7", "8");
        assertThat(reading.problems()).containsExactly("4 skipped header", "5 skipped header");
    }

    @Test
    void rowsFollowTheHeaderAboveThem() {
        Reading reading = Reading.of("""
                sku,name,price,stock
                K1,Jug,2,70
                TRAYS,name,price,stock
                K2,Tray,3,80

                Qty,Price (EUR),Code,Title
                90,4,K3,Pot
                """);

        assertThat(reading.priceList()).isEqualTo("K1=2 K2=3 K3=4");
        assertThat(reading.values(Field.STOCK)).containsExactly("70", "80", "90");
        assertThat(reading.values(Field.CURRENCY)).containsExactly(null, null, "EUR");
        assertThat(reading.problems()).containsExactly("3 skipped repeated-header", "6 skipped header");
    }

    @Test
    void aLaterHeaderThatTurnsThePriceIntoACostIsAQuestion() {
        assertRefused(
                () -> Reading.of("sku,name,price\nK1,Jug,2\nsku,name,cost\nK2,Tray,1\n"),
                Reason.NEEDS_DECISION,
                "header in row 3",
                "“cost” (1)");
    }

    @Test
    void blocksSideBySideAreAllRead() {
        Reading reading =
                Reading.of("Code,Price,,Code,Price,,Code,Price\nK1,1,,K3,3,,K5,dunno\nK2,2,,,,,K6,6\n,,,K4,4\n");

        assertThat(reading.priceList()).isEqualTo("K1=1 K2=2 K3=3 K4=4 K6=6");
        assertThat(reading.allProblems())
                .extracting(Problem::part, Problem::row)
                .containsExactly(tuple(2, 2));
    }

    @Test
    void aSecondBlockThatStartsFurtherDownGetsANotice() {
        Reading reading = Reading.of(
                "sku,price\nK1,2\nsku,price,sku,price\nK2,3,K3,4\n",
                Reading.mapping(Map.of(Field.SKU, "A", Field.PRICE, "B")));

        assertThat(Texts.english().get(reading.rows().get(2).problems().get(0).message()))
                .contains("Another table seems to start in column C");
    }

    @Test
    void productsAboveTheHeaderAreReadIfTheyFitIt() {
        String table = "sku,name,price\nK3,Pot,4\n";

        assertThat(Reading.of("Acme\nK1,Jug,2\nK2,Tray,3\n" + table).priceList())
                .isEqualTo("K1=2 K2=3 K3=4");
    }

    @Test
    void productsAboveTheHeaderAreListedIfTheyDoNotFitIt() {
        String table = "sku,name,price\nK3,Pot,4\n";

        assertThat(Reading.of("2,K1,Jug\n3,K2,Tray\n" + table).problems())
                .containsExactly(
                        "1 skipped above-header",
                        "2 skipped above-header",
                        "3 skipped header",
                        "4 warning above-header");
    }

    @Test
    void rowsAboveAChosenHeaderAreCountedHoweverMany() {
        String text = "K1,Jug,2\n".repeat(250) + "sku,name,price\nK3,Pot,4\n";

        Reading reading = Reading.of(text, ReadOptions.AUTOMATIC.with(Notation.ofHeaderRow(251)));

        assertThat(reading.rows()).hasSize(252);
        assertThat(reading.priceList()).isEqualTo("K3=4");
    }

    @Test
    void aHiddenColumnFeedsNothingByItself() {
        Consumer<HSSFSheet> hide = sheet -> sheet.setColumnHidden(1, true);

        assertThat(Reading.of(shaped(page("S", row("sku", "Price", "Selling price"), row("K1", 1, 2)), hide))
                        .priceList())
                .isEqualTo("K1=2");
        assertRefused(
                () -> Reading.of(shaped(page("S", row("sku", "Price", "Tag"), row("K1", 1, 2)), hide)),
                Reason.NEEDS_DECISION,
                "C “Tag” (2), B “Price” (1)");
    }

    @Test
    void aHiddenRowIsReadUnlessAVisibleOneHasItsCode() {
        byte[] book = shaped(
                page("S", row("sku", "price"), row("K1", 2), row("K1", 9), row("K2", 3), row("K3", 4)), sheet -> {
                    sheet.getRow(2).setZeroHeight(true);
                    sheet.getRow(3).setZeroHeight(true);
                });

        Reading reading = Reading.of(book);

        assertThat(reading.priceList()).isEqualTo("K1=2 K2=3 K3=4");
        assertThat(reading.problems()).containsExactly("3 skipped hidden-repeat", "4 warning hidden-rows");
    }

    @Test
    void aStoredLayoutResumesAtAnyRow() {
        byte[] book = Workbooks.of(
                SheetFormat.XLSX,
                JUGS,
                page(
                        "Pairs",
                        row("sku", "qty", "Words", "sku", "qty", "Words"),
                        row("K1", 1, "Oak tray", "K7", 2, "Tin pot"),
                        row("K8", 3, "Lid", "K1", 4, "Jug")));
        Reading whole = Reading.of(book, ALL.with(Repeats.SUM), PriceUse.SHEET);
        Layout stored = StoredJson.read(StoredJson.write(whole.layout()), Layout.class);

        assertThat(whole.problems()).contains("3 warning in-sheet", "3 skipped summed");
        for (int done = 0; done <= whole.rows().size(); done++) {
            assertThat(Reading.rowsAfter(done, book, stored))
                    .isEqualTo(whole.rows().subList(done, whole.rows().size()));
        }
    }

    /** {@link Reading} checks that the reader gives as many rows as the survey counted, in order. */
    @Property(seed = "41", tries = 400)
    void whateverTheShapeEveryPricedRowUnderAHeaderIsAccountedFor(@ForAll Random dice) {
        List<String> headers =
                List.of("sku;name;price", "price;sku;name", "Code;Price;;Code;Price", "sku;Preço;\n;Custo;Venda");
        List<String> others = List.of("", "TRAYS", ";;note", "Total;;9", "=\"\";=\"\"");
        StringBuilder text = new StringBuilder();
        Set<Integer> priced = new HashSet<>();
        boolean started = false;
        for (int i = 0; i < 12; i++) {
            int kind = i == 4 ? 0 : dice.nextInt(4);
            text.append(
                            kind == 0
                                    ? headers.get(dice.nextInt(4))
                                    : kind == 1 ? others.get(dice.nextInt(5)) : "K" + i + ";Jug;7")
                    .append('\n');
            started |= kind == 0;
            if (kind > 1 && started) {
                priced.add((int) text.chars().filter(c -> c == '\n').count());
            }
        }
        ReadOptions options =
                ReadOptions.AUTOMATIC.with(Notation.ofSeparator(';')).with(Repeats.FIRST);
        Preview preview = Reading.withFile(
                text.toString().getBytes(UTF_8),
                file -> Sheets.preview(file, options, PriceUse.SHEET, Reading.NOTHING_REMEMBERED));

        Assume.that(preview.doubts().isEmpty());
        assertThat(Reading.of(text.toString(), options).rows())
                .hasSize(preview.totals().rows())
                .extracting(SheetRow::number)
                .containsAll(priced);
    }

    @Test
    void tooManyTablesAreRefused() {
        assertRefused(
                () -> Reading.of("sku,price\nK1,2\nprice,sku\n3,K2\n".repeat(2100)),
                Reason.TOO_LARGE,
                "too many tables");
    }

    @SafeVarargs
    private static Page page(String name, List<Object>... rows) {
        List<List<Object>> all = new ArrayList<>();
        for (List<Object> row : rows) {
            all.add(row);
        }
        return new Page(name, false, all);
    }

    private static void merge(HSSFSheet sheet, String... ranges) {
        Stream.of(ranges).map(CellRangeAddress::valueOf).forEach(sheet::addMergedRegion);
    }

    private static byte[] shaped(Page page, Consumer<HSSFSheet> shape) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (HSSFWorkbook book = new HSSFWorkbook(new ByteArrayInputStream(Workbooks.of(SheetFormat.XLS, page)))) {
            shape.accept(book.getSheetAt(0));
            book.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    private static byte[] bookWithACover(SheetFormat format) {
        return Workbooks.of(
                format,
                page("Cover", row("Acme", "Spring list"), row("Phone", "555 0100")),
                JUGS,
                page("Oak trays", row("Preço", "Código"), row(5, "T1"), row("dunno", "T2")));
    }
}
