package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static app.lote.sheet.Workbooks.row;
import static app.lote.sheet.Zips.inline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.format.TextStore;
import app.lote.support.Reason;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.crypt.Decryptor;
import org.junit.jupiter.api.Test;

class WorkbookQuirksTest {
    @Test
    void xlsxRichTextIsReadAsExcelShowsIt() {
        String text = "<si><r><t>K</t></r><r><t>1_x000D__x000A_2_x005F_x0041_</t></r><rPh><t>kay</t></rPh></si>";

        assertThat(Reading.of(Zips.xlsx("<row><c t='s'><v>0</v></c></row>", text, ""))
                        .values(Field.SKU))
                .containsExactly("K1\n2_x0041_");
    }

    @Test
    void anXlsxFormulaGivesItsSavedResultUnlessThatIsAWritersPlaceholder() {
        String rows = Stream.of(
                        "<c><f>a</f><v>8</v></c>",
                        "<c><f>a</f><v>0</v></c>",
                        "<c t='str'><f>a</f><v/></c>",
                        "<c t='e'><v>#N/A</v></c>")
                .map(price -> "<row>" + inline("K" + price.hashCode()) + price + "</row>")
                .collect(Collectors.joining());

        assertThat(Reading.of(Zips.xlsx(rows, "", "")).values(Field.PRICE)).containsExactly("8", "0", null);
        assertThat(Reading.of(Zips.xlsx(rows, "", "<calcPr fullCalcOnLoad='1'/>"))
                        .problems())
                .containsExactly("3 rejected unsaved", "5 rejected error");
    }

    @Test
    void aChangedByteInAnArchiveIsNoticed() {
        byte[] whole = Zips.xlsx("<row><c t='s'><v>0</v></c><c><v>125</v></c></row>", "<si><t>K125</t></si>", "");

        for (String value : List.of(">125", "K125")) {
            byte[] changed = whole.clone();
            changed[new String(whole, StandardCharsets.ISO_8859_1).indexOf(value) + 1] = '9';
            assertRefused(() -> Reading.of(changed), Reason.BAD_FILE, "damaged");
        }
    }

    @Test
    void anEntityOfTheFilesOwnMakingIsNeverExpanded() {
        Map<String, String> parts = Zips.partsOf(Zips.xlsx("<row>" + inline("&own;") + "</row>", "", ""));
        parts.compute("xl/one.xml", (name, xml) -> "<!DOCTYPE worksheet [<!ENTITY own 'K1'>]>" + xml);

        assertRefused(() -> Reading.of(Zips.of(parts)), Reason.BAD_FILE, "damaged");
    }

    @Test
    void odsCellsAreReadAsTheSheetShowsThem() {
        Reading reading = Reading.of(Zips.ods("""
                <t:table t:name='One'><t:table-header-rows><t:table-row>
                <t:table-cell><x:p>sku</x:p></t:table-cell><t:covered-table-cell/><t:table-cell><x:p>name</x:p></t:table-cell>
                </t:table-row></t:table-header-rows><t:table-row t:number-rows-repeated='7'/>
                <t:table-row t:number-rows-repeated='2'><t:table-cell t:number-columns-repeated='3'>
                <o:annotation><x:p>Ask Ana</x:p></o:annotation><x:p>K<x:s x:c='2'/><x:span>1</x:span></x:p>
                </t:table-cell></t:table-row></t:table>"""));

        assertThat(reading.rows()).extracting(SheetRow::number).containsExactly(9, 10);
        assertThat(reading.values(Field.NAME)).containsExactly("K  1", "K  1");
    }

    @Test
    void anOdsErrorSavedAsZeroIsNoPrice() {
        byte[] book = Workbooks.table(
                SheetFormat.ODS, List.of(row("sku", "price"), row("K1", new Workbooks.Styled(0, "", "#DIV/0!"))));

        assertThat(Reading.of(book).problems()).containsExactly("2 rejected error");
    }

    @Test
    void anXlsFormulaGivesItsSavedResult() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (HSSFWorkbook book = new HSSFWorkbook()) {
            HSSFSheet sheet = book.createSheet();
            sheet.createRow(0).createCell(0).setCellValue("sku");
            sheet.getRow(0).createCell(1).setCellValue("price");
            HSSFRow row = sheet.createRow(1);
            row.createCell(0).setCellFormula("\"K\"&1");
            row.createCell(1).setCellFormula("2*4");
            book.getCreationHelper().createFormulaEvaluator().evaluateAll();
            book.write(out);
        }

        assertThat(Reading.of(out.toByteArray()).products())
                .extracting(Product::sku, Product::price)
                .containsExactly(tuple("K1", new BigDecimal(8)));
    }

    @Test
    void anXlsThatIsOnlyLockedOpens() {
        assertThat(Reading.of(encrypted(Decryptor.DEFAULT_PASSWORD)).values(Field.SKU))
                .hasSize(900)
                .endsWith("Код 900");
    }

    @Test
    void anXlsWithAPasswordIsRefused() {
        assertRefused(() -> Reading.of(encrypted("sesame")), Reason.BAD_FILE, "password");
    }

    @Test
    void textsPastTheMemoryAllowanceComeBackFromDisk() throws IOException {
        try (TextStore store = new TextStore()) {
            for (int i = 0; i < 400; i++) {
                store.add(i + "é".repeat(25_000));
            }

            for (int i : List.of(399, 0, 166, 167, 168, 334, 335)) {
                assertThat(store.get(i)).isEqualTo(i + "é".repeat(25_000));
            }
        }
    }

    private static byte[] encrypted(String password) {
        Biff8EncryptionKey.setCurrentUserPassword(password);
        try {
            return Workbooks.table(
                    SheetFormat.XLS,
                    IntStream.rangeClosed(0, 900)
                            .mapToObj(i -> row(i == 0 ? "sku" : "Код " + i))
                            .toList());
        } finally {
            Biff8EncryptionKey.setCurrentUserPassword(null);
        }
    }
}
