package app.lote.sheet.format.xlsx;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.HiddenColumns;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.RowBuilder;
import app.lote.sheet.format.excel.MergeList;
import app.lote.sheet.format.xml.WorkbookArchive;
import app.lote.sheet.format.xml.XmlCursor;
import java.io.IOException;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The cells of an XLSX workbook. The libraries that stream rows load all shared texts, into the heap or into a file,
 * before they give the first row, and cannot be stopped meanwhile. A preview needs only the first few, and a pause must
 * not wait for the rest.
 */
public final class XlsxGrid implements Grid {
    private static final Set<String> TEXT_TYPES = Set.of("str", "inlineStr");

    private final WorkbookArchive archive;
    private final XlsxBook book;
    private final XlsxTexts texts;
    private final Iterator<XlsxBook.Sheet> sheets;
    private @Nullable String unopened;
    private @Nullable XmlCursor sheet;
    private MergeList.Cursor merges = new MergeList.Builder().build().cursor();
    private HiddenColumns hiddenColumns = new HiddenColumns();
    private long row;

    public XlsxGrid(WorkbookArchive archive) throws IOException {
        this.archive = archive;
        book = new XlsxBook(archive);
        texts = new XlsxTexts(archive, book.sharedTextsPart());
        sheets = book.sheets().iterator();
    }

    @Override
    public @Nullable Tab nextSheet() throws IOException {
        leaveSheet();
        XlsxBook.Sheet next = sheets.hasNext() ? sheets.next() : null;
        unopened = next == null ? null : next.part();
        hiddenColumns = new HiddenColumns();
        row = 0;
        return next == null ? null : next.tab();
    }

    @Override
    public @Nullable RawRow nextRow() throws IOException {
        if (unopened != null) {
            merges = XlsxMerges.of(archive, unopened).cursor();
            sheet = archive.read(unopened);
            unopened = null;
        }
        XmlCursor xml = sheet;
        if (xml == null) {
            return null;
        }
        while (xml.nextInside(0)) {
            if (xml.name().equals("col") && isHidden(xml, "width")) {
                hiddenColumns.add(xml.count("min", 0) - 1L, xml.count("max", 0) - 1L);
            }
            RawRow filled = xml.depth() == 3 && xml.name().equals("row") ? row(xml) : null;
            if (filled != null) {
                return filled;
            }
        }
        leaveSheet();
        return null;
    }

    @Override
    public Set<Integer> hiddenColumns() {
        return hiddenColumns.toSet();
    }

    private static boolean isHidden(XmlCursor xml, String size) {
        return xml.flag("hidden") || xml.attribute(size).equals("0");
    }

    private @Nullable RawRow row(XmlCursor xml) throws IOException {
        row = Math.max(row + 1, xml.count("r", 0));
        RowBuilder builder = new RowBuilder(row);
        builder.hide(isHidden(xml, "ht"));
        int element = xml.depth();
        long column = -1;
        while (xml.nextInside(element)) {
            if (xml.name().equals("c")) {
                column = columnOf(xml.attribute("r"), column + 1);
                int style = xml.count("s", 0);
                builder.put(column, cell(xml, style), book.styles().strikes(style));
            }
        }
        return builder.build(merges.at(row));
    }

    /** The column of a reference such as {@code AB12}, which some writers leave out. */
    static long columnOf(String reference, long otherwise) {
        long column = 0;
        for (int i = 0; i < Math.min(reference.length(), 8) && reference.charAt(i) >= 'A'; i++) {
            column = column * 26 + Character.toUpperCase(reference.charAt(i)) - 'A' + 1;
        }
        return column == 0 ? otherwise : column - 1;
    }

    private Cell cell(XmlCursor xml, int style) throws IOException {
        String type = xml.attribute("t");
        boolean formula = false;
        String value = null;
        int element = xml.depth();
        while (xml.nextInside(element)) {
            switch (xml.name()) {
                case "f" -> formula = true;
                case "is" -> {
                    value = XlsxTexts.richText(xml);
                    type = "inlineStr";
                }
                case "v" -> value = xml.text();
                default -> {}
            }
        }
        if (formula && isUnsaved(type, value)) {
            return Cell.UNSAVED;
        }
        return value == null || value.isBlank() ? Cell.BLANK : typed(type, value, style);
    }

    /** A formula may well give empty text, but never an empty number. */
    private boolean isUnsaved(String type, @Nullable String value) {
        if (value == null) {
            return true;
        }
        return value.isEmpty()
                ? !TEXT_TYPES.contains(type)
                : (value.equals("0") && book.isUncalculated() && !type.equals("s"));
    }

    private Cell typed(String type, String value, int style) throws IOException {
        return switch (type) {
            case "s" -> Cell.of(texts.get(XmlCursor.count(value)));
            case "inlineStr" -> Cell.of(value);
            case "str" -> Cell.of(XlsxTexts.unescaped(value));
            case "b" -> Cell.truth(value.equals("1") || value.equals("true"));
            case "e" -> Cell.error(value);
            case "d" -> Cell.isoDate(value);
            default -> book.styles().cell(value, style);
        };
    }

    private void leaveSheet() throws IOException {
        if (sheet != null) {
            sheet.close();
            sheet = null;
        }
    }

    /** A sheet is read to its end, but the shared texts may not be. */
    @Override
    public void verify() throws IOException {
        texts.verify();
    }

    @Override
    public double fractionRead() {
        return sheet == null ? 1 : sheet.fractionRead();
    }

    @Override
    public void close() throws IOException {
        try (archive) {
            texts.close();
        }
    }
}
