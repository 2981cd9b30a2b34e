package app.lote.sheet.layout;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Table;
import app.lote.sheet.format.RawRow;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/**
 * The row, or the two rows, that name a table's columns.
 *
 * @param row 0 if there is none, in which case every name is empty
 * @param body the first row under it
 * @param spellings for each column, the text that tells its field: its name, or the telling half of a joined name
 */
public record Header(int row, int body, List<String> names, List<String> spellings) {

    /** Asking for an earlier choice costs a query, and no letterhead is longer. */
    private static final int ROWS_TO_RECALL = 30;

    /**
     * Finds the header among the first rows of a tab.
     *
     * @param rows from the user's header row on, if there is one
     * @param answered whether the user has chosen columns for these names before
     */
    public static Header among(List<RawRow> rows, ReadOptions options, Predicate<List<String>> answered) {
        Integer chosen = options.notation().headerRow();
        if (chosen != null) {
            if (chosen > 0 && rows.get(0).number() != chosen) {
                throw Failure.of(Reason.NEEDS_DECISION, "sheet.table.blank-header", chosen);
            }
            return chosen > 0 ? at(rows, 0, answered) : none(rows);
        }
        HeaderFinder finder = new HeaderFinder(rows, options);
        RawRow named = finder.byNames();
        Header known = named == null ? null : at(rows, indexOf(named, rows), answered);
        if (known != null && (known.names(Field.SKU) || answered.test(known.names))) {
            return known;
        }
        for (int index = 0; index < Math.min(rows.size(), ROWS_TO_RECALL); index++) {
            Header header = at(rows, index, answered);
            if (answered.test(header.names)) {
                return header;
            }
        }
        if (known != null) {
            return known;
        }
        RawRow shaped = finder.byShape();
        return shaped == null ? none(rows) : at(rows, indexOf(shaped, rows), answered);
    }

    /** The header that this row is, or is one half of. Names that the user has answered for are not joined anew. */
    public static Header at(List<RawRow> rows, int index, Predicate<List<String>> answered) {
        RawRow row = rows.get(index);
        Header plain = new Header(row.number(), row.number() + 1, row.values(), row.values());
        Header joined = null;
        if (index + 1 < rows.size() && HeaderJoin.continuesBelow(row, rows.get(index + 1))) {
            joined = HeaderJoin.of(row, rows.get(index + 1));
        } else if (index > 0 && HeaderJoin.startsAbove(rows.get(index - 1), row)) {
            joined = HeaderJoin.of(rows.get(index - 1), row);
        }
        return joined == null || (answered.test(plain.names) && !answered.test(joined.names)) ? plain : joined;
    }

    /** Whether the first column holds the reasons of a file of rejected rows. */
    public static boolean startsWithReason(List<String> names) {
        return !names.isEmpty() && Spellings.Role.REASON.matches(names.get(0));
    }

    /** Whether the names start with every field, as those of Lote's own export do. */
    public static boolean isOfAnExport(List<String> names) {
        boolean export = names.size() >= Field.ALL.size();
        for (int column = 0; export && column < Field.ALL.size(); column++) {
            export = names.get(column).equals(Field.ALL.get(column).key());
        }
        return export;
    }

    public static int widthOf(List<RawRow> rows) {
        int width = 0;
        for (RawRow row : rows) {
            width = Math.max(width, row.cells().size());
        }
        return width;
    }

    public boolean names(Field field) {
        for (String spelling : spellings) {
            if (Spellings.names(field, spelling)) {
                return true;
            }
        }
        return false;
    }

    public int namedColumns() {
        return names.size() - Collections.frequency(names, "");
    }

    public Header within(Table.Block block) {
        int end = Math.min(block.end(), names.size());
        return new Header(row, body, names.subList(block.first(), end), spellings.subList(block.first(), end));
    }

    private static int indexOf(RawRow row, List<RawRow> rows) {
        int index = 0;
        while (rows.get(index).number() != row.number()) {
            index++;
        }
        return index;
    }

    private static Header none(List<RawRow> rows) {
        List<String> names = Collections.nCopies(widthOf(rows), "");
        return new Header(0, 1, names, names);
    }
}
