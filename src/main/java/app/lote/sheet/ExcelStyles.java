package app.lote.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The number format of each cell style, in either of Excel's file formats. */
final class ExcelStyles {
    private final Map<Integer, String> codes = new HashMap<>();
    private final List<Integer> formatIds = new ArrayList<>();
    private final Map<Integer, ExcelFormat> formats = new HashMap<>();
    private boolean datesFrom1904;

    void defineFormat(int id, String code) {
        Limit.DEFINITIONS.check(codes.size());
        codes.put(id, code);
    }

    /** Styles are numbered in the order in which they are added. */
    void addStyle(int formatId) {
        Limit.DEFINITIONS.check(formatIds.size());
        formatIds.add(formatId);
    }

    void countDatesFrom1904(boolean from1904) {
        datesFrom1904 = from1904;
    }

    Cell cell(String storedNumber, int style) {
        int id = style >= 0 && style < formatIds.size() ? formatIds.get(style) : 0;
        return formats.computeIfAbsent(id, key -> ExcelFormat.of(key, codes.get(key)))
                .cell(storedNumber, datesFrom1904);
    }
}
