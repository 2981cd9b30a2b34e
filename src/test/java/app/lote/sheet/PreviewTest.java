package app.lote.sheet;

import static app.lote.sheet.Workbooks.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetFormat;
import app.lote.sheet.Workbooks.Page;
import app.lote.text.Texts;
import java.util.List;
import org.junit.jupiter.api.Test;

class PreviewTest {
    @Test
    void showsCellsAsWrittenWithWhatIsWrongWithThem() {
        Preview preview = preview("sku;price;stock;\nK1;1.234,50;lots\nK2;ask;3\n");

        assertThat(preview.rows().get(0).cells()).containsExactly("K1", "1.234,50", "lots", "");
        assertThat(preview.rows().get(0).faults()).containsOnlyKeys(2);
        assertThat(preview.rows().get(1).faults()).containsOnlyKeys(1);
        assertThat(preview.rows().get(1).read().product()).isNull();
        assertThat(preview.example()).isNull();
        assertThat(preview.doubts()).isEmpty();
    }

    @Test
    void explainsOnlyANumberThatHasTwoReadings() {
        assertThat(Texts.english()
                        .get(preview("sku;price\nK1;118,90\nK2;1.250\n").example()))
                .isEqualTo("In “1.250” the mark parts the thousands: it is 1250.");
    }

    @Test
    void countsARepeatedCodeAsOneProduct() {
        Preview preview = preview("sku,name,price\n,Kitchen,\nK1,Jug,2\nK1,Jug,2\nK2,Tray,3\nK3,Pot,ask\n");

        assertThat(preview.totals()).isEqualTo(new Preview.Totals(5, 2, 1, 1, 1, true));
    }

    @Test
    void estimatesALongFileFromItsStart() {
        Preview preview = preview("sku,name\n" + "K1,A kettle of some length\n".repeat(60_000) + "K2,\"never closed");

        assertThat(preview.rows()).hasSize(50);
        assertThat(preview.totals().exact()).isFalse();
        assertThat(preview.totals().rows()).isBetween(50_000, 66_000);
        assertThat(preview.doubts()).isEmpty();
    }

    @Test
    void givesEveryDoubtAsData() {
        Preview preview = preview("Name,Title,Cost,Qty\nJug,Big jug,2,1.000\n");

        assertThat(preview.doubts())
                .extracting(Doubt::kind, Doubt::field, Doubt::columns)
                .containsExactly(
                        tuple(Doubt.Kind.NO_SKU, Field.SKU, List.of(0)),
                        tuple(Doubt.Kind.RIVAL_COLUMNS, Field.NAME, List.of(0, 1)),
                        tuple(Doubt.Kind.NO_PRICE, Field.PRICE, List.of(2)),
                        tuple(Doubt.Kind.DECIMAL_MARK, Field.STOCK, List.of(3)));
        assertThat(preview.rows()).hasSize(1);
    }

    @Test
    void showsTheRowsBeforeAFault() {
        Preview preview = preview("sku,name\nK1,Jug\nK2,\"Tray\n");

        assertThat(preview.rows()).hasSize(1);
        assertThat(preview.doubts()).extracting(Doubt::kind).containsExactly(Doubt.Kind.UNREADABLE);
    }

    @Test
    void listsTheVisibleSheets() {
        List<List<Object>> rows = List.of(row("sku"), row("K1"));

        Preview preview = preview(Workbooks.of(
                SheetFormat.XLSX,
                new Page("One", false, rows),
                new Page("Two", true, rows),
                new Page("Three", false, rows)));

        assertThat(preview.tabs()).extracting(Preview.Tab::name).containsExactly("One", "Three");
        assertThat(preview.layout().sheets()).containsExactly("One");
        assertThat(preview.doubts()).extracting(Doubt::kind).containsExactly(Doubt.Kind.SHEETS);
    }

    private static Preview preview(String text) {
        return preview(text.getBytes(UTF_8));
    }

    private static Preview preview(byte[] bytes) {
        return Reading.withFile(
                bytes, file -> Sheets.preview(file, ReadOptions.AUTOMATIC, PriceUse.SHEET, Reading.NOTHING_REMEMBERED));
    }
}
