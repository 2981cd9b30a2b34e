package app.lote.sheet.format.xls;

import app.lote.sheet.format.HiddenColumns;
import app.lote.sheet.format.excel.MergeList;
import java.util.BitSet;
import org.apache.poi.hssf.record.ColumnInfoRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.RowRecord;
import org.apache.poi.ss.util.CellRangeAddress;

/** What an XLS sheet merges and hides. Its merges follow its cells, so this takes a reading of its own. */
final class XlsShape {
    private final HiddenColumns hiddenColumns = new HiddenColumns();
    private final BitSet hiddenRows = new BitSet();
    private final MergeList.Cursor merges;

    XlsShape(XlsRecords records, int sheet) {
        MergeList.Builder ranges = new MergeList.Builder();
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
                default -> {}
            }
        }
        merges = ranges.build().cursor();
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
