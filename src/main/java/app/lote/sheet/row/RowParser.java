package app.lote.sheet.row;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.HeaderKey;
import app.lote.sheet.value.Currencies;
import app.lote.sheet.value.Numeral;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a row into a product with its warnings, or into the one reason why it is none. */
public final class RowParser {
    private final Columns columns;
    private final NonProducts nonProducts;
    private final ExtraColumns extra;
    private final PriceUse prices;
    private final @Nullable String headerCurrency;

    public RowParser(Layout layout, PriceUse prices) {
        this.prices = prices;
        columns = new Columns(layout);
        nonProducts = new NonProducts(layout, columns, prices);
        extra = new ExtraColumns(layout, columns.first());
        headerCurrency = HeaderKey.currency(requireNonNullElse(layout.headerOf(Field.PRICE), ""));
    }

    SheetRow parse(RawRow row) {
        return parse(new RowCells(row, columns));
    }

    public SheetRow parse(RowCells cells) {
        RawRow row = cells.row();
        Problem unusable = nonProducts.reasonToSkip(row);
        if (unusable == null) {
            unusable = cells.withoutUsableSku();
        }
        if (unusable != null) {
            return new SheetRow(row.number(), null, List.of(unusable), null);
        }

        Cell priceCell = prices == PriceUse.IGNORED ? Cell.BLANK : cells.at(Field.PRICE);
        Numeral price = priceCell.isBlankAsNumber() ? null : priceCell.numeral();
        Problem badPrice = null;
        if (!priceCell.isBlankAsNumber() && (price == null || price.value().signum() < 0)) {
            badPrice = cells.badPrice(price != null);
            price = null;
            if (prices == PriceUse.SHEET) {
                return new SheetRow(row.number(), null, List.of(badPrice), null);
            }
        }
        Product product = Product.builder(cells.at(Field.SKU).value())
                .set(Field.NAME, cells.text(Field.NAME))
                .set(Field.PRICE, price == null ? null : price.readWith(columns.decimalOf(Field.PRICE)))
                .set(Field.CURRENCY, price == null ? null : currency(cells.text(Field.CURRENCY), price))
                .set(Field.STOCK, cells.stock())
                .set(Field.CATEGORY, cells.text(Field.CATEGORY))
                .set(Field.BARCODE, cells.barcode())
                .set(Field.BRAND, cells.text(Field.BRAND))
                .set(Field.DESCRIPTION, cells.text(Field.DESCRIPTION))
                .extra(extra.of(row))
                .build();
        return new SheetRow(row.number(), product, cells.warnings(), badPrice);
    }

    private @Nullable String currency(@Nullable String stated, Numeral price) {
        String code = stated == null ? null : Currencies.code(stated);
        if (code != null) {
            return code;
        }
        // A bare $ in the currency column says less than a code beside the price.
        if (stated != null && !Currencies.isCurrency(stated)) {
            return stated;
        }
        return price.currency() != null ? price.currency() : headerCurrency;
    }
}
