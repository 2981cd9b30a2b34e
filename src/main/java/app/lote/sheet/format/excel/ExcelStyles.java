package app.lote.sheet.format.excel;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.SheetLimit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The number format of each cell style, and whether it strikes through, in any of Excel's file formats. */
public final class ExcelStyles {
    /** Past the numbers that Excel gives, whose meaning is built in. */
    public static final int FIRST_UNNUMBERED_FORMAT = 1 << 16;

    private final Map<Integer, String> codes = new HashMap<>();
    private final List<Integer> formatIds = new ArrayList<>();
    private final Map<Integer, ExcelFormat> formats = new HashMap<>();
    private final BitSet struckFonts = new BitSet();
    private final BitSet struckStyles = new BitSet();
    private int unnumberedFormats;
    private int fonts;
    private boolean datesFrom1904;

    public void defineFormat(int id, String code) {
        SheetLimit.DEFINITIONS.check(codes.size());
        codes.put(id, code);
    }

    /** For files that do not number their formats. Gives the next number from {@link #FIRST_UNNUMBERED_FORMAT} on. */
    public int addFormat(String code) {
        int id = FIRST_UNNUMBERED_FORMAT + unnumberedFormats++;
        defineFormat(id, code);
        return id;
    }

    /** Fonts are numbered in the order in which they are added, and come before the styles. */
    public void addFont(boolean struck) {
        struckFonts.set(fonts++, struck);
    }

    /** Styles are numbered in the order in which they are added. */
    public void addStyle(int formatId, int font) {
        SheetLimit.DEFINITIONS.check(formatIds.size());
        struckStyles.set(formatIds.size(), font >= 0 && struckFonts.get(font));
        formatIds.add(formatId);
    }

    public boolean strikes(int style) {
        return style >= 0 && struckStyles.get(style);
    }

    public void countDatesFrom1904(boolean from1904) {
        datesFrom1904 = from1904;
    }

    public Cell cell(String storedNumber, int style) {
        return cellInFormat(storedNumber, style >= 0 && style < formatIds.size() ? formatIds.get(style) : 0);
    }

    public Cell cellInFormat(String storedNumber, int id) {
        return formats.computeIfAbsent(id, key -> ExcelFormat.of(key, codes.get(key)))
                .cell(storedNumber, datesFrom1904);
    }
}
