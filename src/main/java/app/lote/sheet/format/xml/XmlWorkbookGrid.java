package app.lote.sheet.format.xml;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.HiddenColumns;
import app.lote.sheet.format.NumberCells;
import app.lote.sheet.format.OpenMerges;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.RowBuilder;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.TabNames;
import app.lote.sheet.format.file.ScanCache;
import app.lote.sheet.format.file.SheetFile;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cells of an Excel 2003 XML workbook. Blank rows and cells are left out of it, and the next one has an index. */
public final class XmlWorkbookGrid implements Grid {
    private static final int NO_SHEET = Integer.MAX_VALUE;
    private static final int SHEET_DEPTH = 2;
    private static final ScanCache<BitSet> HIDDEN_SHEETS = new ScanCache<>();

    private final BitSet hiddenSheets;
    private final XmlCursor xml;
    private final XmlWorkbookStyles styles = new XmlWorkbookStyles();
    private final TabNames tabNames = new TabNames();
    private final String[] columnStyles = new String[SheetLimit.COLUMNS.most()];
    private HiddenColumns hiddenColumns = new HiddenColumns();
    private OpenMerges merges = new OpenMerges();
    private int sheets;
    private int sheetDepth = NO_SHEET;
    private long columnsDescribed;
    private long row;

    public XmlWorkbookGrid(SheetFile file, ReadHeartbeat heartbeat) throws IOException {
        hiddenSheets = HIDDEN_SHEETS.get(file, "", () -> findHiddenSheets(file, heartbeat));
        xml = XmlCursor.open(file, heartbeat);
    }

    /** A sheet says that it is hidden only after its last row. */
    private static BitSet findHiddenSheets(SheetFile file, ReadHeartbeat heartbeat) throws IOException {
        BitSet hidden = new BitSet();
        try (XmlCursor xml = XmlCursor.open(file, heartbeat)) {
            int sheet = -1;
            while (xml.nextInside(0)) {
                if (isSheet(xml)) {
                    SheetLimit.DEFINITIONS.check(++sheet);
                } else if (sheet >= 0
                        && xml.depth() == SHEET_DEPTH + 2
                        && xml.name().equals("Visible")) {
                    hidden.set(sheet, xml.text().contains("Hidden"));
                }
            }
        }
        return hidden;
    }

    private static boolean isSheet(XmlCursor xml) {
        return xml.depth() == SHEET_DEPTH && xml.name().equals("Worksheet");
    }

    @Override
    public @Nullable Tab nextSheet() {
        sheetDepth = NO_SHEET;
        while (xml.nextInside(0)) {
            if (xml.name().equals("Style")) {
                styles.read(xml);
            } else if (isSheet(xml)) {
                sheetDepth = SHEET_DEPTH;
                row = 0;
                columnsDescribed = 0;
                Arrays.fill(columnStyles, "");
                hiddenColumns = new HiddenColumns();
                merges = new OpenMerges();
                return tabNames.next(xml.attribute("Name"), !hiddenSheets.get(sheets++));
            }
        }
        return null;
    }

    @Override
    public @Nullable RawRow nextRow() {
        while (xml.nextInside(sheetDepth)) {
            if (xml.name().equals("Column")) {
                describeColumns();
            }
            RawRow filled = xml.name().equals("Row") ? row() : null;
            if (filled != null) {
                return filled;
            }
        }
        return null;
    }

    private void describeColumns() {
        long first = Math.max(columnsDescribed, xml.count("Index", 0) - 1L);
        columnsDescribed = first + xml.count("Span", 0) + 1;
        if (xml.flag("Hidden")) {
            hiddenColumns.add(first, columnsDescribed - 1);
        }
        for (long column = first; column < Math.min(columnsDescribed, columnStyles.length); column++) {
            columnStyles[(int) column] = xml.attribute("StyleID");
        }
    }

    private @Nullable RawRow row() {
        long number = Math.max(row + 1, xml.count("Index", 0));
        row = number + xml.count("Span", 0);
        RowBuilder builder = new RowBuilder(number);
        builder.hide(xml.flag("Hidden"));
        String rowStyle = xml.attribute("StyleID");
        int element = xml.depth();
        long next = 0;
        while (xml.nextInside(element)) {
            if (xml.name().equals("Cell")) {
                long column = Math.max(next, xml.count("Index", 0) - 1L);
                next = column + xml.count("MergeAcross", 0) + 1;
                merges.add(number, number + xml.count("MergeDown", 0), column, next - 1);
                String style = styleOf(column, rowStyle);
                builder.put(column, cell(style), styles.strikes(style));
            }
        }
        return builder.build(merges);
    }

    private String styleOf(long column, String rowStyle) {
        String own = xml.attribute("StyleID");
        if (!own.isEmpty()) {
            return own;
        }
        return rowStyle.isEmpty() && column < columnStyles.length ? columnStyles[(int) column] : rowStyle;
    }

    private Cell cell(String style) {
        boolean formula = !xml.attribute("Formula").isEmpty();
        Cell cell = formula ? Cell.UNSAVED : Cell.BLANK;
        int element = xml.depth();
        while (xml.nextInside(element)) {
            // A comment has a Data element too, one level deeper.
            if (xml.name().equals("Data") && xml.depth() == element + 1) {
                String type = xml.attribute("Type");
                String value = xml.text();
                cell = value.isBlank() && !type.equals("String") ? cell : typed(type, value, style);
            }
        }
        return cell;
    }

    private Cell typed(String type, String value, String style) {
        return switch (type) {
            // Programs that write this format by hand also call 12,50 a number.
            case "Number" -> NumberCells.parse(value) == null ? Cell.of(value) : styles.cell(value, style);
            case "DateTime" -> Cell.isoDate(value.strip());
            case "Boolean" -> Cell.truth(value.strip().equals("1"));
            case "Error" -> Cell.error(value);
            default -> Cell.of(value);
        };
    }

    @Override
    public Set<Integer> hiddenColumns() {
        return hiddenColumns.toSet();
    }

    @Override
    public double fractionRead() {
        return xml.fractionRead();
    }

    @Override
    public void close() throws IOException {
        xml.close();
    }
}
