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
import java.util.Set;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FontRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.WriteAccessRecord;
import org.jspecify.annotations.Nullable;

/** The cells of an Excel 97–2003 workbook. */
public final class XlsGrid implements Grid {
    private final XlsRecords records;
    private final XlsRecords ahead;
    private final TextStore texts = new TextStore();
    private final List<BoundSheetRecord> sheets = new ArrayList<>();
    private final Deque<XlsCells.Placed> pending = new ArrayDeque<>();
    private final XlsCells cells;
    private int wanted = -1;
    private @Nullable XlsShape shape;

    /** Takes the same file twice: {@code ahead} goes through each sheet first, for its shape. */
    public XlsGrid(XlsRecords records, XlsRecords ahead) throws IOException {
        this.records = records;
        this.ahead = ahead;
        cells = CloseOnFailure.by(texts, this::readShared);
        sheets.sort(Comparator.comparingInt(BoundSheetRecord::getPositionOfBof));
    }

    private XlsCells readShared(TextStore store) throws IOException {
        ExcelStyles styles = new ExcelStyles();
        String writer = "";
        int fonts = 0;
        while (records.nextInSheet(XlsRecords.SHARED)) {
            switch (records.kind()) {
                case FontRecord.sid -> {
                    // The format has no font number 4.
                    if (fonts++ == 4) {
                        styles.addFont(false);
                    }
                    styles.addFont(records.read(XlsGrid::isStruckFont));
                }
                case SSTRecord.sid -> records.readSharedTexts(store);
                case WriteAccessRecord.sid ->
                    writer = new String(records.read(RecordInputStream::readRemainder), UTF_8);
                case BoundSheetRecord.sid -> sheets.add(records.read(BoundSheetRecord::new));
                case ExtendedFormatRecord.sid -> {
                    ExtendedFormatRecord style = records.read(ExtendedFormatRecord::new);
                    styles.addStyle(style.getFormatIndex(), style.getFontIndex());
                }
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

    /** Only the flags are read, since some writers get the font's name wrong. */
    private static boolean isStruckFont(RecordInputStream font) {
        byte[] bytes = font.readRemainder();
        return bytes.length > 2 && (bytes[2] & 0x08) != 0;
    }

    @Override
    public @Nullable Tab nextSheet() {
        shape = null;
        pending.clear();
        if (++wanted >= sheets.size()) {
            return null;
        }
        BoundSheetRecord sheet = sheets.get(wanted);
        return new Tab(CleanText.of(sheet.getSheetname()), !sheet.isHidden() && !sheet.isVeryHidden());
    }

    @Override
    public @Nullable RawRow nextRow() throws IOException {
        if (shape == null) {
            shape = new XlsShape(ahead, wanted);
        }
        for (XlsCells.Placed cell = peek(); cell != null; cell = peek()) {
            int row = cell.row();
            RowBuilder builder = new RowBuilder(row + 1L);
            builder.hide(shape.hides(row));
            for (; cell != null && cell.row() == row; cell = peek()) {
                builder.put(cell.column(), pending.remove().cell(), cell.struck());
            }
            if (cell != null && cell.row() < row) {
                throw FileKind.unreadable("unordered");
            }
            RawRow filled = builder.build(shape.merges().at(row + 1L));
            if (filled != null) {
                return filled;
            }
        }
        return null;
    }

    @Override
    public Set<Integer> hiddenColumns() {
        return shape == null ? Set.of() : shape.hiddenColumns().toSet();
    }

    /** The sheet's next filled cell. */
    private XlsCells.@Nullable Placed peek() throws IOException {
        while (pending.isEmpty() && records.nextInSheet(wanted)) {
            cells.read(records.kind()).stream()
                    .filter(placed -> !placed.cell().isBlank())
                    .forEach(pending::add);
        }
        return pending.peek();
    }

    @Override
    public double fractionRead() {
        long size = wanted + 1 < sheets.size()
                ? sheets.get(wanted + 1).getPositionOfBof() - sheets.get(wanted).getPositionOfBof()
                : records.bytesAtSheet();
        return (double) (records.bytesAtSheet() - records.bytesLeft()) / size;
    }

    @Override
    public void close() throws IOException {
        try (records;
                ahead) {
            texts.close();
        }
    }
}
