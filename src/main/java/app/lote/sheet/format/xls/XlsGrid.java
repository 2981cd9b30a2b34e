package app.lote.sheet.format.xls;

import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.RowBuilder;
import app.lote.sheet.format.file.SheetFile;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cells of a binary Excel workbook, from Excel 2 to 2003. */
public final class XlsGrid implements Grid {
    private static final int BYTES_OF_A_CELL = 140;
    private static final int MOST_BYTES_TO_SORT = 50_000_000;

    private final XlsRecords records;
    private final XlsRecords ahead;
    private final XlsContent content;
    private final List<XlsContent.Sheet> sheets;
    private final Deque<XlsContent.Placed> pending = new ArrayDeque<>();
    private int wanted = -1;
    private @Nullable XlsShape shape;

    private XlsGrid(XlsRecords records, XlsRecords ahead) throws IOException {
        this.records = records;
        this.ahead = ahead;
        content = records.version() < XlsRecords.EXCEL_97 ? new OldExcelContent(records) : new Excel97Content(records);
        sheets = CloseOnFailure.handOver(content, this::readShared);
    }

    /** The file is opened twice: one reading goes ahead through each sheet, for its shape. */
    public static XlsGrid open(SheetFile file, ReadHeartbeat heartbeat) throws IOException {
        return CloseOnFailure.handOver(
                XlsRecords.open(file, heartbeat),
                records -> CloseOnFailure.handOver(
                        XlsRecords.open(file, heartbeat), ahead -> new XlsGrid(records, ahead)));
    }

    private List<XlsContent.Sheet> readShared(XlsContent shared) throws IOException {
        if (records.isOneSheet()) {
            return List.of(new XlsContent.Sheet(new Tab("Sheet1", true), 0));
        }
        while (records.nextInSheet(XlsRecords.SHARED)) {
            shared.read();
        }
        return shared.sheets();
    }

    @Override
    public @Nullable Tab nextSheet() {
        shape = null;
        pending.clear();
        return ++wanted < sheets.size() ? sheets.get(wanted).tab() : null;
    }

    @Override
    public @Nullable RawRow nextRow() throws IOException {
        if (shape == null) {
            shape = new XlsShape(ahead, wanted);
            if (!shape.isOrdered()) {
                sortTheSheet();
            }
        }
        for (XlsContent.Placed cell = peek(); cell != null; cell = peek()) {
            int row = cell.row();
            RowBuilder builder = new RowBuilder(row + 1L);
            builder.hide(shape.hides(row));
            for (; cell != null && cell.row() == row; cell = peek()) {
                builder.put(cell.column(), pending.remove().cell(), cell.struck());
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

    private void sortTheSheet() throws IOException {
        List<XlsContent.Placed> all = new ArrayList<>();
        long bytes = 0;
        while (peek() != null) {
            XlsContent.Placed cell = pending.remove();
            all.add(cell);
            bytes += BYTES_OF_A_CELL + 2L * cell.cell().text().length();
            if (bytes > MOST_BYTES_TO_SORT) {
                throw ReadFailures.unsupported("unordered");
            }
        }
        all.sort(Comparator.comparingInt(XlsContent.Placed::row));
        pending.addAll(all);
    }

    /** The sheet's next filled cell. */
    private XlsContent.@Nullable Placed peek() throws IOException {
        while (pending.isEmpty() && records.nextInSheet(wanted)) {
            content.read().stream().filter(placed -> !placed.cell().isBlank()).forEach(pending::add);
        }
        return pending.peek();
    }

    @Override
    public double fractionRead() {
        long size = wanted + 1 < sheets.size()
                ? sheets.get(wanted + 1).position() - sheets.get(wanted).position()
                : records.bytesAtSheet();
        return (double) (records.bytesAtSheet() - records.bytesLeft()) / size;
    }

    @Override
    public void close() throws IOException {
        try (records;
                ahead) {
            content.close();
        }
    }
}
