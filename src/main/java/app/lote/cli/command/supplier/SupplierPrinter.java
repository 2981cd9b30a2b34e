package app.lote.cli.command.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.cli.command.option.OriginOptions;
import app.lote.cli.command.option.SupplierOptions;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.rate.FollowedRate;
import app.lote.model.run.Callbacks;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.TypedChoices;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.RetailRules;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.model.supplier.SupplierRules;
import app.lote.service.Lote;
import app.lote.service.json.PublicJson;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Suppliers, for a person or as JSON. A link shows only its host. */
final class SupplierPrinter {
    private final Lote lote;
    private final Terminal terminal;
    private final boolean json;

    SupplierPrinter(Lote lote, Terminal terminal, boolean json) {
        this.lote = lote;
        this.terminal = terminal;
        this.json = json;
    }

    void list(List<Supplier> suppliers) {
        try (TextTable table = TextTable.headed(terminal, "supplier.table")) {
            for (Supplier supplier : suppliers) {
                if (json) {
                    full(supplier);
                } else {
                    SupplierRules rules = supplier.rules();
                    table.add(
                            supplier.isActive() ? supplier.name() : Message.of("supplier.paused", supplier.name()),
                            supplier.catalog().name(),
                            rules.match().key(),
                            plain(rules.formula().markup()),
                            rules.stock().key(),
                            Optional.ofNullable(supplier.usualList().origin())
                                    .map(Origin::host)
                                    .orElse(null));
                }
            }
        }
    }

    void full(Supplier supplier) {
        if (json) {
            terminal.print(PublicJson.of(SupplierJson.of(supplier, lote.rates())));
        } else {
            asOptions(supplier);
        }
    }

    /** As it is typed, and what that comes to. */
    private Message inWords(FollowedRate rate) {
        Message line = Message.of("rate.option", rate.currency(), rate.rule().asTyped(), rate.inWords());
        LocalDate heard = lote.rates().lastHeard(rate);
        return heard.equals(rate.daily().day()) ? line : Message.of("rate.last-heard", line, heard);
    }

    private void asOptions(Supplier supplier) {
        SupplierRules rules = supplier.rules();
        terminal.print(Message.of("supplier.heading", supplier.name()));
        try (TextTable table = TextTable.indented(terminal)) {
            BiConsumer<String, @Nullable Object> line = (option, value) -> {
                if (value != null) {
                    table.add("--" + option, value);
                }
            };
            line.accept("catalog", supplier.catalog().name());
            line.accept("match", rules.match().key());
            line.accept("sku-pattern", rules.skuPattern());
            line.accept("new", rules.newRows().key());
            addFormula(
                    rules.formula(),
                    lote.shops().taxWarning(supplier.catalog().name()).orElse(null),
                    line);
            line.accept("stock", rules.stock().key());
            line.accept("stock-buffer", plain(rules.limits().buffer()));
            line.accept("stock-cap", plain(rules.limits().cap()));
            line.accept("missing", rules.missing().key());
            line.accept("max-change", plain(rules.maxChange()));
            line.accept("active", supplier.isActive() ? null : "off");
            addReading(supplier.options().reading(), line);

            line.accept(
                    "source",
                    supplier.options().pricing().source() == null
                            ? null
                            : supplier.options().pricing().label());
            line.accept("publish", SupplierJson.shopOf(supplier));
            Callbacks callbacks = supplier.options().callbacks();
            line.accept("on-success", shown(callbacks.onSuccess()));
            line.accept("on-failure", shown(callbacks.onFailure()));
        }
        supplier.lists().forEach(this::printList);
    }

    private void addFormula(
            PriceFormula formula, @Nullable Message taxWarning, BiConsumer<String, @Nullable Object> line) {
        RetailRules retail = formula.retail();
        formula.markups().forEach(rule -> line.accept("markup-rule", SupplierOptions.asTyped(rule)));
        line.accept("markup", formula.setsPrices() ? plain(formula.markup()) : Message.of("supplier.no-markup"));
        line.accept("ending", warned(formula.ending(), taxWarning));
        line.accept("currency", formula.currency());
        formula.exchange().forEach((code, rate) -> line.accept("exchange", code + "=" + plain(rate)));
        formula.followed().forEach(rate -> line.accept("exchange", inWords(rate)));
        line.accept("freight", formula.freight().signum() == 0 ? null : plain(formula.freight()));
        line.accept("discount", SupplierJson.discountOf(formula));
        line.accept("vat", warned(retail.vat(), taxWarning));
        line.accept(
                "price-from",
                retail.priceFrom() == RetailRules.PriceFrom.COST
                        ? null
                        : retail.priceFrom().key());
        line.accept("rrp-off", plain(retail.rrpOff()));
        line.accept("min-margin", plain(retail.minMargin()));
    }

    private static @Nullable Object warned(@Nullable BigDecimal value, @Nullable Message warning) {
        return value == null || warning == null
                ? plain(value)
                : Message.of("shop.with-warning", requireNonNull(plain(value)), warning);
    }

    private void printList(SupplierList list) {
        SupplierJson.ListJson shown = SupplierJson.ListJson.of(list);
        terminal.print(Message.of(list.partial() ? "supplier.list.partial" : "supplier.list.complete", list.number()));
        try (TextTable table = TextTable.indented(terminal)) {
            shown.columns().forEach((name, header) -> table.add("--map", name + "=" + header));
            shown.stockWords().forEach((word, count) -> table.add("--stock-word", word + "=" + count));
            shown.newWords().forEach(word -> table.add("--stock-word", Message.of("list.word-waiting", word)));
            Optional.ofNullable(list.origin())
                    .map(OriginOptions::asTyped)
                    .ifPresent(options -> options.forEach(table::add));
        }
    }

    private static void addReading(ReadOptions reading, BiConsumer<String, @Nullable Object> line) {
        reading.tabs().names().forEach(sheet -> line.accept("sheet", sheet));
        line.accept("all-sheets", reading.tabs().all() ? "" : null);
        line.accept("header-row", reading.notation().headerRow());
        line.accept("encoding", reading.notation().encoding());
        line.accept(
                "separator",
                Objects.equals(reading.notation().separator(), '\t')
                        ? "tab"
                        : reading.notation().separator());
        line.accept(
                "decimal",
                reading.notation().decimal() == null
                        ? null
                        : reading.notation().decimal().key());
        line.accept(
                "repeats", reading.repeats() == null ? null : reading.repeats().key());
        reading.ignore().forEach(column -> line.accept("ignore", column));
        reading.map()
                .forEach((field, columns) -> columns.forEach(
                        column -> line.accept("map", TypedChoices.nameInList(field) + "=" + column.strip())));
        reading.terms()
                .columns()
                .forEach((term, columns) ->
                        columns.forEach(column -> line.accept("map", term.key() + "=" + column.strip())));
        reading.terms().stockWords().forEach((word, count) -> line.accept("stock-word", word + "=" + count));
        line.accept(
                "date-order",
                reading.terms().dates() == null ? null : reading.terms().dates().key());
    }

    private static @Nullable String shown(@Nullable String destination) {
        return destination == null ? null : Callbacks.shown(destination);
    }

    private static @Nullable String plain(@Nullable BigDecimal number) {
        return number == null ? null : number.toPlainString();
    }
}
