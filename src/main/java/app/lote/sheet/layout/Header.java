package app.lote.sheet.layout;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.sheet.format.RawRow;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The row that names the columns.
 *
 * @param row 0 if there is none, in which case every name is empty
 * @param earlierChoice the columns that the user chose before for these names
 */
public record Header(int row, List<String> names, @Nullable Map<Field, Integer> earlierChoice) {
    /** Asking for an earlier choice costs a query, and no letterhead is longer. */
    private static final int ROWS_TO_RECALL = 30;

    static Header among(List<RawRow> rows, ReadOptions options, SheetAnswers.Memory remembered) {
        Integer chosen = options.headerRow();
        if (chosen != null) {
            if (chosen > 0 && rows.get(0).number() != chosen) {
                throw Failure.of(Reason.NEEDS_DECISION, "sheet.table.blank-header", chosen);
            }
            return chosen > 0 ? of(rows.get(0), remembered) : none(rows);
        }
        HeaderFinder finder = new HeaderFinder(rows, options);
        RawRow named = finder.byNames();
        Header known = named == null ? null : of(named, remembered);
        if (known != null && (known.earlierChoice != null || known.hasSku())) {
            return known;
        }
        for (RawRow row : rows.subList(0, Math.min(rows.size(), ROWS_TO_RECALL))) {
            Header header = of(row, remembered);
            if (header.earlierChoice != null) {
                return header;
            }
        }
        if (known != null) {
            return known;
        }
        RawRow shaped = finder.byShape();
        return shaped == null ? none(rows) : new Header(shaped.number(), shaped.values(), null);
    }

    static int widthOf(List<RawRow> rows) {
        int width = 0;
        for (RawRow row : rows) {
            width = Math.max(width, row.cells().size());
        }
        return width;
    }

    /** Whether the first column holds the reasons of a file of rejected rows. */
    public static boolean startsWithReason(List<String> names) {
        return !names.isEmpty() && Spellings.REASON.contains(HeaderKey.of(names.get(0)));
    }

    /** The names, with an empty one for each of those columns that lies past them. */
    List<String> reaching(Collection<Integer> columns) {
        List<String> all = new ArrayList<>(names);
        for (int column : columns) {
            all.addAll(Collections.nCopies(Math.max(0, column + 1 - all.size()), ""));
        }
        return all;
    }

    private boolean hasSku() {
        for (String name : names) {
            Spellings.Fit fit = Spellings.fit(HeaderKey.of(name));
            if (fit != null && fit.field() == Field.SKU) {
                return true;
            }
        }
        return false;
    }

    private static Header none(List<RawRow> rows) {
        return new Header(0, Collections.nCopies(widthOf(rows), ""), null);
    }

    private static Header of(RawRow row, SheetAnswers.Memory remembered) {
        List<String> names = row.values();
        Map<Field, Integer> earlier =
                remembered.recall(names).map(SheetAnswers::columns).orElse(null);
        if (earlier == null && startsWithReason(names)) {
            earlier = choiceForOriginal(names.subList(1, names.size()), remembered);
        }
        return new Header(row.number(), names, earlier);
    }

    /** Rejected rows are read like the sheet that they came from, to whose header they may have added empty names. */
    private static @Nullable Map<Field, Integer> choiceForOriginal(List<String> names, SheetAnswers.Memory remembered) {
        for (int width = names.size(); width > 0; width--) {
            Map<Field, Integer> earlier = remembered
                    .recall(List.copyOf(names.subList(0, width)))
                    .map(SheetAnswers::columns)
                    .orElse(null);
            if (earlier != null) {
                Map<Field, Integer> shifted = new EnumMap<>(Field.class);
                earlier.forEach(
                        (field, column) -> shifted.put(field, column == Layout.UNDECIDED ? column : column + 1));
                return shifted;
            }
            if (!names.get(width - 1).isEmpty()) {
                break;
            }
        }
        return null;
    }
}
