package app.lote.ui.preview;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Table;
import app.lote.model.supplier.ListShape;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The user's corrections to the terms in one table of a supplier's list, and to the columns that add up to its stock. */
record TermEdits(Table shown) {
    /** The terms that the column feeds. */
    List<ListTerm> termsOf(int column) {
        return ListTerm.ALL.stream()
                .filter(term -> shown.columnsOf(term).contains(column))
                .toList();
    }

    /** Beside the term's other columns, if it can have several. */
    UnaryOperator<ReadOptions> feed(int column, ListTerm term) {
        List<Integer> columns = Stream.concat(
                        term.joins() ? shown.columnsOf(term).stream() : Stream.empty(), Stream.of(column))
                .distinct()
                .toList();
        return options ->
                unused(column, options).withColumn(term, choices(options.terms().choicesFor(term), columns));
    }

    UnaryOperator<ReadOptions> addToStock(int column) {
        List<Integer> columns = Stream.concat(shown.columnsOf(Field.STOCK).stream(), Stream.of(column))
                .toList();
        return options ->
                unused(column, options).withColumn(Field.STOCK, choices(options.choicesFor(Field.STOCK), columns));
    }

    /** Takes the column out of every term and out of a sum of stock, and then makes that correction. */
    UnaryOperator<ReadOptions> freeing(int column, UnaryOperator<ReadOptions> correction) {
        return options -> {
            ReadOptions freed = options;
            for (ListTerm term : termsOf(column)) {
                freed = freed.withColumn(
                        term, choices(options.terms().choicesFor(term), without(column, shown.columnsOf(term))));
            }
            List<Integer> stock = shown.columnsOf(Field.STOCK);
            freed = correction.apply(freed);
            boolean isNowTheStock = freed.pickFor(shown.map().headers())
                    .filter(pick -> pick.of(Field.STOCK) == column)
                    .isPresent();
            return stock.size() > 1 && stock.contains(column) && !isNowTheStock
                    ? freed.withColumn(Field.STOCK, choices(options.choicesFor(Field.STOCK), without(column, stock)))
                    : freed;
        };
    }

    private ReadOptions unused(int column, ReadOptions options) {
        return freeing(column, new ColumnEdits(shown.map()).keepAsExtra(column)).apply(options);
    }

    private List<String> choices(List<String> earlier, List<Integer> columns) {
        List<String> headers = shown.map().headers();
        String choice = columns.stream()
                .map(column -> column < headers.size()
                                && !headers.get(column).isEmpty()
                                && Collections.frequency(headers, headers.get(column)) == 1
                        ? headers.get(column)
                        : Layout.letter(column))
                .collect(Collectors.joining("+"));
        return ListShape.replacing(earlier, headers, choice);
    }

    private static List<Integer> without(int column, List<Integer> columns) {
        return columns.stream().filter(other -> other != column).toList();
    }
}
