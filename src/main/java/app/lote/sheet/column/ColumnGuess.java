package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.sheet.layout.Header;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.row.ExtraColumns;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which column feeds which field, and what that rests on.
 *
 * @param answered the fields that the user has decided, for this file or an earlier one
 * @param given those of them that were decided for this file
 * @param remembered whether an earlier answer was used
 * @param priceNeverAsked whether that answer leaves the price out, although the user did not decline one
 * @param hidden the columns that the sheet does not show
 * @param terms none unless the file is a supplier's list
 */
public record ColumnGuess(
        Header header,
        ColumnMap map,
        Set<Field> answered,
        Set<Field> given,
        boolean remembered,
        boolean priceNeverAsked,
        Set<Integer> hidden,
        TermColumns terms) {

    public String spelling(int column) {
        return column < header.spellings().size() ? header.spellings().get(column) : "";
    }

    public Spellings.@Nullable Fit fit(int column) {
        return Spellings.fit(spelling(column));
    }

    boolean fits(int column, Field field) {
        return Spellings.names(field, spelling(column));
    }

    /** Whether the column feeds no field and is not ignored, so that it is kept as an extra one. */
    public boolean isSpare(int column) {
        return isUnused(column, map, terms)
                && !spelling(column).startsWith(ExtraColumns.PREFIX)
                && !(column == 0 && Header.startsWithReason(map.headers()));
    }

    static boolean isUnused(int column, ColumnMap map, TermColumns terms) {
        return !map.columns().containsValue(column)
                && !map.joinedCode().contains(column)
                && !map.ignored().contains(column)
                && !terms.uses(column);
    }

    ColumnGuess with(ColumnMap otherMap, TermColumns otherTerms) {
        return new ColumnGuess(header, otherMap, answered, given, remembered, priceNeverAsked, hidden, otherTerms);
    }

    /** Lote wrote these headers itself, for an export or for rejected rows, so they mean just what they say. */
    static boolean isWrittenByLote(List<String> headers) {
        return Header.isOfAnExport(headers) || Header.startsWithReason(headers);
    }
}
