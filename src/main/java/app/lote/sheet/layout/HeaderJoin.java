package app.lote.sheet.layout;

import app.lote.model.catalog.Field;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.value.Currencies;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes one header of two rows, as when "Preço" stands over "Custo" and "Venda". */
final class HeaderJoin {

    private static final int LONGEST_NAME = 40;

    private HeaderJoin() {}

    /** Whether the row under a header is its second half, and neither a heading nor the first product. */
    static boolean continuesBelow(RawRow upper, RawRow lower) {
        if (lower.number() != upper.number() + 1 || lower.hasNumber()) {
            return false;
        }
        int underNothing = 0;
        int headerWords = 0;
        boolean besideText = false;
        for (int column = 0; column < lower.cells().size(); column++) {
            String name = lower.at(column).value();
            String above = upper.at(column).value();
            if (!name.isEmpty()) {
                if (cannotBeAName(name, above)) {
                    return false;
                }
                underNothing += above.isEmpty() ? 1 : 0;
                headerWords += isHeaderWord(name) || Spellings.fit(above + " " + name) != null ? 1 : 0;
                besideText |= !Spellings.names(Field.NAME, above) && !name.equalsIgnoreCase(above) && column > 0;
            }
        }
        return (underNothing > 0 && spreadsOut(upper, lower, headerWords))
                || (besideText && headerWords == lower.filled());
    }

    private static boolean cannotBeAName(String text, String above) {
        return text.length() > LONGEST_NAME || (Spellings.names(Field.SKU, above) && !isHeaderWord(text));
    }

    /** A product has something in the table's first column, where the second half of a header seldom has. */
    private static boolean spreadsOut(RawRow upper, RawRow lower, int headerWords) {
        return lower.filled() > 1 && (lower.at(firstFilled(upper)).isBlank() || headerWords > 1);
    }

    /**
     * Whether the row above a header is its first half. It is taken only where the header needs it: a column has no
     * name, two have the same, or a price turns out to be a cost.
     */
    static boolean startsAbove(RawRow upper, RawRow lower) {
        if (lower.number() != upper.number() + 1 || upper.hasNumber()) {
            return false;
        }
        List<String> groups = groups(upper, lower);
        Map<String, String> groupOfName = new HashMap<>();
        boolean needed = false;
        for (int column = 0; column < groups.size(); column++) {
            String group = groups.get(column);
            String name = lower.at(column).value();
            if (group.length() > LONGEST_NAME || group.endsWith(":")) {
                return false;
            }
            if (name.isEmpty()) {
                needed |= Spellings.fit(group) != null && upper.filled() > 1;
            } else if (Spellings.namesMoney(name)) {
                needed |= !groupOfName.computeIfAbsent(name, first -> group).equals(group);
                needed |= Spellings.Word.COST.isIn(group) && upper.filled() > 1;
            }
        }
        return needed;
    }

    static Header of(RawRow upper, RawRow lower) {
        List<String> groups = groups(upper, lower);
        List<String> names = new ArrayList<>();
        List<String> spellings = new ArrayList<>();
        for (int column = 0; column < groups.size(); column++) {
            String group = groups.get(column);
            String own = lower.at(column).value();
            String name = group.equalsIgnoreCase(own) ? own : (group + " " + own).strip();
            names.add(name);
            spellings.add(spelling(name, group, own, Collections.frequency(groups, group) == 1));
        }
        return new Header(upper.number(), lower.number() + 1, names, spellings);
    }

    /** Half a name may tell the field, unless the other half says what kind of price or stock it is. */
    private static String spelling(String name, String group, String own, boolean alone) {
        if (Spellings.fit(name) != null
                || Spellings.Word.COST.isIn(name)
                || Spellings.Word.OFFER.isIn(name)
                || Spellings.Word.LIMIT.isIn(name)) {
            return name;
        }
        if (Spellings.fit(own) != null && Spellings.fit(group) == null) {
            return own;
        }
        return alone && Spellings.fit(group) != null ? group : name;
    }

    /** For each column, the upper row's text. Where nothing is merged, a text reaches right over the lower row's names. */
    private static List<String> groups(RawRow upper, RawRow lower) {
        List<String> groups = new ArrayList<>();
        for (int column = 0;
                column < Math.max(upper.cells().size(), lower.cells().size());
                column++) {
            boolean named = !lower.at(column).isBlank();
            String group = (named ? upper.mergedAt(column) : upper.at(column)).value();
            boolean reached = named
                    && upper.merges().isEmpty()
                    && column > 0
                    && !lower.at(column - 1).isBlank();
            groups.add(
                    group.isEmpty()
                                    && reached
                                    && !startsAnew(
                                            groups.get(column - 1),
                                            lower.at(column).value())
                            ? groups.get(column - 1)
                            : group);
        }
        return groups;
    }

    /** Whether a lower name stands on its own: "Estoque" is not joined to a "Preço" above the columns to its left. */
    private static boolean startsAnew(String group, String name) {
        return Spellings.namesMoney(group) && Spellings.fit(name) != null && !Spellings.namesMoney(name);
    }

    private static boolean isHeaderWord(String text) {
        return Spellings.fit(text) != null
                || Spellings.namesMoney(text)
                || Currencies.isCurrency(text.replaceAll("[()]", ""));
    }

    private static int firstFilled(RawRow row) {
        int column = 0;
        while (row.at(column).isBlank() && column < row.cells().size() - 1) {
            column++;
        }
        return column;
    }
}
