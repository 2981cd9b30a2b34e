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

    @Property(seed = "43", tries = 400)
    void workbooksWithChangedBytes(@ForAll Random dice) {
        byte[] bytes = List.of(XLSX, XLS, XLS, ODS).get(dice.nextInt(4)).clone();
        for (int changes = 1 + dice.nextInt(6); changes > 0; changes--) {
            bytes[dice.nextInt(bytes.length)] = (byte) dice.nextInt();
        }

        assertRowsOrRefusal(bytes);
    }

    @Property(seed = "44", tries = 300)
    void soundArchivesWithChangedXml(@ForAll Random dice) {
        Map<String, String> parts = Zips.partsOf(dice.nextBoolean() ? XLSX : ODS);
        String part = List.copyOf(parts.keySet()).get(dice.nextInt(parts.size()));
        parts.compute(
                part,
                (name, xml) -> Pattern.compile("\\w+(?=[\"'<])")
                        .matcher(xml)
                        .replaceAll(value -> Matcher.quoteReplacement(
                                dice.nextInt(25) == 0 ? SCRAPS.get(dice.nextInt(SCRAPS.size())) : value.group())));

        assertRowsOrRefusal(Zips.of(parts));
    }

    private static void assertRowsOrRefusal(byte[] bytes) {
        try {
            Preview preview = Reading.withFile(
                    bytes,
                    file -> Sheets.preview(file, ReadOptions.AUTOMATIC, PriceUse.SHEET, Reading.NOTHING_REMEMBERED));
            assertThat(preview.total()).isGreaterThanOrEqualTo(preview.rows().size());
            assertThat(Reading.of(bytes).rows())
                    .allMatch(row -> row.product() != null || row.problems().size() == 1);
        } catch (Failure refusal) {
            assertThat(refusal.reason()).isIn(Reason.BAD_FILE, Reason.TOO_LARGE, Reason.NEEDS_DECISION);
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }
}
