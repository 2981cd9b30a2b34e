package app.lote.model.supplier;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.importing.ImportOptions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The saved way from a supplier's lists to the shop's products.
 *
 * @param id that of the hidden catalog which holds its offers; 0 until it is saved
 * @param catalog the one whose products it supplies
 * @param defaults for all of its lists
 */
public record Supplier(
        int id, String name, CatalogRef catalog, SupplierRules rules, Defaults defaults, List<SupplierList> lists) {
    /**
     * How a supplier's lists are taken in.
     *
     * @param options how a list is priced and retried, who hears of it, and how one with new headers is read. Their
     *     catalog and their limit on price changes are not used
     *
     * @param publishTo the shop that gets the result of each list that arrives by itself
     */
    public record Defaults(ImportOptions options, @Nullable Destination publishTo) {}

    /** A shop, by its id: another that takes its name later may be for another catalog. */
    public record Destination(int shop, String name) {}

    /** A new supplier, with the default rules. */
    public static Supplier named(String name, String catalog) {
        ImportOptions options = ImportOptions.into(catalog);
        return new Supplier(
                0,
                name,
                new CatalogRef(0, options.catalog()),
                SupplierRules.DEFAULT,
                new Defaults(options, null),
                List.of());
    }

    public SupplierRef ref() {
        return new SupplierRef(id, name);
    }

    public RuledSupplier ruled() {
        return new RuledSupplier(id, name, rules);
    }

    public ImportOptions options() {
        return defaults.options();
    }

    public boolean isActive() {
        return rules.standing() == SupplierRules.Standing.ACTIVE;
    }

    public Optional<SupplierList> list(int number) {
        return lists.stream().filter(list -> list.number() == number).findFirst();
    }

    /** The lists that have an origin. */
    public List<SupplierList> fetched() {
        return lists.stream().filter(list -> list.origin() != null).toList();
    }

    /** The list that a link is for unless another is named: the first that has one, or else the first of all. */
    public SupplierList usualList() {
        return Stream.concat(fetched().stream(), lists.stream()).findFirst().orElseGet(this::newList);
    }

    public SupplierList newList() {
        return SupplierList.numbered(
                lists.stream().mapToInt(SupplierList::number).max().orElse(0) + 1);
    }

    public Supplier with(SupplierRules other) {
        return new Supplier(id, name, catalog, other, defaults, lists);
    }

    public Supplier with(Defaults other) {
        return new Supplier(id, name, catalog, rules, other, lists);
    }
}
