package app.lote.sheet.format.xlsx;

import app.lote.sheet.format.Grid;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.format.TabNames;
import app.lote.sheet.format.excel.ExcelStyles;
import app.lote.sheet.format.xml.WorkbookArchive;
import app.lote.sheet.format.xml.XmlCursor;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parts of an XLSX file that its sheets depend on, found through its relationships. */
public final class XlsxBook {
    record Sheet(Grid.Tab tab, String part) {}

    private record Relation(String type, String part) {}

    private final List<Sheet> sheets = new ArrayList<>();
    private final TabNames tabNames = new TabNames();
    private final ExcelStyles styles = new ExcelStyles();
    private final @Nullable String sharedTexts;
    private boolean uncalculated;

    XlsxBook(WorkbookArchive archive) throws IOException {
        String main = mainPart(archive);
        Map<String, Relation> relations = relationsOf(archive, main);
        readWorkbook(archive, main, relations);
        sharedTexts = partOfType(relations, "/sharedStrings");
        String stylesPart = partOfType(relations, "/styles");
        if (stylesPart != null && archive.has(stylesPart)) {
            readStyles(archive, stylesPart);
        }
    }

    /** Every Office file has one, so its name also tells a workbook from a Word document. */
    public static String mainPart(WorkbookArchive archive) throws IOException {
        String main = partOfType(relationsOf(archive, ""), "/officeDocument");
        if (main == null) {
            throw ReadFailures.unsupported("archive");
        }
        return main;
    }

    List<Sheet> sheets() {
        return sheets;
    }

    ExcelStyles styles() {
        return styles;
    }

    @Nullable
    String sharedTextsPart() {
        return sharedTexts;
    }

    /** Whether the writer asks for its formulas to be worked out on opening, having saved 0 for each. */
    boolean isUncalculated() {
        return uncalculated;
    }

    private void readWorkbook(WorkbookArchive archive, String main, Map<String, Relation> relations)
            throws IOException {
        try (XmlCursor xml = archive.read(main)) {
            while (xml.nextInside(0)) {
                switch (xml.name()) {
                    case "workbookPr" -> {
                        // An extension of the same name follows the real one.
                        if (xml.depth() == 2) {
                            styles.countDatesFrom1904(xml.flag("date1904"));
                        }
                    }
                    case "calcPr" -> uncalculated = xml.flag("fullCalcOnLoad");
                    case "sheet" -> addSheet(xml, relations.get(xml.attribute("id")));
                    default -> {}
                }
            }
        }
    }

    private void addSheet(XmlCursor xml, @Nullable Relation relation) {
        if (relation != null && relation.type().endsWith("/worksheet")) {
            boolean hidden = xml.attribute("state").toLowerCase(Locale.ROOT).endsWith("hidden");
            sheets.add(new Sheet(tabNames.next(xml.attribute("name"), !hidden), relation.part()));
        }
    }

    private void readStyles(WorkbookArchive archive, String part) throws IOException {
        try (XmlCursor xml = archive.read(part)) {
            String section = "";
            while (xml.nextInside(0)) {
                if (xml.depth() == 2) {
                    section = xml.name();
                } else if (section.equals("numFmts") && xml.name().equals("numFmt")) {
                    styles.defineFormat(xml.count("numFmtId", 0), xml.attribute("formatCode"));
                } else if (section.equals("cellXfs") && xml.name().equals("xf")) {
                    styles.addStyle(xml.count("numFmtId", 0), xml.count("fontId", 0));
                } else if (section.equals("fonts") && xml.name().equals("font")) {
                    styles.addFont(isStruck(xml));
                }
            }
        }
    }

    private static boolean isStruck(XmlCursor font) {
        boolean struck = false;
        int element = font.depth();
        while (font.nextInside(element)) {
            struck |= font.name().equals("strike") && (font.attribute("val").isEmpty() || font.flag("val"));
        }
        return struck;
    }

    private static Map<String, Relation> relationsOf(WorkbookArchive archive, String part) throws IOException {
        String folder = part.substring(0, part.lastIndexOf('/') + 1);
        Map<String, Relation> relations = new HashMap<>();
        try (XmlCursor xml = archive.read(folder + "_rels/" + part.substring(folder.length()) + ".rels")) {
            while (xml.nextInside(0)) {
                SheetLimit.DEFINITIONS.check(relations.size());
                String target = xml.attribute("Target");
                relations.put(
                        xml.attribute("Id"),
                        new Relation(
                                xml.attribute("Type"), resolved(target.startsWith("/") ? target : folder + target)));
            }
        }
        return relations;
    }

    private static String resolved(String path) {
        Deque<String> steps = new ArrayDeque<>();
        for (String step : path.split("[/\\\\]", -1)) {
            if (step.equals("..")) {
                steps.pollLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return String.join("/", steps);
    }

    private static @Nullable String partOfType(Map<String, Relation> relations, String type) {
        return relations.values().stream()
                .filter(relation -> relation.type().endsWith(type))
                .map(Relation::part)
                .findFirst()
                .orElse(null);
    }
}
