package app.lote.sheet.format.xls;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.TextStore;
import java.io.IOException;
import java.util.List;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.jspecify.annotations.Nullable;

/** The records of Excel 97 to 2003. */
final class Excel97Content extends XlsContent {
    private final TextStore texts = new TextStore();
    /** A formula's text follows it in a record of its own. */
    private @Nullable FormulaRecord awaitingText;

    Excel97Content(XlsRecords records) {
        super(records);
    }

    @Override
    List<Placed> readOwn(short kind) throws IOException {
        return switch (kind) {
            case LabelSSTRecord.sid -> shared(records.read(LabelSSTRecord::new));
            case LabelRecord.sid -> {
                LabelRecord label = records.read(LabelRecord::new);
                yield at(label, Cell.of(label.getValue()));
            }
            case FormulaRecord.sid -> formula(records.read(FormulaRecord::new));
            case StringRecord.sid ->
                awaitingText == null
                        ? List.of()
                        : at(
                                awaitingText,
                                Cell.of(records.read(StringRecord::new).getString()));
            default -> {
                define(kind);
                yield List.of();
            }
        };
    }

    private void define(short kind) throws IOException {
        switch (kind) {
            case SSTRecord.sid -> records.readSharedTexts(texts);
            case BoundSheetRecord.sid -> {
                BoundSheetRecord sheet = records.read(BoundSheetRecord::new);
                addSheet(sheet.getSheetname(), !sheet.isHidden() && !sheet.isVeryHidden(), sheet.getPositionOfBof());
            }
            case ExtendedFormatRecord.sid -> {
                ExtendedFormatRecord style = records.read(ExtendedFormatRecord::new);
                styles.addStyle(style.getFormatIndex(), style.getFontIndex());
            }
            case FormatRecord.sid -> {
                FormatRecord format = records.read(FormatRecord::new);
                styles.defineFormat(format.getIndexCode(), format.getFormatString());
            }
            default -> {}
        }
    }

    private List<Placed> shared(LabelSSTRecord label) throws IOException {
        if (label.getSSTIndex() < 0 || label.getSSTIndex() >= texts.size()) {
            throw ReadFailures.damaged(null);
        }
        return at(label, Cell.of(texts.get(label.getSSTIndex())));
    }

    private List<Placed> formula(FormulaRecord formula) {
        awaitingText = formula.hasCachedResultString() ? formula : null;
        return at(
                formula,
                switch (formula.getCachedResultTypeEnum()) {
                    case NUMERIC ->
                        isUnsaved(formula.getValue(), formula.isCalcOnLoad())
                                ? Cell.UNSAVED
                                : styles.cell(Double.toString(formula.getValue()), formula.getXFIndex());
                    case BOOLEAN -> Cell.truth(formula.getCachedBooleanValue());
                    case ERROR -> error(formula.getCachedErrorValue());
                    default -> Cell.BLANK;
                });
    }

    private List<Placed> at(CellValueRecordInterface place, Cell cell) {
        return at(place.getRow(), place.getColumn(), place.getXFIndex(), cell);
    }

    @Override
    public void close() throws IOException {
        texts.close();
    }
}
