package app.lote.model.importing;

import app.lote.model.catalog.CatalogName;
import app.lote.model.run.Callbacks;
import app.lote.model.run.RetryPolicy;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.source.Pricing;

/** All that the user chose for an import. It is frozen when the import is accepted. */
public record ImportOptions(
        String catalog,
        ReadOptions reading,
        Pricing pricing,
        SaveOptions saving,
        RetryPolicy policy,
        Callbacks callbacks) {

    public ImportOptions {
        catalog = pricing.demo() ? CatalogName.DEMO : CatalogName.of(catalog);
    }

    public static ImportOptions into(String catalog) {
        return new ImportOptions(
                catalog,
                ReadOptions.AUTOMATIC,
                Pricing.SHEET,
                SaveOptions.DEFAULT,
                RetryPolicy.DEFAULT,
                Callbacks.NONE);
    }

    public ImportOptions inCatalog(String other) {
        return new ImportOptions(other, reading, pricing, saving, policy, callbacks);
    }

    public ImportOptions with(ReadOptions other) {
        return new ImportOptions(catalog, other, pricing, saving, policy, callbacks);
    }

    public ImportOptions with(Pricing other) {
        return new ImportOptions(catalog, reading, other, saving, policy, callbacks);
    }

    public ImportOptions with(SaveOptions other) {
        return new ImportOptions(catalog, reading, pricing, other, policy, callbacks);
    }

    public ImportOptions with(RetryPolicy other) {
        return new ImportOptions(catalog, reading, pricing, saving, other, callbacks);
    }

    public ImportOptions with(Callbacks other) {
        return new ImportOptions(catalog, reading, pricing, saving, policy, other);
    }
}
