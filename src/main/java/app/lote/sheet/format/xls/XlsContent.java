package app.lote.sheet.format.xls;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.TabNames;
import app.lote.sheet.format.excel.ExcelStyles;
import app.lote.sheet.value.CleanText;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.FontRecord;
import org.apache.poi.hssf.record.MulRKRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.RKRecord;
import org.apache.poi.hssf.record.RecordFactory;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.WriteAccessRecord;
import org.apache.poi.ss.usermodel.FormulaError;

/** Makes sheets, styles and cells of the records that are alike in all versions of XLS. A subclass knows the others. */
abstract class XlsContent implements Closeable {
    private static final short OLD_FONT = 0x0231;

    record Placed(int row, int column, Cell cell, boolean struck) {}

    record Sheet(Grid.Tab tab, int position) {}

    final XlsRecords records;
    final ExcelStyles styles = new ExcelStyles();

    private final List<Sheet> sheets = new ArrayList<>();
    private final TabNames tabNames = new TabNames();
    private int fonts;
    private boolean resultsAreSaved;

    XlsContent(XlsRecords records) {
        this.records = records;
    }

    /** Takes in the current record, and gives the cells in it. */
    final List<Placed> read() throws IOException {
        switch (records.kind()) {
            case NumberRecord.sid -> {
                return number(records.read(NumberRecord::new));
            }
            case RKRecord.sid -> {
                return number(RecordFactory.convertToNumberRecord(records.read(RKRecord::new)));
            }
            case MulRKRecord.sid -> {
                return records.read(in -> List.of(RecordFactory.convertRKRecords(new MulRKRecord(in)))).stream()
                        .flatMap(number -> number(number).stream())
                        .toList();
            }
            case BoolErrRecord.sid -> {
                BoolErrRecord cell = records.read(BoolErrRecord::new);
                Cell value = cell.isError() ? error(cell.getErrorValue()) : Cell.truth(cell.getBooleanValue());
                return at(cell.getRow(), cell.getColumn(), cell.getXFIndex(), value);
            }
            case FontRecord.sid, OLD_FONT -> addFont(records.read(RecordInputStream::readRemainder));
            case DateWindow1904Record.sid ->
                styles.countDatesFrom1904(
                        records.read(DateWindow1904Record::new).getWindowing() == 1);
            // LibreOffice signs as "Calc", and asks for recalculation although it saves every result.
            case WriteAccessRecord.sid ->
                resultsAreSaved = CleanText.of(new String(records.read(RecordInputStream::readRemainder), UTF_8))
                        .equals("Calc");
            default -> {
                return readOwn(records.kind());
            }
        }
        return List.of();
    }

    /** The same, for a record whose layout depends on the version. */
    abstract List<Placed> readOwn(short kind) throws IOException;

    /** In the order in which their records lie. */
    final List<Sheet> sheets() {
        return sheets.stream().sorted(Comparator.comparingInt(Sheet::position)).toList();
    }

    final void addSheet(String name, boolean visible, int position) {
        sheets.add(new Sheet(tabNames.next(name, visible), position));
    }

    /** The format has no way to say "no result", so writers that do not calculate save 0 and ask for recalculation. */
    final boolean isUnsaved(double result, boolean calculateOnLoad) {
        return result == 0 && calculateOnLoad && !resultsAreSaved;
    }

    final List<Placed> at(int row, int column, int style, Cell cell) {
        return List.of(new Placed(row, column & 0xffff, cell, styles.strikes(style)));
    }

    static Cell error(int code) {
        return Cell.error(
                FormulaError.isValidCode(code) ? FormulaError.forInt(code).getString() : "");
    }

    private List<Placed> number(NumberRecord number) {
        Cell cell = styles.cell(Double.toString(number.getValue()), number.getXFIndex());
        return at(number.getRow(), number.getColumn(), number.getXFIndex(), cell);
    }

    /** Only the flags are read, which lie in the same place in every version. */
    private void addFont(byte[] font) {
        // The format has no font number 4.
        if (fonts++ == 4) {
            styles.addFont(false);
        }
        styles.addFont(font.length > 2 && (font[2] & 0x08) != 0);
    }

    @Override
    public void close() throws IOException {}
}
