package app.lote.sheet;

import static app.lote.sheet.Workbooks.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.sheet.Preview;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetFormat;
import app.lote.sheet.Workbooks.Odd;
import app.lote.sheet.Workbooks.Styled;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever the bytes, reading gives rows that are each a product or a problem, or else a refusal in words. */
class FuzzTest {
    private static final List<List<Object>> TABLE = List.of(
            row("Handle", "Title", "SKU", "Price", "Stock"),
            row("jug", "Jarra média", new Styled(73, "000\\-00", "000-73"), 4.5, Odd.ERROR),
            row("jug", "", "K2", Odd.UNSAVED_FORMULA, Odd.NINTH_OF_MARCH));
    private static final byte[] XLSX = Workbooks.table(SheetFormat.XLSX, TABLE);
    private static final byte[] XLS = Workbooks.table(SheetFormat.XLS, TABLE);
    private static final byte[] ODS = Workbooks.table(SheetFormat.ODS, TABLE);
    private static final String PAGE = "<html><meta charset='utf-8'><table><tr><th colspan='1'>sku<th>price<th>name"
            + "<tr><td rowspan='2' x:num='73'>073<td><s>1</s>2<td><table><tr><td>a<td>b</table><tr><td>3</table></html>";
    private static final List<String> MARKUP = List.of(PAGE, XmlWorkbookTest.WORKBOOK, FeedTest.FEED);
    private static final List<byte[]> FILES = List.of(
            XLSX,
            XLS,
            XLS,
            ODS,
            OldWorkbooks.table(2),
            OldWorkbooks.table(4),
            OldWorkbooks.table(5),
            PAGE.getBytes(UTF_8),
            XmlWorkbookTest.WORKBOOK.getBytes(UTF_8),
            FeedTest.FEED.getBytes(UTF_8),
            Zips.gzip(XLS),
            Zips.gzip(PAGE.getBytes(UTF_8)),
            Zips.of(Map.of("list.csv", "sku,price\nK1,4\n")),
            Zips.ofBytes(Map.of("list.xlsx", XLSX)));
    private static final List<String> TAGS =
            List.of("table tr td th tbody caption b a form template select p body svg frameset item sku".split(" "));
    private static final List<String> SCRAPS = List.of(
            "sku",
            "price",
            "stock",
            "name",
            "handle",
            "sep=",
            ",",
            ";",
            "\t",
            "\n",
            "\r",
            "\"",
            "'",
            "1.000",
            "2,5",
            "-",
            "1",
            "0",
            "99999999999",
            "E",
            "Total",
            "é",
            "\ufeff",
            "\0",
            "<",
            ">",
            "&",
            "(",
            "$",
            " ");

    @Property(seed = "41", tries = 150)
    void anyBytes(@ForAll byte[] bytes) {
        assertRowsOrRefusal(bytes);
    }

    @Property(seed = "42", tries = 400)
    void textMadeOfTroublesomeScraps(@ForAll Random dice) {
        StringBuilder text = new StringBuilder(dice.nextBoolean() ? "sku,price,stock\n" : "");
        dice.ints(dice.nextInt(40), 0, SCRAPS.size()).forEach(scrap -> text.append(SCRAPS.get(scrap)));

        assertRowsOrRefusal(text.toString().getBytes(UTF_8));
    }

    @Property(seed = "43", tries = 1200)
    void filesWithChangedBytes(@ForAll Random dice) {
        byte[] bytes = FILES.get(dice.nextInt(FILES.size())).clone();
        for (int changes = 1 + dice.nextInt(6); changes > 0; changes--) {
            bytes[dice.nextInt(bytes.length)] = (byte) dice.nextInt();
        }

        assertRowsOrRefusal(bytes);
    }

    @Property(seed = "44", tries = 300)
    void soundArchivesWithChangedXml(@ForAll Random dice) {
        Map<String, String> parts = Zips.partsOf(dice.nextBoolean() ? XLSX : ODS);
        String part = List.copyOf(parts.keySet()).get(dice.nextInt(parts.size()));
        parts.compute(part, (name, xml) -> withChangedValues(xml, dice));

        assertRowsOrRefusal(Zips.of(parts));
    }

    @Property(seed = "45", tries = 400)
    void markupWithChangedValues(@ForAll Random dice) {
        assertRowsOrRefusal(
                withChangedValues(MARKUP.get(dice.nextInt(MARKUP.size())), dice).getBytes(UTF_8));
    }

    @Property(seed = "46", tries = 400)
    void pagesOfTagsInAnyOrder(@ForAll Random dice) {
        StringBuilder page = new StringBuilder("<table><tr><td>sku<td>price");
        dice.ints(dice.nextInt(60), 0, TAGS.size())
                .forEach(tag -> page.append(dice.nextInt(4) == 0 ? "</" : "<")
                        .append(TAGS.get(tag))
                        .append(dice.nextBoolean() ? ">" : ">1"));

        assertRowsOrRefusal((page + "</html>").getBytes(UTF_8));
    }

    @Property(seed = "47", tries = 400)
    void feedsOfAnyShape(@ForAll Random dice) {
        assertRowsOrRefusal(("<list>" + elements(dice, 4) + "</list>").getBytes(UTF_8));
    }

    private static String elements(Random dice, int depth) {
        StringBuilder xml = new StringBuilder(dice.nextInt(depth + 1) == 0 ? "1" : "");
        for (int children = depth == 0 ? 0 : dice.nextInt(4); children > 0; children--) {
            String name = List.of("item", "sku", "price", "b", "field").get(dice.nextInt(5));
            String attribute = dice.nextInt(4) == 0 ? " name='sku'" : "";
            xml.append("<%s%s>%s</%1$s>".formatted(name, attribute, elements(dice, depth - 1)));
        }
        return xml.toString();
    }

    private static String withChangedValues(String xml, Random dice) {
        return Pattern.compile("\\w+(?=[\"'<])")
                .matcher(xml)
                .replaceAll(value -> Matcher.quoteReplacement(
                        dice.nextInt(25) == 0 ? SCRAPS.get(dice.nextInt(SCRAPS.size())) : value.group()));
    }

    private static void assertRowsOrRefusal(byte[] bytes) {
        try {
            Preview preview = Reading.withFile(
                    bytes,
                    file -> Sheets.preview(file, ReadOptions.AUTOMATIC, PriceUse.SHEET, Reading.NOTHING_REMEMBERED));
            assertThat(preview.totals().rows())
                    .isGreaterThanOrEqualTo(preview.rows().size());
            assertThat(Reading.of(bytes).rows())
                    .allMatch(row -> row.product() != null || row.problems().size() == 1);
        } catch (Failure refusal) {
            assertThat(refusal.reason()).isIn(Reason.BAD_FILE, Reason.TOO_LARGE, Reason.NEEDS_DECISION);
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }
}
