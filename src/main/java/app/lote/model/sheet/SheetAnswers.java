package app.lote.model.sheet;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the user has answered about files whose first table has one set of headers. It is stored as JSON.
 *
 * @param columns as in {@link ColumnMap}, like the three lists after it. A field that is left out has no column
 * @param others the answers about the file's tables that have other headers
 * @param sheets the tabs that were chosen
 * @param decimal counts only where a file's own numbers leave it open, as {@code encoding} does where its bytes do
 */
public record SheetAnswers(
        Map<Field, Integer> columns,
        List<Integer> joinedCode,
        List<Integer> spareCode,
        List<Integer> ignored,
        List<ColumnMap> others,
        List<String> sheets,
        boolean allSheets,
        @Nullable Repeats repeats,
        @Nullable DecimalMark decimal,
        @Nullable String encoding) {

    /** Finds the answers that were given for exactly these headers. */
    @FunctionalInterface
    public interface Memory {
        Optional<SheetAnswers> recall(List<String> headers);
    }

    public SheetAnswers(Map<Field, Integer> columns) {
        this(columns, List.of(), List.of(), List.of(), List.of(), List.of(), false, null, null, null);
    }

    /** The answers about the columns of the first table, whose headers these are. */
    public ColumnMap mapFor(List<String> headers) {
        return new ColumnMap(headers, columns, joinedCode, spareCode, ignored);
    }

    public Optional<ColumnMap> otherFor(List<String> headers) {
        return others.stream().filter(other -> other.headers().equals(headers)).findFirst();
    }

    /**
     * What to remember for the layout's headers once an import has succeeded: the earlier answers, with the new ones
     * over them. Empty if the user chose nothing.
     */
    public static Optional<SheetAnswers> toRemember(
            ReadOptions options, PriceUse prices, Layout layout, Memory memory) {
        boolean choosesSheets = options.tabs().areChosen();
        Notation notation = options.notation();
        boolean choosesMore = options.repeats() != null || notation.decimal() != null || notation.encoding() != null;
        if (!options.choosesColumns() && !choosesSheets && !choosesMore) {
            return Optional.empty();
        }
        SheetAnswers earlier = memory.recall(layout.headers())
                .orElseGet(() ->
                        new SheetAnswers(ColumnMap.undecided(layout.headers()).columns()));
        Map<List<String>, ColumnMap> maps = new LinkedHashMap<>();
        maps.put(layout.headers(), earlier.mapFor(layout.headers()));
        earlier.others.forEach(other -> maps.put(other.headers(), other));
        if (options.choosesColumns()) {
            for (Table table : layout.tables()) {
                ColumnMap before = maps.getOrDefault(table.map().headers(), ColumnMap.undecided(List.of()));
                maps.put(table.map().headers(), answered(table.map(), before, options, prices));
            }
        }
        ColumnMap first = requireNonNull(maps.remove(layout.headers()));
        return Optional.of(new SheetAnswers(
                first.columns(),
                first.joinedCode(),
                first.spareCode(),
                first.ignored(),
                List.copyOf(maps.values()),
                choosesSheets ? layout.sheets() : earlier.sheets,
                choosesSheets ? options.tabs().all() : earlier.allSheets,
                options.repeats() != null ? options.repeats() : earlier.repeats,
                notation.decimal() != null ? notation.decimal() : earlier.decimal,
                notation.encoding() != null ? notation.encoding() : earlier.encoding));
    }

    /**
     * Nobody is asked which column is the price when a price source gives it, or when the sheet holds no amounts. A price column that Lote only assumed is therefore not remembered as the user's answer.
     */
    private static ColumnMap answered(ColumnMap used, ColumnMap before, ReadOptions options, PriceUse prices) {
        boolean named = options.map().containsKey(Field.PRICE)
                || options.pickFor(used.headers())
                        .filter(pick -> pick.of(Field.PRICE) != ColumnMap.UNDECIDED)
                        .isPresent();
        int price = used.of(Field.PRICE);
        if (named || (prices == PriceUse.SHEET && price >= 0)) {
            return used.with(Field.PRICE, price);
        }
        int earlier = before.of(Field.PRICE);
        return used.with(Field.PRICE, prices == PriceUse.SHEET && earlier >= 0 ? ColumnMap.UNDECIDED : earlier);
    }
}
