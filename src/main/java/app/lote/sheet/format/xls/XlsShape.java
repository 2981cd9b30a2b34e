package app.lote.sheet.format.xls;

import app.lote.sheet.format.HiddenColumns;
import app.lote.sheet.format.excel.MergeList;
import java.util.BitSet;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.ColumnInfoRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.MulRKRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.RKRecord;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.RowRecord;
import org.apache.poi.ss.util.CellRangeAddress;

/** What an XLS sheet merges and hides. Its merges follow its cells, so this takes a reading of its own. */
final class XlsShape {
    private final HiddenColumns hiddenColumns = new HiddenColumns();
    private final BitSet hiddenRows = new BitSet();
    private final MergeList.Cursor merges;
    private boolean ordered = true;

    XlsShape(XlsRecords records, int sheet) {
        MergeList.Builder ranges = new MergeList.Builder();
        int lastRow = 0;
        while (records.nextInSheet(sheet)) {
            switch (records.kind()) {
                case MergeCellsRecord.sid -> {
                    MergeCellsRecord list = records.read(MergeCellsRecord::new);
                    for (int i = 0; i < list.getNumAreas(); i++) {
                        CellRangeAddress area = list.getAreaAt(i);
                        ranges.add(area.getFirstRow(), area.getLastRow(), area.getFirstColumn(), area.getLastColumn());
                    }
                }
                case RowRecord.sid -> {
                    RowRecord row = records.read(RowRecord::new);
                    hiddenRows.set(row.getRowNumber(), row.getZeroHeight());
                }
                case ColumnInfoRecord.sid -> {
                    ColumnInfoRecord columns = records.read(ColumnInfoRecord::new);
                    if (columns.getHidden() || columns.getColumnWidth() == 0) {
                        hiddenColumns.add(columns.getFirstColumn(), columns.getLastColumn());
                    }
                }
                default -> {
                    if (isCell(records.kind())) {
                        int row = records.read(RecordInputStream::readUShort);
                        ordered &= row >= lastRow;
                        lastRow = row;
                    }
                }
            }
        }
        merges = ranges.build().cursor();
    }

    /** Whether the cells lie row by row. Some programs write them column by column, or add a title last. */
    boolean isOrdered() {
        return ordered;
    }

    private static boolean isCell(short kind) {
        return switch (kind) {
            case NumberRecord.sid, RKRecord.sid, MulRKRecord.sid, BoolErrRecord.sid -> true;
            case LabelSSTRecord.sid, LabelRecord.sid, FormulaRecord.sid -> true;
            default -> OldExcelContent.isOwnCell(kind);
        };
    }

    HiddenColumns hiddenColumns() {
        return hiddenColumns;
    }

    /** Rows count from 0. */
    boolean hides(int row) {
        return hiddenRows.get(row);
    }

    MergeList.Cursor merges() {
        return merges;
    }
}
