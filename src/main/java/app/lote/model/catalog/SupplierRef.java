package app.lote.model.catalog;

/** Which supplier a job is about. The name stays to be shown after the supplier is removed. */
public record SupplierRef(int id, String name) {

    /** The name of the hidden catalog that holds its offers. It starts with a character that no user's catalog may have. */
    public String offersCatalog() {
        return "\u001f" + id;
    }
}
