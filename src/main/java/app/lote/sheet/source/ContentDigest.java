package app.lote.sheet.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetFormat;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.file.SheetFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.TreeSet;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The length and checksum of what a sheet says. Google Sheets and most export scripts pack the same cells anew for each
 * request, with other dates in the archive or the page, so the file's own bytes never repeat.
 */
public final class ContentDigest {
    private static final int BUFFER = 1 << 20;

    private final CRC32C checksum = new CRC32C();
    private long length;

    private ContentDigest() {}

    /** Null for plain separated text, whose bytes are its contents. */
    public static @Nullable String of(Path file, ReadHeartbeat heartbeat) throws IOException {
        ContentDigest digest = new ContentDigest();
        SheetFile sheet = new SheetFile(file);
        if (FileKind.of(file) != SheetFormat.CSV) {
            digest.addCells(GridSource.detect(file, ReadOptions.AUTOMATIC, Long.MAX_VALUE, heartbeat), heartbeat);
        } else if (sheet.isPacked()) {
            digest.addBytes(sheet, heartbeat);
        } else {
            return null;
        }
        return digest.length + "-" + Long.toHexString(digest.checksum.getValue());
    }

    /** Whatever decides whether a row is read counts too, such as its being hidden or struck through. */
    private void addCells(GridSource source, ReadHeartbeat heartbeat) throws IOException {
        try (Grid grid = source.open(heartbeat)) {
            for (Grid.Tab tab = grid.nextSheet(); tab != null; tab = grid.nextSheet()) {
                addLine(tab.name(), tab.visible());
                for (RawRow row = grid.nextRow(); row != null; row = grid.nextRow()) {
                    addLine(row.number(), row.hidden(), new TreeSet<>(row.struckColumns()));
                    row.merges().forEach(merge -> addLine(merge.firstRow(), merge.firstColumn(), merge.lastColumn()));
                    row.cells().forEach(cell -> addLine(cell.kind().name(), cell.text(), cell.currency()));
                    heartbeat.row();
                }
                grid.unreadLines().forEach(line -> addLine(line.number(), line.values()));
                addLine(new TreeSet<>(grid.hiddenColumns()));
            }
            grid.verify();
        }
    }

    private void addBytes(SheetFile sheet, ReadHeartbeat heartbeat) throws IOException {
        try (InputStream in = sheet.open()) {
            for (byte[] part = in.readNBytes(BUFFER); part.length > 0; part = in.readNBytes(BUFFER)) {
                add(part);
                heartbeat.beat();
            }
        }
    }

    private void addLine(@Nullable Object... values) {
        add((Arrays.toString(values) + "\n").getBytes(UTF_8));
    }

    private void add(byte[] bytes) {
        checksum.update(bytes);
        length += bytes.length;
    }
}
