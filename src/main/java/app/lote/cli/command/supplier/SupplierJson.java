package app.lote.cli.command.supplier;

import app.lote.model.origin.MailFilter;
import app.lote.model.origin.ServerLogin;
import app.lote.model.rate.Bank;
import app.lote.model.rate.FollowedRate;
import app.lote.model.sheet.ListTerm;
import app.lote.model.supplier.DiscountChain;
import app.lote.model.supplier.ListShape;
import app.lote.model.supplier.MarkupRule;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.RetailRules;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.model.supplier.SupplierRules;
import app.lote.service.supplier.RateSchedule;
import com.google.gson.annotations.SerializedName;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A supplier as {@code --json} prints it. A link shows only its host. */
record SupplierJson(
        String name,
        String catalog,
        SupplierRules.Match match,
        @Nullable String skuPattern,
        @SerializedName("new") SupplierRules.NewRows newRows,
        @Nullable BigDecimal markup,
        List<MarkupRule> markupRules,
        @Nullable BigDecimal ending,
        @Nullable String currency,
        Map<String, BigDecimal> exchange,
        List<RateJson> bankRates,
        BigDecimal freight,
        @Nullable String discount,
        @Nullable BigDecimal vat,
        RetailRules.PriceFrom priceFrom,
        @Nullable BigDecimal rrpOff,
        @Nullable BigDecimal minMargin,
        SupplierRules.StockOwner stock,
        @Nullable BigDecimal stockBuffer,
        @Nullable BigDecimal stockCap,
        SupplierRules.Missing missing,
        @Nullable BigDecimal maxChange,
        @Nullable String taxColumn,
        @Nullable String linkHost,
        @Nullable Integer every,
        @Nullable String publish,
        boolean active,
        List<ListJson> lists) {

    /** The rate is the official one of that day, plus the percentage. The bank's latest is of {@code lastHeard}. */
    record RateJson(
            String currency,
            Bank source,
            BigDecimal percent,
            String day,
            BigDecimal official,
            BigDecimal rate,
            String lastHeard) {}

    record ListJson(
            int number,
            List<String> headers,
            Map<String, String> columns,
            Map<String, BigDecimal> stockWords,
            List<String> newWords,
            boolean partial,
            @Nullable String linkHost,
            @Nullable Integer every,
            @Nullable ServerLogin server,
            @Nullable MailFilter mail) {
        static ListJson of(SupplierList list) {
            Origin origin = list.origin();
            Optional<ListShape> shape = list.shapes().stream().findFirst();
            return new ListJson(
                    list.number(),
                    list.headers(),
                    shape.map(ListShape::fed).orElse(Map.of()),
                    shape.map(last -> last.reading().terms().stockWords()).orElse(Map.of()),
                    shape.map(ListShape::wordsWaiting).orElse(List.of()),
                    list.partial(),
                    origin == null || origin instanceof Origin.Mailbox ? null : origin.host(),
                    origin == null ? null : origin.everyHours(),
                    origin instanceof Origin.FileServer files ? files.login() : null,
                    origin instanceof Origin.Mailbox mailbox ? mailbox.filter() : null);
        }
    }

    static SupplierJson of(Supplier supplier, RateSchedule rates) {
        SupplierRules rules = supplier.rules();
        PriceFormula formula = rules.formula();
        ListJson usual = ListJson.of(supplier.usualList());
        String defaultTax = supplier.options().reading().terms().choicesFor(ListTerm.TAX).stream()
                .filter(choice -> !choice.isBlank())
                .findFirst()
                .orElse(null);
        return new SupplierJson(
                supplier.name(),
                supplier.catalog().name(),
                rules.match(),
                rules.skuPattern(),
                rules.newRows(),
                formula.markup(),
                formula.markups(),
                formula.ending(),
                formula.currency(),
                formula.rates(),
                formula.followed().stream().map(rate -> jsonOf(rate, rates)).toList(),
                formula.freight(),
                discountOf(formula),
                formula.retail().vat(),
                formula.retail().priceFrom(),
                formula.retail().rrpOff(),
                formula.retail().minMargin(),
                rules.stock(),
                rules.limits().buffer(),
                rules.limits().cap(),
                rules.missing(),
                rules.maxChange(),
                usual.columns().getOrDefault(ListTerm.TAX.key(), defaultTax),
                usual.linkHost(),
                usual.every(),
                shopOf(supplier),
                supplier.isActive(),
                supplier.lists().stream().map(ListJson::of).toList());
    }

    private static RateJson jsonOf(FollowedRate rate, RateSchedule rates) {
        return new RateJson(
                rate.currency(),
                rate.rule().bank(),
                rate.rule().percent(),
                rate.daily().day().toString(),
                rate.daily().official(),
                rate.rate(),
                rates.lastHeard(rate).toString());
    }

    static @Nullable String discountOf(PriceFormula formula) {
        return formula.discounts().isEmpty()
                ? null
                : DiscountChain.spell(formula.discounts(), BigDecimal::toPlainString);
    }

    static @Nullable String shopOf(Supplier supplier) {
        Supplier.Destination shop = supplier.defaults().publishTo();
        return shop == null ? null : shop.name();
    }
}
