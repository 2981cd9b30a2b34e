package app.lote.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.sheet.SheetFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;
import org.apache.poi.hssf.usermodel.HSSFCell;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.FormulaError;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes the same sheets in each workbook format. A cell is a String, a Number, a {@link Styled} or an {@link Odd}. */
final class Workbooks {
    record Page(String name, boolean hidden, List<List<Object>> rows) {}

    /** A number with Excel's format code, and the text that this shows. */
    record Styled(double value, String code, String shown) {}

    enum Odd {
        UNSAVED_FORMULA,
        ERROR,
        NINTH_OF_MARCH
    }

    private Workbooks() {}

    static List<Object> row(Object... cells) {
        return List.of(cells);
    }

    static byte[] table(SheetFormat format, List<List<Object>> rows) {
        return of(format, new Page("Stock", false, rows));
    }

    static byte[] of(SheetFormat format, Page... pages) {
        try {
            return switch (format) {
                case XLSX -> xlsx(pages);
                case XLS -> xls(pages);
                case PDF -> throw new IllegalArgumentException("A PDF has no cells: see Pdfs");
                case ODS -> Zips.ods(Stream.of(pages).map(Workbooks::odsTable).collect(Collectors.joining()));
                case CSV, HTML, EXCEL_XML, XML ->
                    asText(format, pages[0].rows()).getBytes(UTF_8);
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One page of strings and numbers. A feed takes the first row for the names of its elements. */
    private static String asText(SheetFormat format, List<List<Object>> rows) {
        StringBuilder text = new StringBuilder();
        for (List<Object> row : rows.subList(format == SheetFormat.XML ? 1 : 0, rows.size())) {
            StringBuilder cells = new StringBuilder();
            for (int c = 0; c < row.size(); c++) {
                String value = row.get(c).toString().replace("&", "&amp;").replace("<", "&lt;");
                cells.append(
                        switch (format) {
                            case HTML -> "<td>" + value.replace("\n", "<br>") + "</td>";
                            case XML -> "<%s>%s</%1$s>".formatted(rows.get(0).get(c), value);
                            default ->
                                "<Cell><Data Type='%s'>%s</Data></Cell>"
                                        .formatted(row.get(c) instanceof Number ? "Number" : "String", value);
                        });
            }
            text.append(
                    switch (format) {
                        case CSV ->
                            csv(
                                    CSVFormat.DEFAULT
                                            .builder()
                                            .setRecordSeparator('\n')
                                            .get(),
                                    List.of(row));
                        case HTML -> "<tr>" + cells + "</tr>";
                        default -> "<Row>" + cells + "</Row>";
                    });
        }
        return switch (format) {
            case HTML -> "<html><body><table>" + text + "</table></body></html>";
            case EXCEL_XML -> "<Workbook><Worksheet Name='Stock'><Table>" + text + "</Table></Worksheet></Workbook>";
            case XML -> "<list>" + text + "</list>";
            default -> text.toString();
        };
    }

    private static byte[] xlsx(Page... pages) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(out, "Test", null)) {
            for (Page page : pages) {
                Worksheet sheet = book.newWorksheet(page.name());
                sheet.setVisibilityState(page.hidden() ? VisibilityState.HIDDEN : VisibilityState.VISIBLE);
                for (int r = 0; r < page.rows().size(); r++) {
                    for (int c = 0; c < page.rows().get(r).size(); c++) {
                        put(sheet, r, c, page.rows().get(r).get(c));
                    }
                }
            }
        }
        return out.toByteArray();
    }

    private static void put(Worksheet sheet, int r, int c, Object value) {
        if (value instanceof Styled styled) {
            sheet.value(r, c, styled.value());

            sheet.style(r, c).format(styled.code()).set();
        } else if (value instanceof Number number) {
            sheet.value(r, c, number);
        } else if (value == Odd.UNSAVED_FORMULA) {
            sheet.formula(r, c, "2*4");
        } else if (value == Odd.NINTH_OF_MARCH) {
            put(sheet, r, c, new Styled(45_725, "dd/mm/yyyy", ""));
        } else {
            sheet.value(r, c, value == Odd.ERROR ? "#REF!" : value.toString());
        }
    }

    private static byte[] xls(Page... pages) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (HSSFWorkbook book = new HSSFWorkbook()) {
            for (Page page : pages) {
                HSSFSheet sheet = book.createSheet(page.name());
                book.setSheetHidden(book.getSheetIndex(sheet), page.hidden());
                for (int r = 0; r < page.rows().size(); r++) {
                    HSSFRow row = sheet.createRow(r);
                    for (int c = 0; c < page.rows().get(r).size(); c++) {
                        put(book, row.createCell(c), page.rows().get(r).get(c));
                    }
                }
            }
            book.write(out);
        }
        return out.toByteArray();
    }

    private static void put(HSSFWorkbook book, HSSFCell cell, Object value) {
        if (value instanceof Styled styled) {
            HSSFCellStyle style = book.createCellStyle();
            style.setDataFormat(book.createDataFormat().getFormat(styled.code()));
            cell.setCellStyle(style);
            cell.setCellValue(styled.value());
        } else if (value instanceof Number number) {
            cell.setCellValue(number.doubleValue());
        } else if (value == Odd.UNSAVED_FORMULA) {
            cell.setCellFormula("2*4");
        } else if (value == Odd.ERROR) {
            cell.setCellErrorValue(FormulaError.REF);
        } else if (value == Odd.NINTH_OF_MARCH) {
            put(book, cell, new Styled(45_725, "dd/mm/yyyy", ""));
        } else {
            cell.setCellValue(value.toString());
        }
    }

    private static String odsTable(Page page) {
        String rows = page.rows().stream()
                .map(row -> row.stream().map(Workbooks::odsCell).collect(Collectors.joining()))
                .map(cells ->
                        "<t:table-row>" + cells + "<t:table-cell t:number-columns-repeated='16000'/></t:table-row>")
                .collect(Collectors.joining());
        return "<t:table t:name='%s' t:style-name='%s'>%s<t:table-row t:number-rows-repeated='1048000'/></t:table>"
                .formatted(page.name(), page.hidden() ? "hidden" : "shown", rows);
    }

    private static String odsCell(Object value) {
        if (value instanceof Styled styled) {
            return odsCell("o:value-type='float' o:value='" + styled.value() + "'", styled.shown());
        }
        if (value instanceof Number number) {
            return odsCell("o:value-type='float' o:value='" + number + "'", number.toString());
        }
        if (value instanceof Odd odd) {
            return switch (odd) {
                case UNSAVED_FORMULA -> "<t:table-cell t:formula='of:=2*4'/>";
                case ERROR -> odsCell("o:value-type='string' c:value-type='error'", "#REF!");
                case NINTH_OF_MARCH -> odsCell("o:value-type='date' o:date-value='2025-03-09'", "09/03/25");
            };
        }
        return odsCell("o:value-type='string'", value.toString());
    }

    private static String odsCell(String attributes, String shown) {
        String text = shown.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "</x:p><x:p>");
        return "<t:table-cell " + attributes + "><x:p>" + text + "</x:p></t:table-cell>";
    }

    static String csv(CSVFormat format, List<? extends List<?>> rows) {
        StringBuilder text = new StringBuilder();
        rows.forEach(row -> Uncheck.run(() -> format.printRecord(text, row.toArray())));
        return text.toString();
    }
}
