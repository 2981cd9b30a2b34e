package app.lote.sheet.column;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.List;

/** Limits a file to as many tables as a stored layout and a 256 MB heap have room for. */
public final class TableLimits {

    /** Each is stored with the layout, and an import keeps a row's part in a {@code short}. */
    public static final int TABLES = 4096;

    private static final int DIFFERENT_HEADERS = 200;
    private static final int DIFFERENT_COLUMNS = 6000;
    private static final int HEADER_CHARACTERS = 2_000_000;
    private static final int CHARACTERS_FOR_A_COLUMN = 4;

    private int tables;
    private long characters;
    private int headers;
    private int columns;

    public void addTable(List<String> names) {
        for (String name : names) {
            characters += name.length() + CHARACTERS_FOR_A_COLUMN;
        }
        require(++tables <= TABLES && characters <= HEADER_CHARACTERS);
    }

    public void addDifferentHeader(int width) {
        columns += width;
        require(++headers <= DIFFERENT_HEADERS && columns <= DIFFERENT_COLUMNS);
    }

    private static void require(boolean within) {
        if (!within) {
            throw Failure.of(Reason.TOO_LARGE, "sheet.table.too-many", TABLES, DIFFERENT_HEADERS, DIFFERENT_COLUMNS);
        }
    }
}
