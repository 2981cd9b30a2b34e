package app.lote.model.sheet;

import app.lote.model.catalog.Field;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the user has answered about sheets with one set of headers. It is stored as JSON.
 *
 * @param columns the index of each field's column, or {@link Layout#UNDECIDED}
 */
public record SheetAnswers(Map<Field, Integer> columns) {
    /** Finds the answers that were given for exactly these headers. */
    @FunctionalInterface
    public interface Memory {
        Optional<SheetAnswers> recall(List<String> headers);
    }

    /**
     * What to remember for the layout's headers once an import has succeeded; empty if the user chose nothing. With a
     * price source nobody is asked which column is the price, and a guess must not pass for an answer later.
     */
    public static Optional<SheetAnswers> taughtBy(ReadOptions options, PriceUse prices, Layout layout, Memory memory) {
        if (options.map().isEmpty()) {
            return Optional.empty();
        }
        Map<Field, Integer> columns = new EnumMap<>(layout.columns());
        if (prices != PriceUse.SHEET && !options.map().containsKey(Field.PRICE)) {
            Map<Field, Integer> earlier = memory.recall(layout.headers())
                    .map(SheetAnswers::columns)
                    .orElse(Map.of(Field.PRICE, Layout.UNDECIDED));
            columns.compute(Field.PRICE, (field, guess) -> earlier.get(field));
        }
        return Optional.of(new SheetAnswers(columns));
    }
}
