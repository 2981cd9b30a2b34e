package app.lote.ui.rules;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.TermChoices;
import app.lote.model.supplier.DiscountChain;
import app.lote.model.supplier.ListShape;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.RetailRules;
import app.lote.model.supplier.StockLimits;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.model.supplier.SupplierRules;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.UserText;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** A supplier's rules in a line. */
public record SupplierWording(Supplier supplier, Texts texts) {
    private static final int DAY_HOURS = 24;
    private static final int MOST_HEADERS = 5;

    /** Such as "Matched by barcode · cost + 80%, prices end in 0.90 · your own stock". */
    public String rules() {
        SupplierRules rules = supplier.rules();
        PriceFormula formula = rules.formula();
        StringJoiner parts = new StringJoiner(" · ")
                .add(texts.get("supplierui.summary.match." + rules.match().key()))
                .add(pricing(formula));
        for (ListTerm term : ListTerm.ALL.stream().filter(ListTerm::changesCost).toList()) {
            columnsOf(term)
                    .forEach(column -> parts.add(
                            texts.get("list.ui.summary", texts.get(term.label()).toLowerCase(texts.locale()), column)));
        }
        if (!formula.discounts().isEmpty()) {
            parts.add(
                    texts.get("supplierui.summary.discount", DiscountChain.spell(formula.discounts(), texts::number)));
        }
        if (formula.freight().signum() > 0) {
            parts.add(texts.get("supplierui.summary.freight", texts.price(formula.freight())));
        }
        formula.exchange()
                .forEach((code, rate) -> parts.add(texts.get("supplierui.rate.of", code) + " " + texts.price(rate)));
        formula.followed().forEach(rate -> parts.add(texts.get(rate.inWords())));
        if (rules.missing() == SupplierRules.Missing.KEEP) {
            parts.add(texts.get("supplierui.summary.keeps"));
        }
        return parts.add(stock(rules)).toString();
    }

    private String stock(SupplierRules rules) {
        StringJoiner parts = new StringJoiner(", ")
                .add(texts.get("supplierui.summary.stock." + rules.stock().key()));
        StockLimits limits = rules.stock() == SupplierRules.StockOwner.OWN ? StockLimits.NONE : rules.limits();
        Optional.ofNullable(limits.buffer())
                .ifPresent(count -> parts.add(texts.get("supplierui.summary.buffer", count)));
        Optional.ofNullable(limits.cap()).ifPresent(count -> parts.add(texts.get("supplierui.summary.cap", count)));
        return parts.toString();
    }

    /** As the supplier's next files will be read. */
    private List<String> columnsOf(ListTerm term) {
        List<ReadOptions> readings = supplier.lists().stream()
                .flatMap(list -> list.shapes().stream().limit(1))
                .map(ListShape::reading)
                .toList();
        return (readings.isEmpty() ? List.of(supplier.options().reading()) : readings)
                .stream()
                        .flatMap(reading -> reading.terms().choicesFor(term).stream())
                        .filter(column -> !column.isBlank() && !column.equals(TermChoices.SAME))
                        .distinct()
                        .toList();
    }

    /** A line for each list and for its shop, as far as there is anything to say of them. */
    public String lists() {
        StringJoiner lines = new StringJoiner("\n");
        for (SupplierList list : supplier.lists()) {
            StringJoiner parts = new StringJoiner(" · ");
            Origin origin = list.origin();
            if (supplier.lists().size() > 1) {
                parts.add(nameOf(list));
            }
            if (list.partial()) {
                parts.add(texts.get("supplierui.summary.partial"));
            }
            if (origin != null) {
                parts.add(texts.get("supplierui.summary.link", origin.host()))
                        .add(schedule(requireNonNullElse(origin.everyHours(), 0)));
            }
            if (parts.length() > 0) {
                lines.add(parts.toString());
            }
        }
        Supplier.Destination shop = supplier.defaults().publishTo();
        if (shop != null) {
            lines.add(texts.get("supplierui.summary.publish", shop.name()));
        }
        return lines.toString();
    }

    /** A list is known by its headers. */
    String nameOf(SupplierList list) {
        List<String> headers =
                list.headers().stream().filter(header -> !header.isBlank()).toList();
        String first = UserText.oneLine(String.join(", ", headers.subList(0, Math.min(headers.size(), MOST_HEADERS))));
        return headers.isEmpty()
                ? texts.get("supplierui.list.no-file", list.number())
                : texts.get(
                        "supplierui.list.named", list.number(), headers.size() > MOST_HEADERS ? first + ", …" : first);
    }

    String schedule(int hours) {
        return hours > 0 && hours % DAY_HOURS == 0
                ? texts.get("supplierui.every.days", hours / DAY_HOURS)
                : texts.get("supplierui.every.hours", hours);
    }

    private String pricing(PriceFormula formula) {
        if (!formula.setsPrices()) {
            return texts.get("supplierui.summary.no-markup");
        }
        RetailRules retail = formula.retail();
        StringJoiner parts = new StringJoiner(", ");
        boolean suggested = retail.priceFrom() == RetailRules.PriceFrom.RRP;
        if (suggested) {
            parts.add(
                    retail.rrpOff() == null
                            ? texts.get("supplierui.summary.rrp")
                            : texts.get("supplierui.summary.rrp-off", retail.rrpOff()));
        }
        if (formula.markup() != null) {
            parts.add(texts.get(
                    suggested ? "supplierui.summary.else-markup" : "supplierui.summary.markup", formula.markup()));
        }
        if (!formula.markups().isEmpty()) {
            parts.add(texts.get("supplierui.summary.markups", formula.markups().size()));
        }
        if (retail.vat() != null) {
            parts.add(texts.get("supplierui.summary.vat", retail.vat()));
        }
        if (retail.minMargin() != null) {
            parts.add(texts.get("supplierui.summary.min-margin", retail.minMargin()));
        }
        if (formula.ending() != null) {
            parts.add(texts.get("supplierui.summary.ending", texts.price(formula.ending())));
        }
        return parts.toString();
    }
}
