package app.lote.model.change;

import app.lote.model.catalog.PriceMove;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one field holds. A field that holds nothing has no value, which is null. An import compares every cell with one, and
 * a record's own {@code equals} is slow for most of that time, so the common kinds have theirs written out.
 */
public sealed interface Value {
    record Text(String text) implements Value {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Text same && text.equals(same.text);
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }
    }

    record Quantity(BigDecimal number) implements Value {
        public Quantity {
            number = number.stripTrailingZeros();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Quantity same && number.equals(same.number);
        }

        @Override
        public int hashCode() {
            return number.hashCode();
        }
    }

    /** Amount and currency are one value, so that no job can change one and leave the other. */
    record Price(BigDecimal amount, @Nullable String currency) implements Value {
        public Price {
            amount = amount.stripTrailingZeros();
        }

        public boolean isComparableWith(Price other) {
            return PriceMove.areComparable(currency, other.currency);
        }

        /** A price that names no currency is in whichever the other names. */
        public boolean isSameAs(@Nullable Value other) {
            return other instanceof Price price && amount.compareTo(price.amount) == 0 && isComparableWith(price);
        }

        /** A full cost has more decimals than anyone wants to read. */
        public Price toCents() {
            return new Price(amount.setScale(2, RoundingMode.HALF_UP), currency);
        }

        /** Such as "9.90 EUR". */
        public Message message() {
            BigDecimal shown = PriceMove.withCents(amount);
            return currency == null ? Message.of("core.text", shown) : Message.of("core.money", shown, currency);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Price same && amount.equals(same.amount) && Objects.equals(currency, same.currency);
        }

        @Override
        public int hashCode() {
            return Objects.hash(amount, currency);
        }
    }

    /** The product that an offer is for, by its number in the supplier's catalog, and those of its variants that share it. */
    record Tie(int product, List<Integer> variants) implements Value {
        public Tie(int product) {
            this(product, List.of());
        }

        /** All of them, the product first. None for any other value. */
        public static List<Integer> productsOf(@Nullable Value value) {
            if (!(value instanceof Tie tie)) {
                return List.of();
            }
            return tie.variants.isEmpty()
                    ? List.of(tie.product)
                    : Stream.concat(Stream.of(tie.product), tie.variants.stream())
                            .toList();
        }
    }

    /** The value of a field that is either on or has no value. */
    enum Flag implements Value {
        ON
    }
}
