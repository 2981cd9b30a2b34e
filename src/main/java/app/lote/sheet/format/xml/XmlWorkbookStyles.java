package app.lote.sheet.format.xml;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.excel.ExcelStyles;
import java.util.HashMap;
import java.util.Map;

/** The styles of an Excel 2003 XML workbook, which have names and inherit from one another. */
final class XmlWorkbookStyles {
    /** The named formats that say more than "a number". Dates have a type of their own. */
    private static final Map<String, String> NAMED = Map.of("Percent", "0.00%", "Euro Currency", "[$€]#,##0.00");

    private record Style(int format, boolean struck) {}

    private static final Style PLAIN = new Style(0, false);

    private final ExcelStyles formats = new ExcelStyles();
    private final Map<String, Style> byName = new HashMap<>();

    /** Reads the current {@code Style} element. */
    void read(XmlCursor xml) {
        String name = xml.attribute("ID");
        Style parent = named(xml.attribute("Parent"));
        int format = parent.format();
        boolean struck = parent.struck();
        int element = xml.depth();
        while (xml.nextInside(element)) {
            if (xml.name().equals("NumberFormat")) {
                String code = xml.attribute("Format");
                boolean otherName = code.matches("[A-Z][a-z]+([ /][A-Z][a-z]+)?");
                format = formats.addFormat(NAMED.getOrDefault(code, otherName ? "General" : code));
            } else if (xml.name().equals("Font")) {
                struck = xml.flag("StrikeThrough");
            }
        }
        SheetLimit.DEFINITIONS.check(byName.size());
        byName.put(name, new Style(format, struck));
    }

    boolean strikes(String style) {
        return named(style).struck();
    }

    Cell cell(String storedNumber, String style) {
        return formats.cellInFormat(storedNumber, named(style).format());
    }

    private Style named(String style) {
        return byName.getOrDefault(style, PLAIN);
    }
}
