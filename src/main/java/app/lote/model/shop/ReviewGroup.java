package app.lote.model.shop;

import app.lote.support.Keyed;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of change that a review counts, in the order in which they deserve a look. Each row is in one of the last five. */
public enum ReviewGroup implements Keyed {
    HELD,
    BELOW_COST,
    /** A price that moves by {@link #LARGE_PERCENT} or more, or is a product's first. */
    LARGE_MOVE,
    FALL,
    RISE,
    SOLD_OUT,
    BACK_IN_STOCK,
    OTHER_STOCK;

    public static final int LARGE_PERCENT = 20;

    public static ReviewGroup firstOf(ReviewRow row) {
        return Stream.of(values())
                .filter(group -> group.contains(row))
                .findFirst()
                .orElseThrow();
    }

    public boolean isOdd() {
        return compareTo(LARGE_MOVE) <= 0;
    }

    public boolean contains(ReviewRow row) {
        return switch (this) {
            case HELD -> row.isHeld();
            case BELOW_COST -> row.isBelowCost();
            case LARGE_MOVE -> row.field() == ShopField.PRICE && isLarge(row.percent());
            case FALL, RISE, SOLD_OUT, BACK_IN_STOCK, OTHER_STOCK -> this == directionOf(row);
        };
    }

    private static boolean isLarge(@Nullable Double percent) {
        return percent == null || Math.abs(percent) >= LARGE_PERCENT;
    }

    private static ReviewGroup directionOf(ReviewRow row) {
        if (row.field() == ShopField.PRICE) {
            return row.isFall() ? FALL : RISE;
        }
        boolean inStock = ReviewRow.isInStock(row.after());
        return inStock == ReviewRow.isInStock(row.before()) ? OTHER_STOCK : inStock ? BACK_IN_STOCK : SOLD_OUT;
    }
}
