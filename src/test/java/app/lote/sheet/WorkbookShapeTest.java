package app.lote.sheet;

import static app.lote.sheet.Zips.inline;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.sheet.SheetFormat;
import app.lote.sheet.format.RawRow;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFFont;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One sheet in each format: B1:C1 and B2:B4 are merged, column D and row 5 are hidden, row 6 is struck through. */
class WorkbookShapeTest {
    private static final String[][] CELLS = {
        {"sku", "item", "", "cost"}, {"A", "Mug", "1"}, {"B", "stale", "2"}, {"", "stale"}, {"C", "Cup"}, {"D", "Jug"}
    };

    @ParameterizedTest
    @EnumSource(names = {"XLSX", "XLS", "ODS"})
    void aGridTellsHowItsCellsAreShown(SheetFormat format) throws IOException {
        byte[] file = switch (format) {
            case XLSX -> xlsx();
            case XLS -> xls();
            default -> ods();
        };

        Grids.Sheet sheet = Grids.first(file);

        List<RawRow> rows = sheet.rows();
        assertThat(rows).extracting(RawRow::number).containsExactly(1, 2, 3, 5, 6);
        assertThat(rows.get(0).isMergedFromAbove(2)).isFalse();
        assertThat(rows.get(0).mergedAt(2).text()).isEqualTo("item");
        assertThat(rows).extracting(row -> row.at(1).text()).containsExactly("item", "Mug", "", "Cup", "Jug");
        assertThat(rows).extracting(row -> row.mergedAt(1).text()).containsExactly("item", "Mug", "Mug", "Cup", "Jug");
        assertThat(rows.get(1).isMergedFromAbove(1)).isFalse();
        assertThat(rows.get(2).isMergedFromAbove(1)).isTrue();
        assertThat(rows.get(3).isMergedFromAbove(1)).isFalse();
        assertThat(rows).filteredOn(RawRow::hidden).extracting(RawRow::number).containsExactly(5);
        assertThat(rows).filteredOn(RawRow::struck).extracting(RawRow::number).containsExactly(6);
        assertThat(sheet.hiddenColumns()).containsExactly(3);
    }

    @Test
    void everyOneOfManyMergesIsFoundInAnyOrder() {
        int pairs = 5000;
        String rows = IntStream.range(0, pairs)
                .mapToObj(i -> "<row>" + inline("A" + i) + inline("p" + i) + "</row><row>" + inline("B") + "</row>")
                .collect(Collectors.joining());
        String merges = IntStream.range(0, pairs)
                .map(i -> 2 * (pairs - i))
                .mapToObj(row -> "<mergeCell ref=\"B%d:B%d\"/>".formatted(row, row + 1))
                .collect(Collectors.joining());
        Map<String, String> parts = Zips.partsOf(Zips.xlsx(rows, "", ""));
        parts.compute(
                "xl/one.xml",
                (name, xml) -> xml.replace("</worksheet>", "<mergeCells>" + merges + "</mergeCells></worksheet>"));

        assertThat(Grids.first(Zips.of(parts)).rows().subList(1, 2 * pairs + 1))
                .allMatch(row -> row.mergedAt(1).text().equals("p" + (row.number() / 2 - 1)));
    }

    private static byte[] xlsx() {
        StringBuilder sheet = new StringBuilder("<worksheet><cols><col min='4' max='4' hidden='1'/></cols><sheetData>");
        for (int r = 0; r < CELLS.length; r++) {
            sheet.append(r == 4 ? "<row hidden='1'>" : "<row>");
            for (String cell : CELLS[r]) {
                sheet.append(inline(cell).replace("<c ", r == 5 ? "<c s='1' " : "<c "));
            }
            sheet.append("</row>");
        }
        Map<String, String> parts = Zips.partsOf(Zips.xlsx("", "", ""));
        parts.put(
                "xl/one.xml",
                sheet + "</sheetData><mergeCells><mergeCell ref='B2:B4'/><mergeCell ref='B1:C1'/></mergeCells>"
                        + "</worksheet>");
        parts.put("xl/styles.xml", """
                <styleSheet><fonts><font><strike val='0'/></font><font><strike/></font></fonts>
                <cellXfs><xf fontId='0'/><xf fontId='1'/></cellXfs></styleSheet>""");
        parts.compute(
                "xl/_rels/book.xml.rels",
                (name, xml) -> xml.replace("</", "<Relationship Id='3' Type='x/styles' Target='styles.xml'/></"));
        return Zips.of(parts);
    }

    private static byte[] xls() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (HSSFWorkbook book = new HSSFWorkbook()) {
            HSSFFont font = book.createFont();
            font.setStrikeout(true);
            HSSFCellStyle struck = book.createCellStyle();
            struck.setFont(font);
            HSSFSheet sheet = book.createSheet();
            for (int r = 0; r < CELLS.length; r++) {
                HSSFRow row = sheet.createRow(r);
                for (int c = 0; c < CELLS[r].length; c++) {
                    row.createCell(c).setCellValue(CELLS[r][c]);
                }
            }
            sheet.getRow(5).forEach(cell -> cell.setCellStyle(struck));
            sheet.getRow(4).setZeroHeight(true);
            sheet.setColumnHidden(3, true);
            sheet.addMergedRegion(CellRangeAddress.valueOf("B2:B4"));
            sheet.addMergedRegion(CellRangeAddress.valueOf("B1:C1"));
            book.write(out);
        }
        return out.toByteArray();
    }

    private static byte[] ods() {
        StringBuilder table = new StringBuilder("""
                <s:style s:name='struck'><s:text-properties s:text-line-through-style='solid'/></s:style>
                <t:table t:name='One'><t:table-column t:number-columns-repeated='3'/>
                <t:table-column t:visibility='collapse'/>""");
        Map<String, String> attributes = Map.of(
                "item", "t:number-columns-spanned='2'",
                "Mug", "t:number-rows-spanned='3'",
                "D", "t:style-name='struck'",
                "Jug", "t:style-name='struck'");
        for (int r = 0; r < CELLS.length; r++) {
            table.append(r == 4 ? "<t:table-row t:visibility='filter'>" : "<t:table-row>");
            for (String cell : CELLS[r]) {
                String element = cell.equals("stale") ? "t:covered-table-cell" : "t:table-cell";
                table.append("<%s %s><x:p>%s</x:p></%s>"
                        .formatted(element, attributes.getOrDefault(cell, ""), cell, element));
            }
            table.append("</t:table-row>");
        }
        return Zips.ods(table + "</t:table>");
    }
}
