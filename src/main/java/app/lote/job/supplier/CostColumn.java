package app.lote.job.supplier;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.ProductMatcher;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.Table;
import app.lote.sheet.Sheets;
import app.lote.sheet.layout.Spellings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the cost in a supplier's list: its cost column or, where it has none, whatever would be taken as its price. */
final class CostColumn {
    private static final Pattern PLAINLY_COST =
            Pattern.compile("(?s).*\\b(costs?|custos?|costos?|coste|costi|cout)\\b.*");

    private CostColumn() {}

    /**
     * The options with the cost column as the price, unless the user has chosen one, now or for these headers before. If
     * several could be the cost, and one of them is not plainly so, the choice is left open.
     *
     * @param ask what to do with the headers of the columns between which the user must choose
     */
    static ReadOptions chosenIn(
            Path file, ReadOptions options, PriceUse prices, SheetAnswers.Memory memory, Consumer<List<String>> ask) {
        if (prices == PriceUse.IGNORED || options.map().containsKey(Field.PRICE)) {
            return options;
        }
        List<String> choices = new ArrayList<>();
        for (Table table :
                Sheets.preview(file, options, prices, memory).layout().tables()) {
            ColumnMap map = table.map();
            boolean answered = Stream.concat(
                            options.pickFor(map.headers()).stream(),
                            memory.recall(map.headers()).map(answers -> answers.mapFor(map.headers())).stream())
                    .anyMatch(earlier -> earlier.of(Field.PRICE) != ColumnMap.UNDECIDED);
            if (answered) {
                return options;
            }
            List<String> costs =
                    map.headers().stream().filter(CostColumn::mayBeCost).toList();
            List<String> plain =
                    costs.stream().filter(CostColumn::isPlainlyCost).toList();
            String price = map.headerOf(Field.PRICE);
            boolean onlyOne = costs.size() == 1
                    && !Spellings.Word.OFFER.isIn(costs.get(0))
                    && (price == null || costs.contains(price));
            if (plain.size() == 1 || onlyOne) {
                choices.add(plain.size() == 1 ? plain.get(0) : costs.get(0));
            } else if (!costs.isEmpty()) {
                ask.accept(Stream.concat(costs.stream(), Stream.ofNullable(price))
                        .distinct()
                        .toList());
            }
        }
        return options.withColumn(Field.PRICE, choices.stream().distinct().toList());
    }

    private static boolean mayBeCost(String header) {
        return Spellings.Word.COST.isIn(header)
                && !Spellings.namesPercentage(header)
                && Stream.of(Spellings.Word.NO_MONEY, Spellings.Word.LIMIT, Spellings.Word.CODE)
                        .noneMatch(word -> word.isIn(header));
    }

    /** Not so "Shipping cost" or "Custo anterior". */
    private static boolean isPlainlyCost(String header) {
        return !Spellings.Word.OFFER.isIn(header)
                && (Spellings.Word.PRICE.isIn(header)
                        || PLAINLY_COST
                                .matcher(ProductMatcher.plain(header).replace('_', ' '))
                                .matches());
    }
}
