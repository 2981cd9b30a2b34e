package app.lote.model.supplier;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Job;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The saved way from a supplier's list to the shop's products.
 *
 * @param id that of the hidden catalog which holds its offers; 0 until it is saved
 * @param catalog the one whose products it supplies
 * @param options how its list is read, priced and retried, and who hears of it. Their catalog is not used
 */
public record Supplier(
        int id, String name, Job.Catalog catalog, SupplierRules rules, ImportOptions options, LinkPlan link) {

    /** A new supplier, with the defaults. */
    public static Supplier named(String name, String catalog) {
        ImportOptions options = ImportOptions.into(catalog);
        return new Supplier(
                0,
                name,
                new Job.Catalog(0, options.catalog()),
                SupplierRules.DEFAULT,
                options.with(SaveOptions.DEFAULT.withLimit(BigDecimal.valueOf(50))),
                LinkPlan.NONE);
    }

    /** In percent: a price that would move further, or to zero, is held. */
    public @Nullable BigDecimal maxChange() {
        return options.saving().maxChange();
    }

    public SupplierRef ref() {
        return new SupplierRef(id, name);
    }

    public Supplier with(SupplierRules other) {
        return new Supplier(id, name, catalog, other, options, link);
    }

    public Supplier with(ImportOptions other) {
        return new Supplier(id, name, catalog, rules, other, link);
    }

    public Supplier with(LinkPlan other) {
        return new Supplier(id, name, catalog, rules, options, other);
    }
}
