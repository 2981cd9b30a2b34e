package app.lote.sheet.format.html;

import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.HiddenColumns;
import app.lote.sheet.format.MeteredStream;
import app.lote.sheet.format.OneSheetGrid;
import app.lote.sheet.format.OpenMerges;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.RowBuilder;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.file.SheetFile;
import app.lote.sheet.format.text.TextDecoder;
import app.lote.support.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a web page. Its tables make one sheet, each under the last, as they do in Excel: a printed report has a
 * table for each page, and often one more for the header.
 */
public final class HtmlGrid extends OneSheetGrid {
    private final Charset charset;
    private final long size;
    private final MeteredStream bytes;
    private final HtmlRows rows;
    private final HiddenColumns hiddenColumns = new HiddenColumns();
    private OpenMerges merges = new OpenMerges();
    private @Nullable Element section;
    private long row;

    private HtmlGrid(InputStream in, long size, Charset charset, ReadHeartbeat heartbeat) {
        this.charset = charset;
        this.size = size;
        bytes = new MeteredStream(in, heartbeat, this::endlessRow);
        rows = new HtmlRows(TextDecoder.decode(bytes, charset), bytes::startStep);
    }

    public static HtmlGrid open(SheetFile file, Charset charset, ReadHeartbeat heartbeat) throws IOException {
        return CloseOnFailure.handOver(file.open(), in -> new HtmlGrid(in, file.size(), charset, heartbeat));
    }

    @Override
    public @Nullable RawRow nextRow() {
        for (HtmlRows.Row next = rows.next(); next != null; next = rows.next()) {
            if (!next.section().equals(section)) {
                section = next.section();
                merges = new OpenMerges();
            }
            RawRow filled = read(next.element());
            if (filled != null) {
                return filled;
            }
        }
        return null;
    }

    private @Nullable RawRow read(Element element) {
        RowBuilder builder = new RowBuilder(++row);
        builder.hide(HtmlCells.isHidden(element));
        boolean struck = HtmlCells.isStruck(element);
        long column = 0;
        for (Element cell : HtmlCells.of(element)) {
            column = merges.freeColumn(row, column);
            long last = column + span(cell, "colspan") - 1;
            merges.add(row, row + span(cell, "rowspan") - 1, column, last);
            if (HtmlCells.isHidden(cell) && !HtmlCells.isHidden(element)) {
                hiddenColumns.add(column, last);
            }
            TextDecoder.requireDecoded(cell.wholeText(), row, charset);
            HtmlCells.Content content = HtmlCells.read(cell);
            builder.put(column, content.cell(), struck || content.struck());
            column = last + 1;
        }
        return builder.build(merges);
    }

    private static int span(Element cell, String attribute) {
        String digits = cell.attr(attribute).strip();
        return !digits.isEmpty() && digits.matches("\\d{1,9}") ? Math.max(1, Integer.parseInt(digits)) : 1;
    }

    private Failure endlessRow() {
        return SheetLimit.ROW_LENGTH.passed(row + 1);
    }

    @Override
    public Set<Integer> hiddenColumns() {
        return hiddenColumns.toSet();
    }

    @Override
    public double fractionRead() {
        return (double) bytes.count() / size;
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }
}
