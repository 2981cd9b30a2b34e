package app.lote.sheet.format.ods;

import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.xml.XmlCursor;
import java.util.HashSet;
import java.util.Set;

/** The styles that hide a sheet or strike a cell through. */
final class OdsStyles {
    private final Set<String> hiding = new HashSet<>();
    private final Set<String> striking = new HashSet<>();
    private String current = "";

    /** Takes note of the current element, if it is part of a style. */
    void read(XmlCursor xml) {
        switch (xml.name()) {
            case "style" -> current = xml.attribute("name");
            case "table-properties" -> add(hiding, xml.attribute("display").equals("false"));
            case "text-properties" -> {
                String line = xml.attribute("text-line-through-style");
                add(striking, !line.isEmpty() && !line.equals("none"));
            }
            default -> {}
        }
    }

    boolean hides(String style) {
        return hiding.contains(style);
    }

    boolean strikes(String style) {
        return striking.contains(style);
    }

    private void add(Set<String> styles, boolean applies) {
        if (applies && !current.isEmpty()) {
            SheetLimit.DEFINITIONS.check(styles.size());
            styles.add(current);
        }
    }
}
