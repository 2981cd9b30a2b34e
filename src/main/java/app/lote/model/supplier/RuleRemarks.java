package app.lote.model.supplier;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.ProductMatcher;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is odd about a supplier's rules. None of it is refused, since a later list or product may make it right. */
public final class RuleRemarks {
    private RuleRemarks() {}

    /**
     * {@code all} are the saved suppliers, among which this one need not be.
     *
     * @param values all that the catalog's products have in a field. It is asked only if a markup rule names that field
     */
    public static List<Message> on(Supplier supplier, List<Supplier> all, Function<Field, List<String>> values) {
        SupplierRules rules = supplier.rules();
        PriceFormula formula = rules.formula();
        List<Message> remarks = new ArrayList<>();
        remarks.addAll(unknown(formula.markups().stream().map(MarkupRule::category), Field.CATEGORY, values));
        remarks.addAll(unknown(formula.markups().stream().map(MarkupRule::brand), Field.BRAND, values));
        if (formula.retail().rrpOff() != null && formula.retail().priceFrom() != RetailRules.PriceFrom.RRP) {
            remarks.add(Message.of("supplier.remark.rrp-off"));
        }
        if (rules.stock() == SupplierRules.StockOwner.OWN && !rules.limits().equals(StockLimits.NONE)) {
            remarks.add(Message.of("supplier.remark.limits"));
        }
        all.stream()
                .filter(other -> other.id() != supplier.id()
                        && other.catalog().name().equals(supplier.catalog().name()))
                .filter(other -> formula.setsPrices() && other.rules().formula().setsPrices())
                .filter(other -> vatOf(other).compareTo(vatOf(supplier)) != 0)
                .findFirst()
                .ifPresent(other ->
                        remarks.add(Message.of("supplier.remark.vat", vatOf(supplier), other.name(), vatOf(other))));
        return remarks;
    }

    private static List<Message> unknown(
            Stream<@Nullable String> named, Field field, Function<Field, List<String>> values) {
        List<String> wanted = named.filter(Objects::nonNull).distinct().toList();
        Set<String> known = wanted.isEmpty()
                ? Set.of()
                : values.apply(field).stream().map(ProductMatcher::plain).collect(Collectors.toSet());
        return wanted.stream()
                .filter(name -> !known.contains(ProductMatcher.plain(name)))
                .map(name -> Message.of("supplier.remark.no-" + field.key(), name))
                .toList();
    }

    private static BigDecimal vatOf(Supplier supplier) {
        BigDecimal vat = supplier.rules().formula().retail().vat();
        return vat == null ? BigDecimal.ZERO : vat;
    }
}
