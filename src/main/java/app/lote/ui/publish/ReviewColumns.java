package app.lote.ui.publish;

import app.lote.model.change.Value;
import app.lote.model.shop.ReviewGroup;
import app.lote.model.shop.ReviewRow;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.ShopWording;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.held.HeldWording;
import app.lote.ui.kit.table.DataTable;
import app.lote.ui.kit.table.Move;
import app.lote.ui.kit.table.TickColumn;
import org.jspecify.annotations.Nullable;

/** The columns of what a publish would send. */
record ReviewColumns(Texts texts, ShopReviewViewModel model) {
    void addTo(DataTable<ReviewRow> table) {
        new TickColumn<>(
                        table,
                        model.ticked,
                        ShopReviewViewModel::keyOf,
                        row -> row.product().sku() + " " + texts.get(row.field().label()))
                .add("publishing.tick-shown", row -> model.filter.get().ticksInBulk(row));
        table.code(row -> row.product().sku());
        table.text("ui.column.product", row -> row.product().name()).wrapping().optional();
        table.text("product.column.supplier", row -> row.product().supplier())
                .minor()
                .optional();
        table.cost("ui.column.cost", ReviewColumns::costOf).optional();
        table.value("publishing.column.before", row -> shown(row.before()));
        table.value("ui.column.new", row -> shown(row.after()));
        table.percent(
                "ui.column.change",
                row -> row.field() == ShopField.PRICE ? new Move(row.before(), row.after()).percent() : null);
        table.margin("ui.report.column.margin", ReviewRow::margin);
        table.text("publishing.column.reason", this::reasonOf)
                .wrapping()
                .styled("reason")
                .optional();
    }

    /** Prices and stocks share their columns, so a stock says what it is. */
    private Value shown(@Nullable Value value) {
        if (value instanceof Value.Price) {
            return value;
        }
        return new Value.Text(
                value instanceof Value.Quantity stock
                        ? texts.get("publishing.stock", stock.number())
                        : texts.get(ShopWording.of(value)));
    }

    private static Value.@Nullable Price costOf(ReviewRow row) {
        Value.Price full = row.product().offers().cost();
        return full == null ? null : full.toCents();
    }

    private String reasonOf(ReviewRow row) {
        Message held = row.whyHeld();
        if (held != null) {
            String why = new HeldWording(texts).briefly(held);
            return row.isBelowCost() ? texts.get("publishing.also-below-cost", why) : why;
        }
        ReviewGroup group = ReviewGroup.firstOf(row);
        return group.isOdd() ? texts.get("publishing.reason." + group.key()) : "";
    }
}
