package app.lote.sheet.format.ods;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.RowBuilder;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.zip.WorkbookArchive;
import app.lote.sheet.format.zip.XmlPart;
import app.lote.sheet.value.CleanText;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cells of an OpenDocument spreadsheet. Repeated blank rows and cells are counted and never made. */
public final class OdsGrid implements Grid {
    private static final int NO_TABLE = Integer.MAX_VALUE;

    private final WorkbookArchive archive;
    private final XmlPart xml;
    private final Set<String> hiddenStyles = new HashSet<>();
    private int table = NO_TABLE;
    private long row;
    private List<Cell> repeated = List.of();
    private int repeatsLeft;

    public OdsGrid(WorkbookArchive archive) throws IOException {
        this.archive = archive;
        xml = archive.read("content.xml");
    }

    @Override
    public @Nullable Tab nextSheet() {
        while (xml.nextInside(table)) {
            xml.pass(null);
        }
        table = NO_TABLE;
        row = 0;
        repeatsLeft = 0;
        String style = "";
        while (xml.nextInside(0)) {
            if (xml.name().equals("style")) {
                style = xml.attribute("name");
            } else if (xml.name().equals("table-properties")
                    && xml.attribute("display").equals("false")) {
                SheetLimit.DEFINITIONS.check(hiddenStyles.size());
                hiddenStyles.add(style);
            } else if (xml.name().equals("table") && !xml.attribute("name").isEmpty()) {
                table = xml.depth();
                return new Tab(
                        CleanText.of(xml.attribute("name")), !hiddenStyles.contains(xml.attribute("style-name")));
            }
        }
        return null;
    }

    @Override
    public @Nullable RawRow nextRow() {
        if (repeatsLeft > 0) {
            repeatsLeft--;
            return new RawRow((int) (row - repeatsLeft), repeated);
        }
        while (xml.nextInside(table)) {
            if (xml.name().equals("shapes")) {
                xml.pass(null);
                continue;
            }
            RawRow filled = xml.name().equals("table-row") ? row() : null;
            if (filled != null) {
                return filled;
            }
        }
        return null;
    }

    private @Nullable RawRow row() {
        int times = Math.max(1, xml.count("number-rows-repeated", 1));
        RowBuilder builder = new RowBuilder(row + 1);
        row += times;
        int element = xml.depth();
        long column = 0;
        while (xml.nextInside(element)) {
            if (xml.name().endsWith("table-cell")) {
                int columns = xml.count("number-columns-repeated", 1);
                Cell cell = OdsCells.read(xml);
                for (int i = 0; i < columns && !cell.isBlank(); i++) {
                    builder.put(column + i, cell);
                }
                column += columns;
            }
        }
        RawRow filled = builder.build();
        if (filled != null) {
            SheetLimit.ROWS.check(row);
            repeated = filled.cells();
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
        archive.close();
    }
}
