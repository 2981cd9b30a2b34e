package app.lote.model.supplier;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the lists that a supplier sends, such as its prices, its stock or a promotion.
 *
 * @param number from 1, among the supplier's lists
 * @param partial whether its files hold only some of the offers, and so withdraw none
 * @param shapes one for each set of headers that its files have had, latest first
 */
public record SupplierList(
        int number, boolean partial, @Nullable Origin origin, List<ListShape> shapes) {
    public static SupplierList numbered(int number) {
        return new SupplierList(number, false, null, List.of());
    }

    /** Those of its latest file; none until one has come. */
    public List<String> headers() {
        return shapes.isEmpty() ? List.of() : shapes.get(0).headers();
    }
}
