package app.lote.sheet.format.ods;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.CloseOnFailure;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.HiddenColumns;
import app.lote.sheet.format.OpenMerges;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.RowBuilder;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.TabNames;
import app.lote.sheet.format.file.SheetFile;
import app.lote.sheet.format.xml.WorkbookArchive;
import app.lote.sheet.format.xml.XmlCursor;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cells of an OpenDocument spreadsheet, zipped or flat. Repeated blank rows and cells are counted and never made. */
public final class OdsGrid implements Grid {
    private static final int NO_TABLE = Integer.MAX_VALUE;

    private final Closeable source;
    private final XmlCursor xml;
    private final OdsStyles styles = new OdsStyles();
    private final TabNames tabNames = new TabNames();
    private final BitSet struckColumns = new BitSet();
    private HiddenColumns hiddenColumns = new HiddenColumns();
    private OpenMerges merges = new OpenMerges();
    private long columnsDescribed;
    private int table = NO_TABLE;
    private long row;
    private RawRow repeated = new RawRow(0, List.of());
    private int repeatsLeft;

    private OdsGrid(Closeable source, XmlCursor xml) {
        this.source = source;
        this.xml = xml;
    }

    public static OdsGrid open(SheetFile file, ReadHeartbeat heartbeat) throws IOException {
        if (WorkbookArchive.holds(file)) {
            return CloseOnFailure.handOver(
                    WorkbookArchive.open(file, heartbeat), zip -> new OdsGrid(zip, zip.read("content.xml")));
        }
        XmlCursor flat = XmlCursor.open(file, heartbeat);
        return new OdsGrid(flat, flat);
    }

    @Override
    public @Nullable Tab nextSheet() {
        while (xml.nextInside(table)) {
            xml.pass(null);
        }
        table = NO_TABLE;
        row = 0;
        repeatsLeft = 0;
        columnsDescribed = 0;
        struckColumns.clear();
        hiddenColumns = new HiddenColumns();
        merges = new OpenMerges();
        while (xml.nextInside(0)) {
            styles.read(xml);
            if (xml.name().equals("table") && !xml.attribute("name").isEmpty()) {
                table = xml.depth();
                return tabNames.next(xml.attribute("name"), !styles.hides(xml.attribute("style-name")));
            }
        }
        return null;
    }

    @Override
    public @Nullable RawRow nextRow() {
        if (repeatsLeft > 0) {
            repeatsLeft--;
            return new RawRow(
                    (int) (row - repeatsLeft),
                    repeated.cells(),
                    repeated.hidden(),
                    repeated.struckColumns(),
                    repeated.merges());
        }
        while (xml.nextInside(table)) {
            if (xml.name().equals("shapes")) {
                xml.pass(null);
                continue;
            }
            if (xml.name().equals("table-column")) {
                describeColumns();
            }
            RawRow filled = xml.name().equals("table-row") ? row() : null;
            if (filled != null) {
                return filled;
            }
        }
        return null;
    }

    @Override
    public Set<Integer> hiddenColumns() {
        return hiddenColumns.toSet();
    }

    private void describeColumns() {
        long first = columnsDescribed;
        columnsDescribed += xml.count("number-columns-repeated", 1);
        if (isHidden()) {
            hiddenColumns.add(first, columnsDescribed - 1);
        }
        if (first < SheetLimit.COLUMNS.most() && styles.strikes(xml.attribute("default-cell-style-name"))) {
            struckColumns.set((int) first, (int) Math.min(columnsDescribed, SheetLimit.COLUMNS.most()));
        }
    }

    private boolean isHidden() {
        String visibility = xml.attribute("visibility");
        return visibility.equals("collapse") || visibility.equals("filter");
    }

    private @Nullable RawRow row() {
        int times = Math.max(1, xml.count("number-rows-repeated", 1));
        long number = row + 1;
        RowBuilder builder = new RowBuilder(number);
        builder.hide(isHidden());
        row += times;
        int element = xml.depth();
        long column = 0;
        while (xml.nextInside(element)) {
            if (xml.name().endsWith("table-cell")) {
                int columns = xml.count("number-columns-repeated", 1);
                merges.add(
                        number,
                        number + xml.count("number-rows-spanned", 1) - 1,
                        column,
                        column + xml.count("number-columns-spanned", 1) - 1);
                String style = xml.attribute("style-name");
                Cell cell = OdsCells.read(xml);
                for (int i = 0; i < columns && !cell.isBlank(); i++) {
                    boolean struck = style.isEmpty()
                            ? struckColumns.get((int) Math.min(column + i, SheetLimit.COLUMNS.most()))
                            : styles.strikes(style);
                    builder.put(column + i, cell, struck);
                }
                column += columns;
            }
        }
        RawRow filled = builder.build(merges);
        if (filled != null) {
            SheetLimit.checkRowNumber(row);
            repeated = filled;
            repeatsLeft = times - 1;
        }
        return filled;
    }

    @Override
    public void verify() throws IOException {
        xml.verify();
    }

    @Override
    public double fractionRead() {
        return xml.fractionRead();
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
