package app.lote.store.change;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.store.catalog.CatalogCurrency;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.supplier.RuleFacts;
import app.lote.store.supplier.SupplierStore;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The facts of entity 0: a catalog's name and currency or, in a supplier's hidden catalog, its rules. */
final class OwnerFacts {
    private OwnerFacts() {}

    static ProductState of(Handle handle, CatalogRow catalog) {
        Map<FieldKey, Value> facts = new HashMap<>();
        if (catalog.holdsOffers()) {
            RuleFacts.of(SupplierStore.rulesOf(handle, catalog.id()))
                    .forEach((name, text) -> facts.put(FieldKey.named(name), new Value.Text(text)));
        } else {
            Optional.ofNullable(CatalogCurrency.storedFor(handle, catalog.id()))
                    .ifPresent(code -> facts.put(FieldKey.CURRENCY, new Value.Text(code)));
        }
        return new ProductState(
                Product.builder("").set(Field.NAME, catalog.name()).build(), true, false, facts, null);
    }

    static void save(Handle handle, CatalogRow catalog, ProductState next) throws SQLException {
        if (catalog.holdsOffers()) {
            Map<String, String> rules = new HashMap<>();
            next.facts().forEach((key, value) -> rules.put(key.name(), ((Value.Text) value).text()));
            SupplierStore.saveRules(handle, catalog.id(), RuleFacts.toRules(rules));
            return;
        }
        catalog.rename(handle, requireNonNull(next.product().name()));
        CatalogCurrency.save(
                handle, catalog.id(), next.get(FieldKey.CURRENCY) instanceof Value.Text code ? code.text() : null);
    }
}
