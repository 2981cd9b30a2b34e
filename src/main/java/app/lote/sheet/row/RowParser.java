package app.lote.sheet.row;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.CurrencySign;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.SheetRow;
import app.lote.model.sheet.StatedTerm;
import app.lote.sheet.format.Cell;
import app.lote.sheet.value.Currencies;
import app.lote.sheet.value.NumberWords;
import app.lote.sheet.value.Numeral;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a row into a product with its warnings, or into the one reason why it is none. */
final class RowParser {
    private static final TermCells.Reading NO_TERMS = new TermCells.Reading(List.of(), null);

    private final Columns columns;
    private final NonProductRows nonProducts;
    private final ExtraColumns extra;
    private final PriceUse prices;
    private final @Nullable RowTiers tiers;
    private final @Nullable String headerCurrency;

    RowParser(Columns columns, PriceUse prices, @Nullable RowTiers tiers) {
        this.tiers = tiers;
        this.columns = columns;
        this.prices = prices;
        nonProducts = new NonProductRows(columns, prices);
        extra = new ExtraColumns(columns, false);
        headerCurrency = columns.headerCurrency();
    }

    /** The parser for a row's table: the one used last, if it is the same table. */
    static RowParser of(FilledRow row, PriceUse prices, @Nullable RowTiers tiers, @Nullable RowParser last) {
        return last != null && last.columns == row.columns() ? last : new RowParser(row.columns(), prices, tiers);
    }

    /** Goes through the rows that have a code and count, whatever their values are, and closes them. */
    static void forEachUsable(FilledRows rows, PriceUse prices, @Nullable RowTiers tiers, Consumer<RowCells> action) {
        try (rows) {
            RowParser parser = null;
            for (FilledRow row = rows.next(); row != null; row = rows.next()) {
                parser = of(row, prices, tiers, parser);
                RowCells cells = new RowCells(row);
                if (parser.whyUnusable(cells) == null) {
                    action.accept(cells);
                }
            }
        }
    }

    SheetRow parse(RowCells cells) {
        Problem unusable = whyUnusable(cells);
        return unusable != null ? SheetRow.withoutProduct(unusable) : parseValues(cells);
    }

    SheetRow parseValues(RowCells cells) {
        Cell priceCell = prices == PriceUse.IGNORED ? Cell.BLANK : cells.at(Field.PRICE);
        Numeral price = priceCell.isBlank() ? null : priceCell.numeral();
        Problem badPrice = null;
        if (price == null ? !priceCell.isBlankAsNumber() : price.value().signum() < 0) {
            if (price == null && NumberWords.isOnRequest(priceCell.value())) {
                cells.warnOfPriceOnRequest();
            } else {
                badPrice = cells.badPrice(price != null);
                price = null;
            }
        }
        if (badPrice != null && prices == PriceUse.SHEET) {
            return SheetRow.withoutProduct(badPrice);
        }
        TermCells.Reading terms =
                columns.terms() == null ? NO_TERMS : columns.terms().read(cells);
        if (terms.fault() != null) {
            return SheetRow.withoutProduct(terms.fault());
        }
        Product.Builder product = Product.builder(cells.code().value()).set(Field.NAME, cells.text(Field.NAME));
        CurrencySign sign =
                price == null ? null : setPrice(product, price, withoutFootnote(cells.text(Field.CURRENCY)));
        product.set(Field.STOCK, cells.stock())
                .set(Field.CATEGORY, cells.text(Field.CATEGORY))
                .set(Field.BARCODE, cells.barcode())
                .set(Field.BRAND, cells.text(Field.BRAND))
                .set(Field.DESCRIPTION, cells.text(Field.DESCRIPTION))
                .extra(extra.of(cells.filled()));
        return new SheetRow(
                columns.table().part(),
                cells.filled().row().number(),
                product.build(),
                cells.warnings(),
                badPrice,
                sign,
                price == null ? withoutCost(terms.terms()) : terms.terms());
    }

    /** Where a row's cost is blank the offer keeps its old one, which must keep its own pack, discount and tax. */
    private List<StatedTerm> withoutCost(List<StatedTerm> terms) {
        return terms.isEmpty() || prices != PriceUse.SHEET || columns.of(Field.PRICE) < 0
                ? terms
                : terms.stream().filter(stated -> !stated.term().changesCost()).toList();
    }

    /** Why the row is no product, has no code to save one under, or does not count; null if it does. */
    private @Nullable Problem whyUnusable(RowCells cells) {
        Problem why = nonProducts.reasonToSkip(cells.filled(), cells.code());
        why = why != null ? why : cells.withoutUsableSku();
        why = why != null || columns.terms() == null ? why : columns.terms().whyNotValid(cells);
        return why != null || tiers == null ? why : tiers.whyPassedOver(cells);
    }

    /** As in "PLN**". */
    private static @Nullable String withoutFootnote(@Nullable String currency) {
        return currency != null && currency.endsWith("*")
                ? currency.replace("*", "").strip()
                : currency;
    }

    /**
     * The currency is the first that the currency column, the price or the header names, unless a sign before it rules
     * that one out.
     *
     * @return the shared sign, if that is all there is
     */
    private @Nullable CurrencySign setPrice(Product.Builder product, Numeral price, @Nullable String stated) {
        product.set(Field.PRICE, price.readWith(columns.decimalOf(Field.PRICE)));
        if (stated == null && price.currency() == null && headerCurrency == null) {
            return null;
        }
        String inColumn = stated == null || Currencies.isCurrency(stated)
                ? Currencies.code(requireNonNullElse(stated, ""))
                : stated;
        CurrencySign sign = null;
        for (String currency : Arrays.asList(inColumn, price.currency(), headerCurrency)) {
            CurrencySign shared = currency == null ? null : Currencies.sharedSign(currency);
            if (shared == null
                    && currency != null
                    && (sign == null || sign.codes().contains(currency) || currency.equals(price.currency()))) {
                product.set(Field.CURRENCY, currency);
                return null;
            }
            sign = sign == null ? shared : sign;
        }
        return sign;
    }
}
