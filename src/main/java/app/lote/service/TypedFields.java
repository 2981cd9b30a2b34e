package app.lote.service;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.sheet.CurrencySign;
import app.lote.model.sheet.DecimalMark;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.Currencies;
import app.lote.sheet.value.NumberText;
import app.lote.sheet.value.Numeral;
import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads the values that the user typed for a product, by the rules for a sheet's cells.
 *
 * @param decimal how a number such as "1.250" is read; null refuses one
 * @param priceLabel what to call the price, which in a supplier's list is a cost
 */
record TypedFields(Product product, @Nullable DecimalMark decimal, Message priceLabel) {
    private static final int LONGEST = 32_000;

    static String sku(String typed) {
        String sku = clean(typed);
        if (sku.isEmpty()) {
            throw Failure.of(Reason.INVALID, "core.edit.no-sku");
        }
        return sku;
    }

    /** Returns the values as {@link ProductEdit} takes them. */
    Map<String, String> read(Map<String, String> typed) {
        Map<String, String> values = new LinkedHashMap<>();
        typed.forEach((name, text) -> {
            Field field = Keyed.find(Field.class, name).orElse(null);
            String value = clean(text);
            if (field == null) {
                values.put(extraColumn(name).name(), value);
            } else if (field == Field.SKU) {
                throw Failure.of(Reason.INVALID, "core.edit.sku-fixed");
            } else if (field.isNumber() && !value.isEmpty()) {
                readNumber(field, value, values);
            } else if (field != Field.CURRENCY || !value.isEmpty() || !values.containsKey(field.key())) {
                values.put(field.key(), field == Field.CURRENCY && !value.isEmpty() ? currency(value) : value);
            }
        });
        boolean priced = values.containsKey(Field.PRICE.key())
                ? !requireNonNull(values.get(Field.PRICE.key())).isEmpty()
                : product.price() != null;
        if (!priced && !values.getOrDefault(Field.CURRENCY.key(), "").isEmpty()) {
            throw Failure.of(Reason.INVALID, "core.edit.currency-alone");
        }
        return values;
    }

    /** A header that the product lacks needs its prefix, so that a misspelt field does not become a column. */
    private FieldKey extraColumn(String name) {
        FieldKey key = product.extra().containsKey(name) ? FieldKey.extra(name) : FieldKey.named(name);
        String header = key.header();
        if (header == null || header.isBlank()) {
            String fields = Field.ALL.stream().skip(1).map(field -> field.key()).collect(Collectors.joining(", "));
            throw Failure.of(Reason.INVALID, "core.edit.no-such-field", name, fields);
        }
        return key;
    }

    private void readNumber(Field field, String text, Map<String, String> values) {
        Numeral numeral = NumberText.parse(text);
        if (numeral == null || (field == Field.PRICE && numeral.value().signum() < 0)) {
            throw Failure.of(
                    Reason.INVALID, "core.edit.no-number", text, field == Field.PRICE ? priceLabel : field.label());
        }
        if (numeral.ambiguous() && decimal == null) {
            throw Failure.of(Reason.INVALID, "core.edit.ambiguous", text);
        }
        values.put(field.key(), (decimal == null ? numeral.value() : numeral.readWith(decimal)).toPlainString());
        if (field == Field.PRICE && numeral.currency() != null) {
            putCurrency(text, numeral.currency(), values);
        }
    }

    /** A sign that several currencies share names none: the product keeps its own, unless the sign rules that out. */
    private void putCurrency(String text, String written, Map<String, String> values) {
        CurrencySign sign = Currencies.sharedSign(written);
        if (sign == null) {
            values.put(Field.CURRENCY.key(), written);
        } else if (product.currency() != null && !sign.codes().contains(product.currency())) {
            throw Failure.of(Reason.INVALID, "core.edit.other-sign", text, product.currency());
        }
    }

    private static String currency(String text) {
        String code = Currencies.code(text);
        if (code == null || Currencies.sharedSign(code) != null) {
            throw Failure.of(Reason.INVALID, "core.edit.no-currency", text);
        }
        return code;
    }

    static String clean(String typed) {
        if (typed.length() > LONGEST) {
            throw Failure.of(Reason.INVALID, "core.edit.too-long", LONGEST);
        }
        return CleanText.of(typed);
    }
}
