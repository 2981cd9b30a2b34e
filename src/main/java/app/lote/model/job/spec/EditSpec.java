package app.lote.model.job.spec;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.change.ProductEdit;
import app.lote.model.sheet.RowMend;
import app.lote.model.sheet.RowPlace;
import app.lote.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Change products by hand, or rename their catalog.
 *
 * @param mendedRow the row of the parent import that this edit puts right
 * @param supplier whose list that row is of: it is then saved as an offer
 * @param bulk a change to many products, in place of a list of them
 * @param mend what later files are to take over from the mended row
 */
public record EditSpec(
        List<ProductEdit> products,
        @Nullable Rename rename,
        @Nullable RowPlace mendedRow,
        @Nullable SupplierRef supplier,
        @Nullable BulkEdit bulk,
        @Nullable RowMend mend)
        implements JobSpec {

    public record Rename(String from, String to) {}

    public EditSpec(
            List<ProductEdit> products,
            @Nullable Rename rename,
            @Nullable RowPlace mendedRow,
            @Nullable SupplierRef supplier) {
        this(products, rename, mendedRow, supplier, null, null);
    }

    public static EditSpec of(BulkEdit bulk) {
        return new EditSpec(List.of(), null, null, null, bulk, null);
    }

    public static EditSpec of(List<ProductEdit> products) {
        return new EditSpec(products, null, null, null);
    }

    @Override
    public JobKind kind() {
        return JobKind.EDIT;
    }

    @Override
    public boolean isDryRun() {
        return bulk != null && bulk.dryRun();
    }

    @Override
    public Message title() {
        if (bulk != null) {
            return bulk.title();
        }
        if (rename != null) {
            return Message.of("core.edit.rename", rename.from(), rename.to());
        }
        ProductEdit first = products.get(0);
        return switch (first.action()) {
            case CHANGE -> Message.of("core.edit.change", products.size(), first.sku());
            case MEND -> Message.of("core.edit.mend", first.sku());
            case DELETE -> Message.of("core.edit.delete", products.size(), first.sku());
        };
    }
}
