package app.lote.sheet.format.xls;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.Damage;
import app.lote.sheet.format.TextStore;
import app.lote.sheet.format.excel.ExcelStyles;
import java.io.IOException;
import java.util.List;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MulRKRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.RKRecord;
import org.apache.poi.hssf.record.RecordFactory;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.ss.usermodel.FormulaError;
import org.jspecify.annotations.Nullable;

/** Makes cells of the records of an XLS sheet. */
final class XlsCells {
    record Placed(int row, int column, Cell cell, boolean struck) {}

    private final XlsRecords records;
    private final TextStore texts;
    private final ExcelStyles styles;
    private final boolean resultsAreSaved;
    /** A formula's text follows it in a record of its own. */
    private @Nullable FormulaRecord awaitingText;

    XlsCells(XlsRecords records, TextStore texts, ExcelStyles styles, boolean resultsAreSaved) {
        this.records = records;
        this.texts = texts;
        this.styles = styles;
        this.resultsAreSaved = resultsAreSaved;
    }

    /** The cells in the current record, which is of that kind. */
    List<Placed> read(short kind) throws IOException {
        return switch (kind) {
            case NumberRecord.sid -> number(records.read(NumberRecord::new));
            case RKRecord.sid -> number(RecordFactory.convertToNumberRecord(records.read(RKRecord::new)));
            case MulRKRecord.sid ->
                numbers(records.read(in -> List.of(RecordFactory.convertRKRecords(new MulRKRecord(in)))));
            case LabelSSTRecord.sid -> shared(records.read(LabelSSTRecord::new));
            case LabelRecord.sid -> {
                LabelRecord label = records.read(LabelRecord::new);
                yield at(label, Cell.of(label.getValue()));
            }
            case BoolErrRecord.sid -> {
                BoolErrRecord cell = records.read(BoolErrRecord::new);
                yield at(cell, cell.isError() ? error(cell.getErrorValue()) : Cell.truth(cell.getBooleanValue()));
            }
            case FormulaRecord.sid -> formula(records.read(FormulaRecord::new));
            case StringRecord.sid ->
                awaitingText == null
                        ? List.of()
                        : at(
                                awaitingText,
                                Cell.of(records.read(StringRecord::new).getString()));
            default -> List.of();
        };
    }

    private List<Placed> number(NumberRecord number) {
        return at(number, styles.cell(Double.toString(number.getValue()), number.getXFIndex()));
    }

    private List<Placed> numbers(List<NumberRecord> run) {
        return run.stream().flatMap(number -> number(number).stream()).toList();
    }

    private List<Placed> shared(LabelSSTRecord label) throws IOException {
        if (label.getSSTIndex() < 0 || label.getSSTIndex() >= texts.size()) {
            throw Damage.found(null);
        }
        return at(label, Cell.of(texts.get(label.getSSTIndex())));
    }

    private List<Placed> formula(FormulaRecord formula) {
        awaitingText = formula.hasCachedResultString() ? formula : null;
        // The format has no way to say "no result", so writers that do not calculate save 0 and ask for recalculation.
        boolean unsaved = formula.getValue() == 0 && formula.isCalcOnLoad() && !resultsAreSaved;
        return at(
                formula,
                switch (formula.getCachedResultTypeEnum()) {
                    case NUMERIC ->
                        unsaved ? Cell.UNSAVED : styles.cell(Double.toString(formula.getValue()), formula.getXFIndex());
                    case BOOLEAN -> Cell.truth(formula.getCachedBooleanValue());
                    case ERROR -> error(formula.getCachedErrorValue());
                    default -> Cell.BLANK;
                });
    }

    private static Cell error(int code) {
        return Cell.error(
                FormulaError.isValidCode(code) ? FormulaError.forInt(code).getString() : "");
    }

    private List<Placed> at(CellValueRecordInterface place, Cell cell) {
        return List.of(new Placed(
                place.getRow(), Short.toUnsignedInt(place.getColumn()), cell, styles.strikes(place.getXFIndex())));
    }
}
