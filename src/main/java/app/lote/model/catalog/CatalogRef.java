package app.lote.model.catalog;

/**
 * A catalog by its lasting number, with its present name.
 *
 * @param id 0 for a dry run in a catalog that does not exist
 */
public record CatalogRef(int id, String name) {}
