package app.lote.sheet.row;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.StatedTerm;
import app.lote.model.sheet.TableTerms;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.Currencies;
import app.lote.sheet.value.DateText;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.Numeral;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the terms in the rows of one table of a supplier's list. */
final class TermCells {
    /** That of a row with neither a quantity nor a start. */
    static final long PLAIN_RANK = (1L << Integer.SIZE) + Integer.MAX_VALUE;

    private static final int VALUES_KEPT = 1_000;
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    private final Columns columns;
    private final TableTerms terms;
    private final List<ListTerm> stored;
    /** By column. A list repeats a few packs and rates, and reading one such as "CX C/24" is slow. */
    private final Map<Integer, Map<Cell, BigDecimal>> values = new HashMap<>();

    private final Map<Integer, @Nullable String> ownCurrencies = new HashMap<>();
    private final @Nullable String headerCurrency;

    /** @param fault what rejects the row; its terms then do not count */
    record Reading(List<StatedTerm> terms, @Nullable Problem fault) {}

    TermCells(Columns columns, TableTerms terms) {
        this.columns = columns;
        this.terms = terms;
        stored = terms.columns().keySet().stream().filter(ListTerm::isStored).toList();
        stored.forEach(
                term -> terms.of(term).forEach(column -> ownCurrencies.put(column, columns.currencyOver(column))));
        headerCurrency = columns.headerCurrency();
    }

    /** Why the row does not count today: a reason to skip it, or a date that cannot be read. Null if it counts. */
    @Nullable
    Problem whyNotValid(RowCells cells) {
        for (ListTerm term : List.of(ListTerm.VALID_FROM, ListTerm.VALID_TO)) {
            for (int column : terms.of(term)) {
                Cell cell = cells.filled().row().at(column);
                LocalDate date = dateIn(cell);
                if (date == null && !TermValues.isOpenDate(cell)) {
                    return unreadable(cells, column, "date");
                }
                long daysAhead =
                        date == null ? 0 : date.toEpochDay() - terms.findings().today();
                if (term == ListTerm.VALID_FROM ? daysAhead > 0 : daysAhead < 0) {
                    return cells.problem(
                            Problem.Kind.SKIPPED, column, Message.of("list.row." + term.key(), cell.value()));
                }
            }
        }
        return null;
    }

    /**
     * Of a code's rows that are valid, the one with the lowest rank counts: the smallest quantity, and then the latest
     * start. A quantity that cannot be read comes last.
     */
    long rank(RawRow row) {
        long quantity = 1;
        for (int column : terms.of(ListTerm.MIN_QTY)) {
            BigDecimal least = TermValues.leastQuantity(row.at(column));
            quantity = least == null
                    ? Integer.MAX_VALUE
                    : least.min(BigDecimal.valueOf(Integer.MAX_VALUE)).longValue();
        }
        long age = Integer.MAX_VALUE;
        for (int column : terms.of(ListTerm.VALID_FROM)) {
            LocalDate start = dateIn(row.at(column));
            age = start == null ? age : Math.max(0, terms.findings().today() - start.toEpochDay());
        }
        return (quantity << Integer.SIZE) + age;
    }

    Reading read(RowCells cells) {
        List<StatedTerm> stated = new ArrayList<>(stored.size());
        for (ListTerm term : stored) {
            if (term.isPrice()) {
                readPrice(term, cells, stated);
                continue;
            }
            BigDecimal all = null;
            for (int column : terms.of(term)) {
                Cell cell = cells.filled().row().at(column);
                BigDecimal own = valueOf(term, column, cell);
                if (own == null) {
                    return new Reading(List.of(), unreadable(cells, column, term.key()));
                }
                all = cell.isBlank() ? all : combined(term, all, own);
            }
            stated.add(new StatedTerm(term, all, null));
        }
        return new Reading(stated, null);
    }

    private @Nullable BigDecimal valueOf(ListTerm term, int column, Cell cell) {
        Map<Cell, BigDecimal> known = values.computeIfAbsent(column, any -> new HashMap<>());
        BigDecimal value = known.get(cell);
        if (value == null) {
            value = term == ListTerm.PACK
                    ? TermValues.pack(cell, columns.decimalOf(Field.PRICE))
                    : TermValues.percent(
                            term, cell, terms.findings().fractions().contains(column));
            if (value != null && known.size() < VALUES_KEPT) {
                known.put(cell, value);
            }
        }
        return value;
    }

    /** Taxes add up, and each discount comes off what the one before has left. */
    private static BigDecimal combined(ListTerm term, @Nullable BigDecimal earlier, BigDecimal next) {
        if (earlier == null) {
            return next;
        }
        BigDecimal sum = earlier.add(next);
        return term == ListTerm.DISCOUNT ? sum.subtract(earlier.multiply(next).divide(HUNDRED)) : sum;
    }

    /** Words such as "No MAP" state none. A number that cannot be read leaves the offer's as it is, with a warning. */
    private void readPrice(ListTerm term, RowCells cells, List<StatedTerm> stated) {
        RawRow row = cells.filled().row();
        int column = terms.of(term).isEmpty() ? -1 : terms.of(term).get(0);
        Cell cell = row.at(column);
        Numeral price = cell.isBlank() ? null : cell.numeral();
        if (price != null && price.value().signum() > 0) {
            stated.add(new StatedTerm(
                    term, price.readWith(columns.decimalOf(Field.PRICE)), currencyOf(price, column, cells)));
        } else if (price != null || (!cell.isBroken() && !Digits.anyIn(cell.text()))) {
            stated.add(new StatedTerm(term, null, null));
        } else {
            cells.warn(column, Message.of("sheet.cell.left-out", RowCells.faultAsNumber(cell), term.label()));
        }
    }

    /** Its own, or else whichever the row's cost is in. */
    private @Nullable String currencyOf(Numeral price, int column, RowCells cells) {
        Numeral cost = cells.at(Field.PRICE).numeral();
        return Stream.of(
                        price.currency(),
                        ownCurrencies.get(column),
                        Currencies.code(cells.at(Field.CURRENCY).value()),
                        cost == null ? null : cost.currency(),
                        headerCurrency)
                .filter(currency -> currency != null && Currencies.sharedSign(currency) == null)
                .findFirst()
                .orElse(null);
    }

    private @Nullable LocalDate dateIn(Cell cell) {
        return cell.isBlank()
                ? null
                : DateText.of(cell.value()).in(terms.findings().dates());
    }

    private static Problem unreadable(RowCells cells, int column, String what) {
        String text = CleanText.excerpt(cells.filled().row().at(column).value());
        return cells.problem(Problem.Kind.REJECTED, column, Message.of("supplier.row.bad-" + what, text));
    }
}
