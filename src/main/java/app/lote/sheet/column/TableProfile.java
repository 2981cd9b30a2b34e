package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.Doubt;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.Header;
import app.lote.sheet.layout.LaterHeader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the columns under one header hold, in the rows seen so far. */
public final class TableProfile {

    private static final int ROWS_KEPT = 50;
    private static final int CHARACTERS_KEPT = 50_000;

    private final List<ColumnProfile> columns = new ArrayList<>();
    private final List<RawRow> kept = new ArrayList<>();
    private final boolean wide;
    private int keptCharacters;
    private int rows;

    public TableProfile(Header header) {
        wide = header.namedColumns() > 2;
    }

    /** Of the rows under a header, up to any other header. */
    public static TableProfile of(Header header, List<RawRow> rows) {
        TableProfile profile = new TableProfile(header);
        LaterHeader later = new LaterHeader(new ColumnMap(header.names(), Map.of()));
        for (RawRow row : rows) {
            if (row.number() >= header.body()) {
                if (later.isHeader(row) && profile.rows > 0) {
                    break;
                }
                profile.add(row);
            }
        }
        return profile;
    }

    /** False for a row that says nothing about the columns, as a heading does. */
    public boolean add(RawRow row) {
        List<Cell> cells = row.cells();
        boolean startsFilled =
                cells.size() > 1 && !cells.get(0).isBlank() && !cells.get(1).isBlank();
        if (wide && !startsFilled && row.filled() < 2) {
            return false;
        }
        rows++;
        for (int column = 0; column < cells.size(); column++) {
            if (!cells.get(column).isBlank()) {
                of(column).add(cells.get(column));
            }
        }
        if (kept.size() < ROWS_KEPT && keptCharacters < CHARACTERS_KEPT) {
            kept.add(row);
            keptCharacters += row.length() + cells.size();
        }
        return true;
    }

    public ColumnProfile of(int column) {
        while (columns.size() <= column) {
            columns.add(new ColumnProfile());
        }
        return columns.get(column);
    }

    /** The column as a possible answer, with one of its values. */
    Doubt.Candidate candidate(int column) {
        return new Doubt.Candidate(column, of(column).sample());
    }

    public int rows() {
        return rows;
    }

    int width() {
        return columns.size();
    }

    List<RawRow> firstRows() {
        return kept;
    }

    /** Whether rows with no header, as on the second page of a converted PDF, are more of this table. */
    public boolean isContinuedBy(List<RawRow> others, ColumnMap map) {
        return others.stream().filter(row -> isLike(row, map)).count() * 2 > others.size();
    }

    /** Whether a row that has no header above it holds in each field's column what this table holds there. */
    public boolean isLike(RawRow row, ColumnMap map) {
        int alike = 0;
        for (Field field : List.of(Field.SKU, Field.NAME, Field.PRICE, Field.STOCK)) {
            int column = map.of(field);
            Cell cell = row.at(column);
            if (column < 0 || (cell.isBlank() && field == Field.STOCK)) {
                continue;
            }
            ColumnProfile one = new ColumnProfile();
            one.add(cell);
            boolean fits = field.isNumber()
                    ? cell.numeral() != null
                    : !one.isEmpty()
                            && !cell.text().endsWith(":")
                            && one.holdsWords() == of(column).holdsWords();
            if (!fits) {
                return false;
            }
            alike++;
        }
        return alike > 1 && row.reach() <= Math.max(width(), map.headers().size());
    }
}
