package app.lote.ui.kit.table;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.Value;
import app.lote.text.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Words a table's values. Where all its amounts are in one currency, they leave that out, and the table names it once. */
public final class Amounts<R> {
    private final Texts texts;
    private final List<Function<R, Move>> prices = new ArrayList<>();
    private final List<Function<R, Move>> costs = new ArrayList<>();
    private final StringProperty shared = new SimpleStringProperty();

    Amounts(Texts texts) {
        this.texts = texts;
    }

    /** Such as "Amounts in BRL"; null unless the rows share a currency. */
    public ObservableValue<String> note() {
        return shared.map(currency -> texts.get("ui.table.currency", currency));
    }

    /** Empty for none. */
    public String of(@Nullable Value value) {
        if (value instanceof Value.Price price) {
            return texts.money(price.amount(), shared.get() == null ? price.currency() : null);
        }
        if (value instanceof Value.Quantity quantity) {
            return texts.number(quantity.number());
        }
        return value instanceof Value.Text text ? text.text() : "";
    }

    /** Such as "9.90 → 11.50". */
    String of(Move move) {
        if (move.before() == null) {
            return of(move.after());
        }
        String before = move.before() instanceof Value.Price from
                        && move.after() instanceof Value.Price to
                        && from.isComparableWith(to)
                ? texts.price(from.amount())
                : of(move.before());
        return texts.get("report.from-to", before, of(move.after()));
    }

    void addPrices(Function<R, Move> column) {
        prices.add(column);
    }

    void addCosts(Function<R, Move> column) {
        costs.add(column);
    }

    /**
     * Returns whether the wording has changed. A cost that names no currency is in that of the prices, but a cost's currency
     * says nothing of a price that names none.
     */
    boolean follow(List<R> rows) {
        Set<String> ofPrices = currenciesIn(rows, prices);
        Set<String> all = new HashSet<>(ofPrices);
        all.addAll(currenciesIn(rows, costs));
        if (ofPrices.stream().anyMatch(currency -> !currency.isEmpty())) {
            all.remove("");
        }
        String before = shared.get();
        shared.set(all.size() == 1 && !all.contains("") ? all.iterator().next() : null);
        return !Objects.equals(before, shared.get());
    }

    /** The empty one stands for an amount that names none. */
    private Set<String> currenciesIn(List<R> rows, List<Function<R, Move>> columns) {
        return columns.stream()
                .flatMap(column -> rows.stream().map(column))
                .flatMap(move -> Stream.of(move.before(), move.after()))
                .flatMap(value -> value instanceof Value.Price price
                        ? Stream.of(requireNonNullElse(price.currency(), ""))
                        : Stream.empty())
                .collect(Collectors.toSet());
    }
}
