package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static app.lote.sheet.Workbooks.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.sheet.Tabs;
import app.lote.sheet.Workbooks.Odd;
import app.lote.sheet.Workbooks.Page;
import app.lote.sheet.Workbooks.Styled;
import app.lote.support.Reason;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(
        value = SheetFormat.class,
        names = {"XLSX", "XLS", "ODS"})
class WorkbookTest {
    @Parameter
    SheetFormat format;

    @Test
    void aNumberAsACodeLosesNoDigit() {
        Reading reading = read(List.of(
                row("sku"),
                row(new Styled(73, "00000", "00073")),
                row(new Styled(7_890_001_112_223L, "0.00E+00", "7.89E+12")),
                row(new Styled(7_890_001_112_224L, "0.00", "7890001112224.00")),
                row(new Styled(3.1, "0.000", "3,100")),
                row(new Styled(4500, "#,##0", "4,500")),
                row(new Styled(1234, "000\\-000", "001-234"))));

        assertThat(reading.layout().format()).isEqualTo(format);
        assertThat(reading.values(Field.SKU))
                .containsExactly("00073", "7890001112223", "7890001112224", "3.100", "4500", "001-234");
    }

    @Test
    void aPriceLosesOnlyItsBinaryNoise() {
        Reading reading = read(List.of(
                row("sku", "price"),
                row("K1", 0.1 + 0.2),
                row("K2", new Styled(2.125, "0.00", "2.13")),
                row("K3", new Styled(4, "\"R$\" #,##0.00", "R$ 4,00"))));

        assertThat(reading.values(Field.PRICE)).containsExactly("0.3", "2.125", "4");
        assertThat(reading.values(Field.CURRENCY)).containsExactly(null, null, "BRL");
    }

    @Test
    void noOddCellBecomesAPrice() {
        Reading reading = read(List.of(
                row("sku", "price"),
                row("K1", Odd.UNSAVED_FORMULA),
                row("K2", Odd.ERROR),
                row("K3", Odd.NINTH_OF_MARCH)));

        assertThat(reading.problems()).containsExactly("2 rejected unsaved", "3 rejected error", "4 rejected date");
    }

    @Test
    void cellsPastTheHeaderAreUnnamedColumns() {
        Reading reading = read(List.of(row(), row("", "sku"), row(), row("", "K1", "", Odd.NINTH_OF_MARCH)));

        assertThat(reading.rows().get(0).number()).isEqualTo(4);
        assertThat(reading.products().get(0).extra()).isEqualTo(Map.of("Column D", "2025-03-09"));
    }

    @Test
    void asksAmongTheVisibleSheetsWithATableUnlessOneIsChosen() {
        byte[] book = Workbooks.of(
                format,
                new Page("Old", true, List.of(row("sku"), row("K0"))),
                new Page("Blank", false, List.of()),
                new Page("Notes", false, List.of(row("Valid until May"))),
                new Page("Spring", false, List.of(row("sku"), row("K1"))),
                new Page("Summer", false, List.of(row("sku"), row("K2"))));

        assertRefused(() -> Reading.of(book), Reason.NEEDS_DECISION, "“Spring” (K1), “Summer” (K2).");
        assertThat(inSheet(book, "summer").values(Field.SKU)).containsExactly("K2");
        assertRefused(() -> inSheet(book, "Fall"), Reason.NEEDS_DECISION, "“Blank”, “Notes”, “Spring”, “Summer”.");
        assertRefused(() -> inSheet(book, "Blank"), Reason.BAD_FILE, "“Blank” is empty");
        assertRefused(() -> inSheet(book, "Notes"), Reason.NEEDS_DECISION, "--map");
    }

    @Test
    void tabsWhoseNamesDifferOnlyByASpaceAreToldApart() {
        byte[] book = Workbooks.of(
                format,
                new Page("List ", true, List.of(row("sku", "price"), row("K1", 2))),
                new Page("List", false, List.of(row("sku", "price"), row("K1", 3))));

        assertThat(Reading.of(book).priceList()).isEqualTo("K1=3");
        assertThat(inSheet(book, "List (2)").priceList()).isEqualTo("K1=3");
    }

    @Test
    void aTruncatedWorkbookIsRefused() {
        byte[] whole = Workbooks.table(format, Collections.nCopies(300, row("sku", 1)));

        assertRefused(() -> Reading.of(Arrays.copyOf(whole, whole.length / 2)), Reason.BAD_FILE, "damaged");
    }

    @Test
    void whatTheListenerThrowsComesThroughUnchanged() {
        RuntimeException stop = new CancellationException();
        byte[] book = Workbooks.table(format, Collections.nCopies(1200, row("sku")));

        assertThatThrownBy(() -> Reading.withFile(
                        book,
                        file -> Sheets.survey(
                                file, ReadOptions.AUTOMATIC, PriceUse.SHEET, Reading.NOTHING_REMEMBERED, seen -> {
                                    throw stop;
                                })))
                .isSameAs(stop);
    }

    private Reading read(List<List<Object>> rows) {
        return Reading.of(Workbooks.table(format, rows));
    }

    private static Reading inSheet(byte[] book, String name) {
        return Reading.of(book, ReadOptions.AUTOMATIC.with(Tabs.named(List.of(name))), PriceUse.SHEET);
    }
}
