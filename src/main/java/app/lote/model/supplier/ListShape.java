package app.lote.model.supplier;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ReadOptions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How the latest of a list's files with these headers was read.
 *
 * @param list the number of that list
 * @param fed the header of each column that fed a field, or the tax, by the name that {@code --map} gives that
 * @param taxColumn the choice for the next such file; null for none, and empty where the user has since turned off the one that it had
 * @param fingerprint that of the file, by which the same file again is known to be no news
 */
public record ListShape(
        int list,
        List<String> headers,
        ReadOptions reading,
        Map<String, String> fed,
        @Nullable String taxColumn,
        @Nullable String fingerprint) {
    public static final String COST = "cost";
    public static final String TAX = "tax";

    /** Whether a choice names columns among these headers, and none by a letter. It may join several with + or |. */
    public static boolean names(List<String> headers, String choice) {
        Set<String> known = SupplierFit.keysOf(headers);
        return known.containsAll(SupplierFit.keysOf(List.of(choice)))
                || known.containsAll(SupplierFit.keysOf(List.of(choice.split("[+|]", -1))));
    }

    /** What {@code --map} calls a field in a supplier's list. */
    public static String nameOf(Field field) {
        return field == Field.PRICE ? COST : field.key();
    }
}
