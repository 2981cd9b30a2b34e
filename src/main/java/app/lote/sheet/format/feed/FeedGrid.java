package app.lote.sheet.format.feed;

import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.TabNames;
import app.lote.sheet.format.file.ScanCache;
import app.lote.sheet.format.file.SheetFile;
import app.lote.sheet.format.xml.XmlCursor;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells of XML in which an element repeats. Each element that may be the row is a tab, under its own name. */
public final class FeedGrid implements Grid {
    private static final ScanCache<FeedNode> STRUCTURES = new ScanCache<>();

    private final SheetFile file;
    private final ReadHeartbeat heartbeat;
    private final FeedNode document;
    private final List<FeedNode> rowNodes;
    private final TabNames tabNames = new TabNames();
    private int tab = -1;
    private @Nullable XmlCursor xml;
    private @Nullable FeedTable table;

    public FeedGrid(SheetFile file, ReadHeartbeat heartbeat) throws IOException {
        this.file = file;
        this.heartbeat = heartbeat;
        document = STRUCTURES.get(file, "", () -> {
            try (XmlCursor whole = XmlCursor.open(file, heartbeat)) {
                return FeedScan.of(whole);
            }
        });
        rowNodes = FeedRows.in(document);
    }

    @Override
    public @Nullable Tab nextSheet() throws IOException {
        close();
        return ++tab < rowNodes.size() ? tabNames.next(rowNodes.get(tab).name(), true) : null;
    }

    @Override
    public @Nullable RawRow nextRow() throws IOException {
        if (table == null) {
            xml = XmlCursor.open(file, heartbeat);
            table = new FeedTable(xml, document, rowNodes.get(tab));
        }
        return table.nextRow();
    }

    @Override
    public double fractionRead() {
        return xml == null ? 1 : xml.fractionRead();
    }

    @Override
    public void close() throws IOException {
        table = null;
        if (xml != null) {
            xml.close();
            xml = null;
        }
    }
}
