package app.lote.sheet.format.pdf;

import app.lote.model.sheet.PagePicture;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.OneSheetGrid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.file.ScanCache;
import app.lote.sheet.format.file.SheetFile;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cells of a PDF's tables. Its rows are numbered as {@link PageRow} says. */
public final class PdfGrid extends OneSheetGrid {
    private static final ScanCache<PdfSheet> SHEETS = new ScanCache<>();

    private final PdfSheet sheet;
    private int position;

    private PdfGrid(PdfSheet sheet) {
        this.sheet = sheet;
    }

    /** Reads the whole file, since a column shows only in all its rows together. */
    public static Grid open(SheetFile file, List<String> namedPrices, ReadHeartbeat heartbeat) throws IOException {
        return new PdfGrid(sheetOf(file, namedPrices, heartbeat));
    }

    /** Draws a page, so many pixels wide. */
    public static PagePicture draw(SheetFile file, List<String> namedPrices, int page, int pixels) throws IOException {
        PdfSheet sheet = sheetOf(file, namedPrices, ReadHeartbeat.silent());
        try (PdfFile pdf = PdfFile.open(file, ReadHeartbeat.silent())) {
            return pdf.draw(page, sheet, pixels);
        }
    }

    private static PdfSheet sheetOf(SheetFile file, List<String> namedPrices, ReadHeartbeat heartbeat)
            throws IOException {
        PdfSheet usual = SHEETS.get(file, "", () -> new PdfSheet(pagesOf(file, heartbeat), Set.of()));
        Set<String> wanted = usual.pricesOfOtherTables(namedPrices);
        return wanted.isEmpty()
                ? usual
                : SHEETS.get(file, wanted.toString(), () -> new PdfSheet(pagesOf(file, heartbeat), wanted));
    }

    private static List<Page> pagesOf(SheetFile file, ReadHeartbeat heartbeat) throws IOException {
        try (PdfFile pdf = PdfFile.open(file, heartbeat)) {
            return pdf.read(heartbeat);
        }
    }

    @Override
    public @Nullable RawRow nextRow() {
        return position < sheet.rows().size() ? sheet.rows().get(position++) : null;
    }

    @Override
    public List<RawRow> unreadLines() {
        return sheet.unread();
    }

    @Override
    public boolean startsTable(int row) {
        return sheet.startsTable(row);
    }

    @Override
    public List<Integer> picturePages() {
        return sheet.picturePages();
    }

    @Override
    public double fractionRead() {
        return (double) position / sheet.rows().size();
    }

    @Override
    public void close() {}
}
