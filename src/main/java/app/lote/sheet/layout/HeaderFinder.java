package app.lote.sheet.layout;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ReadOptions;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.value.HeaderKey;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the header among the first rows of a sheet: by the names in it or, where none is known, by its shape. */
public final class HeaderFinder {
    /** In {@link #tableLikeness}, one known header outweighs any number of regular rows. */
    public static final int KNOWN_HEADER = 1000;

    private final List<RawRow> rows;
    private final Set<String> chosenKeys = new HashSet<>();
    private @Nullable RawRow named;
    private int namedScore;

    public HeaderFinder(List<RawRow> rows, ReadOptions options) {
        this.rows = rows;
        for (Field field : options.map().keySet()) {
            for (String choice : options.choicesFor(field)) {
                expect(choice);
                for (String part : choice.split("[+|]", -1)) {
                    expect(part);
                }
            }
        }
        findByNames();
    }

    /** One or two letters are more likely a column's letter, and may well stand in a cell as a size or a unit. */
    private void expect(String chosen) {
        String key = HeaderKey.of(chosen);
        if (key.length() > 2) {
            chosenKeys.add(key);
        }
    }

    /** The row that holds the most known names, if any holds enough to be trusted. */
    @Nullable
    RawRow byNames() {
        return named;
    }

    /** The first wide row above the data, or null if the data starts at once. */
    @Nullable
    RawRow byShape() {
        int widest = widest(rows);
        int data = 0;
        while (data < rows.size()
                && !(rows.get(data).filled() * 2 > widest && rows.get(data).hasNumber())) {
            data++;
        }
        List<RawRow> above = rows.subList(0, data);
        int widestAbove = widest(above);
        for (RawRow row : above) {
            if (row.filled() * 2 > widestAbove && row.filled() >= Math.min(2, widest)) {
                return row;
            }
        }
        // Titles, then a header with a year or a size among its names.
        return data > 0 && data < rows.size() ? rows.get(data) : null;
    }

    public boolean seesTable() {
        return named != null || widest(rows) > 1;
    }

    /** Higher for the separator that cuts a file into a table. */
    public long tableLikeness() {
        if (rows.isEmpty()) {
            return 0;
        }
        RawRow header = named != null ? named : requireNonNullElse(byShape(), rows.get(0));
        int width = header.cells().size();
        int regular = 0;
        for (RawRow row : rows) {
            regular += width > 1 && row.cells().size() == width ? 1 : 0;
        }
        return (long) namedScore * KNOWN_HEADER + regular;
    }

    private void findByNames() {
        for (RawRow row : rows) {
            Set<Field> fields = EnumSet.noneOf(Field.class);
            int chosen = 0;
            for (Cell cell : row.cells()) {
                String key = HeaderKey.of(cell.value());
                Spellings.Fit fit = Spellings.fit(cell.value());
                if (fit != null) {
                    fields.add(fit.field());
                }
                chosen += !key.isEmpty() && (chosenKeys.contains(key) || Spellings.Role.REASON.matches(key)) ? 1 : 0;
            }
            int score = fields.size() + chosen;
            boolean hasCode = chosen > 0 || fields.contains(Field.SKU);
            if ((hasCode || score > 1) && beatsBest(row, score)) {
                named = row;
                namedScore = score;
                if (hasCode && score > 1 && !isForm(row)) {
                    return;
                }
            }
        }
    }

    private boolean beatsBest(RawRow row, int score) {
        return named == null || score > namedScore || (score == namedScore && isForm(named) && !isForm(row));
    }

    /** Labels with their values, as in the "Code: 118, Name: Acme" of a letterhead. */
    private static boolean isForm(RawRow row) {
        return row.hasLabel() || row.hasNumber();
    }

    private static int widest(List<RawRow> rows) {
        int widest = 0;
        for (RawRow row : rows) {
            widest = Math.max(widest, row.filled());
        }
        return widest;
    }
}
