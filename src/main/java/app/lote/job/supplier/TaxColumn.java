package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.Value;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.sheet.Table;
import app.lote.model.supplier.OfferTerm;
import app.lote.sheet.column.ColumnFinder;
import app.lote.sheet.row.ExtraColumns;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.NumberText;
import app.lote.sheet.value.Numeral;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The column of a supplier's list with the percentage that is added to each cost. It is read as an extra column. */
final class TaxColumn {
    private static final BigDecimal MOST_PERCENT = BigDecimal.valueOf(1_000);

    /** Its name among a row's extra columns, in each of the file's tables. */
    private final Set<String> names;

    TaxColumn(@Nullable String choice, Layout layout) {
        names = namesIn(layout, choice);
    }

    /** Fails if a table lacks the chosen column: its costs would be taken as free of tax. */
    private static Set<String> namesIn(Layout layout, @Nullable String choice) {
        Set<String> names = new LinkedHashSet<>();
        for (Table table : choice == null ? List.<Table>of() : layout.tables()) {
            List<String> headers = table.map().headers();
            int column = new ColumnFinder(headers, headers.size()).find(requireNonNull(choice));
            if (column < 0
                    || column >= headers.size()
                    || table.map().columns().containsValue(column)
                    || table.map().ignored().contains(column)) {
                throw Failure.of(Reason.NEEDS_DECISION, "supplier.no-tax-column", choice, String.join(", ", headers));
            }
            names.add(ExtraColumns.nameOf(headers.get(column), column));
        }
        return names;
    }

    /** Moves the tax from the extra columns to its own field. Returns the problem if it is no percentage. */
    @Nullable
    Problem read(RowPlace place, Product listed, Map<FieldKey, @Nullable Value> proposed) {
        for (String name : names) {
            String text = listed.extra().get(name);
            if (text == null) {
                continue;
            }
            // No tax is thousands of percent, so "6.500" is six and a half.
            Numeral percent = NumberText.parse(
                    text.equals("-") ? "0" : text.replace("%", "").strip());
            if (percent == null
                    || percent.value().signum() < 0
                    || percent.value().compareTo(MOST_PERCENT) > 0) {
                return new Problem(
                        place.part(),
                        place.row(),
                        Problem.Kind.REJECTED,
                        listed.sku(),
                        name,
                        CleanText.excerpt(text),
                        Message.of("supplier.row.bad-tax", CleanText.excerpt(text)));
            }
            proposed.remove(FieldKey.extra(name));
            proposed.put(OfferTerm.TAX.field(), new Value.Quantity(percent.value()));
        }
        return null;
    }

    /** That of the first table; null for none. */
    @Nullable
    String header() {
        return names.isEmpty() ? null : names.iterator().next();
    }

    static void requireIn(Layout layout, @Nullable String choice) {
        namesIn(layout, choice);
    }
}
