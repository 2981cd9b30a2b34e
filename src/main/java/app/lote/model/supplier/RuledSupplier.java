package app.lote.model.supplier;

/** A supplier with its rules: as much of it as prices and stock depend on. */
public record RuledSupplier(int id, String name, SupplierRules rules) {}
