package app.lote.sheet.format.pdf;

import app.lote.sheet.value.Digits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The columns of one table, where several may stand side by side. */
final class Block {
    private static final float NEARLY_ALL = 0.8f;

    private final List<Column> columns;
    private final float left;
    private final float right;
    private final BitSet money = new BitSet();
    private final BitSet spaceless = new BitSet();
    private final BitSet numeric = new BitSet();
    private final int key;
    private final boolean coded;

    private Block(List<Column> columns, float left, float right) {
        this.columns = columns;
        this.left = left;
        this.right = right;
        indexes().filter(index -> isMoney(columns, index)).forEach(money::set);
        indexes().filter(index -> columns.get(index).isMostly(Run::isNumber)).forEach(numeric::set);
        if (money.isEmpty()) {
            // Prices with no cents under an unknown name, or a list of stock alone.
            indexes().skip(1).filter(numeric::get).forEach(money::set);
        }
        indexes()
                .filter(index -> columns.get(index).runs().stream()
                        .noneMatch(run -> run.text().contains(" ")))
                .forEach(spaceless::set);
        int fullest = indexes()
                .filter(index -> !money.get(index))
                .map(index -> columns.get(index).runs().size())
                .max()
                .orElse(0);
        int rows = money.stream()
                .map(index -> columns.get(index).runs().size())
                .max()
                .orElse(0);
        key = indexes()
                .filter(index ->
                        !money.get(index) && columns.get(index).runs().size() >= Math.min(fullest, rows) * NEARLY_ALL)
                .findFirst()
                .orElse(0);
        coded = columns.get(key)
                .isMostly(run -> Digits.anyIn(run.text()) && run.text().split(" ", -1).length < 3);
    }

    /** From left to right. Together they take up the page's whole width. */
    static List<Block> allOf(List<Column> columns) {
        List<Block> blocks = new ArrayList<>();
        int start = 0;
        float left = Float.NEGATIVE_INFINITY;
        for (int index = 1; index < columns.size(); index++) {
            if (startsAnother(columns, start, index)) {
                float edge =
                        (columns.get(index - 1).right() + columns.get(index).left()) / 2;
                blocks.add(new Block(columns.subList(start, index), left, edge));
                start = index;
                left = edge;
            }
        }
        blocks.add(new Block(columns.subList(start, columns.size()), left, Float.POSITIVE_INFINITY));
        return blocks;
    }

    private static boolean isMoney(List<Column> columns, int index) {
        Column column = columns.get(index);
        return column.holdsMoney()
                && (index > 0
                        || HeaderWords.namesMoney(column.name())
                        || column.isMostly(run -> TextKind.hasCurrencySign(run.text())));
    }

    private static boolean startsAnother(List<Column> columns, int start, int index) {
        List<Column> own = columns.subList(start, index);
        List<Column> rest = columns.subList(index, columns.size());
        String name = rest.get(0).name();
        if (own.size() < 2 || rest.size() < 2) {
            return false;
        }
        int price = firstMoney(own);
        int nextPrice = firstMoney(rest);
        if (!name.isEmpty() && name.equalsIgnoreCase(own.get(0).name())) {
            return price >= 0 || rest.get(1).name().equalsIgnoreCase(own.get(1).name());
        }
        if (price < 0 || nextPrice < 1 || rest.get(0).holdsMoney()) {
            return false;
        }
        boolean alike =
                nextPrice == price && rest.get(0).holdsWords() == own.get(0).holdsWords();
        String priceName = rest.get(nextPrice).name();
        return alike
                && (priceName.isEmpty()
                        || priceName.equalsIgnoreCase(own.get(price).name())
                        || (HeaderWords.namesCode(name)
                                && HeaderWords.namesCode(own.get(0).name())));
    }

    private static int firstMoney(List<Column> columns) {
        return IntStream.range(0, columns.size())
                .filter(index -> isMoney(columns, index))
                .findFirst()
                .orElse(-1);
    }

    IntStream indexes() {
        return IntStream.range(0, columns.size());
    }

    List<Column> columns() {
        return columns;
    }

    boolean isMoney(int column) {
        return money.get(column);
    }

    boolean isNumeric(int column) {
        return numeric.get(column);
    }

    IntStream moneyColumns() {
        return money.stream();
    }

    /** Whether no cell of the column has a space, so that one which wraps was broken within a word. */
    boolean isSpaceless(int column) {
        return spaceless.get(column);
    }

    /** The first column that nearly every product fills: its code, or else its name. */
    int key() {
        return key;
    }

    boolean hasCodes() {
        return coded;
    }

    /** Whether a run that starts in that column goes on far into a later one, as a title or a sentence does. */
    boolean reachesPast(int column, Run run) {
        return columns.stream()
                .skip(column + 1L)
                .anyMatch(next -> !next.runs().isEmpty() && run.overlap(next.left(), next.right()) > run.size() * 2);
    }

    /** The part of the line that stands in this table, if any. */
    Optional<Line> partOf(Line line) {
        List<Run> own = line.runs().stream()
                .filter(run -> run.place() >= left && run.place() < right)
                .toList();
        return own.isEmpty() ? Optional.empty() : Optional.of(new Line(own));
    }

    /** The column in which the run starts, or else the nearest. */
    int columnOf(Run run) {
        int nearest = 0;
        float most = Float.NEGATIVE_INFINITY;
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.get(index);
            if (!column.runs().isEmpty() && run.place() >= column.left() && run.place() <= column.right()) {
                return index;
            }
            float overlap = run.overlap(column.left(), column.right());
            if (overlap > most && (overlap > 0 || !column.runs().isEmpty())) {
                most = overlap;
                nearest = index;
            }
        }
        return nearest;
    }
}
