package app.lote.model.supplier;

import app.lote.model.importing.ListSource;
import org.jspecify.annotations.Nullable;

/** What the user has said about whose list a file is, and about that list. */
public record SupplierChoice(@Nullable Supplier supplier, boolean stated, ListSource.Answers answers) {
    /** If its headers fit a supplier, the watched folder and the API import it so, and any other door refuses it. */
    public static final SupplierChoice UNSTATED = new SupplierChoice(null, false, ListSource.Answers.NONE);
    /** It holds selling prices, whatever its headers are. */
    public static final SupplierChoice NONE = new SupplierChoice(null, true, ListSource.Answers.NONE);

    public static SupplierChoice of(Supplier supplier) {
        return new SupplierChoice(supplier, true, ListSource.Answers.NONE);
    }
}
