package app.lote.sheet.format.pdf;

import java.util.ArrayList;
import java.util.List;

/**
 * Gives each column the name that stands over it. A centred name may miss a column of short cells altogether, so names
 * and columns are paired in their order, for the best fit of the whole header.
 */
final class ColumnNames {
    /** In points: a name this far from a column is hardly its own. */
    private static final float FAR = 150;

    /** A column with no name that so few rows fill is the end of the text before it, or a remark. */
    private static final float SPARSE = 0.6f;

    private ColumnNames() {}

    /** All the columns, and an empty one for each name that has nothing under it. */
    static List<Column> give(List<Column> columns, Heading heading) {
        List<Run> names = heading.names();
        float[][] best = new float[columns.size() + 1][names.size() + 1];
        float[][] fits = new float[columns.size()][names.size()];
        for (int column = columns.size() - 1; column >= 0; column--) {
            for (int name = names.size() - 1; name >= 0; name--) {
                fits[column][name] = fit(columns.get(column), names.get(name)) + best[column + 1][name + 1];
                best[column][name] =
                        Math.max(fits[column][name], Math.max(best[column + 1][name], best[column][name + 1]));
            }
        }
        List<Column> named = new ArrayList<>();
        int column = 0;
        int name = 0;
        while (column < columns.size() || name < names.size()) {
            boolean both = column < columns.size() && name < names.size();
            if (both && best[column][name] == fits[column][name]) {
                named.add(columns.get(column++).named(names.get(name++).text()));
            } else if (both
                    ? skipsColumn(
                            best,
                            column,
                            name,
                            columns.get(column).left() < names.get(name).left())
                    : column < columns.size()) {
                named.add(columns.get(column++));
            } else {
                Run alone = names.get(name++);
                named.add(new Column(alone.text(), alone.left(), alone.right(), List.of()));
            }
        }
        return withSharedNames(withoutScraps(named), names);
    }

    static boolean isSparse(Column column, List<Column> all) {
        int fullest = all.stream()
                .filter(Column::holdsMoney)
                .mapToInt(other -> other.runs().size())
                .max()
                .orElse(0);
        return column.runs().size() < fullest * SPARSE;
    }

    private static boolean skipsColumn(float[][] best, int column, int name, boolean comesFirst) {
        return best[column + 1][name] == best[column][name + 1]
                ? comesFirst
                : best[column + 1][name] > best[column][name + 1];
    }

    private static float fit(Column column, Run name) {
        float overlap = name.overlap(column.left(), column.right());
        float place = overlap > 0 ? 2 + overlap / Math.min(column.width(), name.width()) : 1 + overlap / FAR;
        boolean words = column.holdsWords();
        if (HeaderWords.namesMoney(name.text())) {
            return place + (words ? -1 : column.isMostly(Run::isPrice) ? 1 : 0);
        }
        if (HeaderWords.namesGoods(name.text())) {
            return place + (!words ? -1 : column.isMostly(run -> run.text().contains(" ")) ? 1 : 0);
        }
        return place;
    }

    private static List<Column> withoutScraps(List<Column> columns) {
        List<Column> kept = new ArrayList<>();
        for (Column column : columns) {
            Column before = kept.isEmpty() ? null : kept.get(kept.size() - 1);
            if (before != null
                    && before.holdsWords()
                    && column.name().isEmpty()
                    && !column.holdsMoney()
                    && isSparse(column, columns)) {
                kept.set(kept.size() - 1, before.joinedWith(column));
            } else {
                kept.add(column);
            }
        }
        return kept;
    }

    /** A name centred over two columns of prices goes to both, so that the user is asked which is meant. */
    private static List<Column> withSharedNames(List<Column> columns, List<Run> names) {
        List<Column> shared = new ArrayList<>(columns);
        for (int index = 1; index < columns.size(); index++) {
            Column before = columns.get(index - 1);
            Column after = columns.get(index);
            if (before.holdsMoney()
                    && after.holdsMoney()
                    && before.name().isEmpty() != after.name().isEmpty()) {
                String text = before.name() + after.name();
                Column own = before.name().isEmpty() ? after : before;
                boolean between = names.stream()
                        .anyMatch(name -> name.text().equals(text)
                                && name.left() > before.left()
                                && name.right() < after.right()
                                && Math.abs(name.middle() - (before.left() + after.right()) / 2)
                                        < Math.abs(name.middle() - (own.left() + own.right()) / 2));
                if (between) {
                    shared.set(index - 1, before.named(text));
                    shared.set(index, after.named(text));
                }
            }
        }
        return shared;
    }
}
