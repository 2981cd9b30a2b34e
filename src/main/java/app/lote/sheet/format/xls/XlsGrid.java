package app.lote.sheet.format.xls;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.FileKind;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.RowBuilder;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.TextStore;
import app.lote.sheet.format.excel.ExcelStyles;
import app.lote.sheet.value.CleanText;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FilePassRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.WriteAccessRecord;
import org.jspecify.annotations.Nullable;

/** The cells of an Excel 97–2003 workbook. */
public final class XlsGrid implements Grid {
    private final XlsRecords records;
    private final TextStore texts = new TextStore();
    private final List<BoundSheetRecord> sheets = new ArrayList<>();
    private final Deque<XlsCells.Placed> pending = new ArrayDeque<>();
    private final XlsCells cells;
    private int wanted = -1;
    private int reached = -1;
    /** A sheet's records lie at depth 1, and those of a chart in it deeper. */
    private int depth;

    private int bytesAtSheet;

    public XlsGrid(XlsRecords records) throws IOException {
        this.records = records;
        cells = CloseOnFailure.by(texts, this::readShared);
        sheets.sort(Comparator.comparingInt(BoundSheetRecord::getPositionOfBof));
    }

    private XlsCells readShared(TextStore store) throws IOException {
        ExcelStyles styles = new ExcelStyles();
        String writer = "";
        for (short kind = records.next(); kind != EOFRecord.sid; kind = records.next()) {
            switch (kind) {
                case FilePassRecord.sid -> records.decryptTheRest();
                case SSTRecord.sid -> records.readSharedTexts(store);
                case WriteAccessRecord.sid ->
                    writer = new String(records.read(RecordInputStream::readRemainder), UTF_8);
                case BoundSheetRecord.sid -> sheets.add(records.read(BoundSheetRecord::new));
                case ExtendedFormatRecord.sid ->
                    styles.addStyle(records.read(ExtendedFormatRecord::new).getFormatIndex());
                case DateWindow1904Record.sid ->
                    styles.countDatesFrom1904(
                            records.read(DateWindow1904Record::new).getWindowing() == 1);
                case FormatRecord.sid -> {
                    FormatRecord format = records.read(FormatRecord::new);
                    styles.defineFormat(format.getIndexCode(), format.getFormatString());
                }
                default -> {}
            }
            SheetLimit.DEFINITIONS.check(sheets.size());
        }
        // LibreOffice signs as "Calc", and asks for recalculation although it saves every result.
        return new XlsCells(records, store, styles, CleanText.of(writer).equals("Calc"));
    }

    @Override
    public @Nullable Tab nextSheet() {
        pending.clear();
        if (++wanted >= sheets.size()) {
            return null;
        }
        BoundSheetRecord sheet = sheets.get(wanted);
        return new Tab(CleanText.of(sheet.getSheetname()), !sheet.isHidden() && !sheet.isVeryHidden());
    }

    @Override
    public @Nullable RawRow nextRow() throws IOException {
        XlsCells.Placed cell = peek();
        if (cell == null) {
            return null;
        }
        int row = cell.row();
        RowBuilder builder = new RowBuilder(row + 1L);
        for (; cell != null && cell.row() == row; cell = peek()) {
            builder.put(cell.column(), pending.remove().cell());
        }
        if (cell != null && cell.row() < row) {
            throw FileKind.unreadable("unordered");
        }
        return builder.build();
    }

    /** The sheet's next filled cell. */
    private XlsCells.@Nullable Placed peek() throws IOException {
        while (pending.isEmpty() && (reached < wanted || depth > 0)) {
            short kind = records.next();
            if (kind == BOFRecord.sid && depth++ == 0) {
                reached++;
                bytesAtSheet = records.bytesLeft();
            } else if (kind == EOFRecord.sid) {
                depth = Math.max(0, depth - 1);
            } else if (reached == wanted && depth == 1) {
                cells.read(kind).stream()
                        .filter(placed -> !placed.cell().isBlank())
                        .forEach(pending::add);
            }
        }
        return pending.peek();
    }

    @Override
    public double fractionRead() {
        long size = wanted + 1 < sheets.size()
                ? sheets.get(wanted + 1).getPositionOfBof() - sheets.get(wanted).getPositionOfBof()
                : bytesAtSheet;
        return (double) (bytesAtSheet - records.bytesLeft()) / size;
    }

    @Override
    public void close() throws IOException {
        try (records) {
            texts.close();
        }
    }
}
