package app.lote.store.migration;

import app.lote.model.change.Derived;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.ProductState;
import app.lote.model.change.Supply;
import app.lote.model.change.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Follows one product through a format-2 journal, oldest entry first. That format journalled a price or a stock alike
 * whoever gave it. Format 3 journals only what people state, so this tells the two apart, rewrites the entries of a product
 * that has offers, and ends with the product's facts.
 *
 * <p>Only the entries that stand make facts. Each fact's changes therefore form one chain, which needs no inherited values.
 */
final class SupplyHistory {
    /** Stands for the value from before the journal, which only the first change tells. */
    private static final Value FIRST = new Value.Text("");

    /** The entities of the offers that are tied to it now, in order. */
    private final List<Long> offers = new ArrayList<>(1);

    private final Strand price = new Strand();
    private final Strand stock = new Strand();
    private @Nullable Value chosen;
    private @Nullable Value accepted;
    private @Nullable Value counted;
    private boolean locked;

    /** The supplier that gave the stock last; 0 if none did, or a person has counted it since. */
    private int stockSupplier;

    /** What the product shows, what a person last stated, and what its offers last gave. */
    private static final class Strand {
        @Nullable
        Value shown = FIRST;

        @Nullable
        Value stated = FIRST;

        @Nullable
        Value offered;

        void learnFirst(@Nullable Value first) {
            shown = FIRST.equals(shown) ? first : shown;
            stated = FIRST.equals(stated) ? first : stated;
            offered = FIRST.equals(offered) ? first : offered;
        }

        void follow(@Nullable FieldChange change) {
            if (change != null) {
                learnFirst(change.before());
                shown = change.after();
            }
        }
    }

    /** The facts of one entry. */
    private record Facts(List<FieldKey> given, List<FieldChange> changes) {
        @Nullable
        Value give(FieldKey fact, @Nullable Value before, @Nullable Value after) {
            given.add(fact);
            if (!Objects.equals(before, after)) {
                changes.add(new FieldChange(fact, before, after));
            }
            return after;
        }
    }

    List<Long> offers() {
        return offers;
    }

    /** Returns the entry for format 3. That of a product with no offers stays as it is, so its undo works as it did. */
    JournalEntry follow(Format2Job job, JournalEntry entry, boolean stands) {
        FieldChange priceChange = entry.changeOf(FieldKey.PRICE);
        if (job.writesCatalog()) {
            price.follow(priceChange);
            stock.follow(entry.changeOf(FieldKey.STOCK));
            FieldChange lock = entry.changeOf(FieldKey.LOCKED);
            locked = lock != null ? lock.after() != null : locked;
        }
        Facts facts = new Facts(new ArrayList<>(entry.given()), new ArrayList<>(entry.changes()));
        facts.given.removeIf(FieldKey::isDerivable);
        facts.changes.removeIf(change -> change.field().isDerivable());
        if (stands) {
            accepted = priceChange != null ? null : accepted;
            if (job.supplier() != 0) {
                bySupplier(job, entry, facts);
            } else {
                byPerson(job, entry, facts, priceChange == null);
            }
        }
        if (offers.isEmpty() || (!stands && job.supplier() == 0 && !(job.isUndo() && job.writesCatalog()))) {
            return entry;
        }
        List<FieldChange> derived = new ArrayList<>(entry.changes());
        derived.removeIf(change -> !change.field().isDerivable());
        if (stands && job.supplier() != 0 && !entry.given().contains(FieldKey.PRICE) && !FIRST.equals(price.shown)) {
            // The price may have been held. An undo that brings this one back is then not held in its turn.
            derived.add(new FieldChange(FieldKey.PRICE, price.shown, price.shown));
        }
        return new JournalEntry(
                entry.place(), entry.entity(), entry.sku(), entry.name(), facts.given, facts.changes, derived);
    }

    /** The product as it stands at the journal's end, with its facts, and yet to be derived. */
    ProductState conclude(ProductState plain, @Nullable Value dismissed) {
        price.learnFirst(plain.price());
        stock.learnFirst(plain.get(FieldKey.STOCK));
        Map<FieldKey, @Nullable Value> facts = new HashMap<>();
        if (offers.isEmpty()) {
            facts.put(FieldKey.LOST_SUPPLIER, Value.Flag.ON);
        } else {
            facts.put(FieldKey.CHOSEN, chosen);
            facts.put(FieldKey.ACCEPTED, accepted);
            facts.put(FieldKey.DISMISSED, dismissed);
            facts.put(FieldKey.COUNTED, counted);
        }
        if (isStockLeftBehind(plain)) {
            facts.put(FieldKey.COUNTED, Value.Flag.ON);
        }
        boolean ownPrice = offers.isEmpty() || plain.locked() || chosen != null;
        boolean ownStock = offers.isEmpty() || facts.get(FieldKey.COUNTED) instanceof Value.Quantity;
        Supply supply = new Supply(
                offers,
                ownPrice ? plain.price() : price.stated,
                ownStock ? plain.get(FieldKey.STOCK) : stock.stated,
                Derived.NOTHING);
        List<FieldChange> changes = new ArrayList<>();
        facts.forEach((fact, value) -> changes.add(new FieldChange(fact, null, value)));
        return plain.with(changes).with(supply);
    }

    /** Whether it has on sale the stock of a supplier that has no offer for it any more. */
    boolean isStockLeftBehind(ProductState product) {
        return stockSupplier != 0
                && offers.stream().noneMatch(offer -> Format2Values.ownerOf(offer) == stockSupplier)
                && product.get(FieldKey.STOCK) instanceof Value.Quantity units
                && units.number().signum() > 0;
    }

    /** In format 2, a supplier's job that gave a price or a stock replaced a person's. */
    private void bySupplier(Format2Job job, JournalEntry entry, Facts facts) {
        if (entry.given().contains(FieldKey.PRICE)) {
            price.offered = price.shown;
            chosen = chosen == null ? null : facts.give(FieldKey.CHOSEN, chosen, null);
            // A job that accepts held prices takes the rejected rows up too, but gives those more than a price.
            if (job.accepts()
                    && entry.changeOf(FieldKey.PRICE) != null
                    && !entry.given().contains(FieldKey.STOCK)) {
                accepted = facts.give(FieldKey.ACCEPTED, null, price.shown);
            }
        }
        if (entry.given().contains(FieldKey.STOCK)) {
            stock.offered = stock.shown;
            stockSupplier = job.supplier();
            counted = facts.give(FieldKey.COUNTED, counted, Value.Flag.ON);
        }
    }

    private void byPerson(Format2Job job, JournalEntry entry, Facts facts, boolean repeatsPrice) {
        if (entry.given().contains(FieldKey.PRICE)) {
            price.stated = facts.give(FieldKey.PRICE, price.stated, price.shown);
            if (price.offered != null) {
                boolean overrules = price.shown != null && !locked && !price.offered.equals(price.shown);
                chosen = facts.give(FieldKey.CHOSEN, chosen, !overrules ? null : repeatsPrice ? chosen : price.offered);
            }
        }
        if (entry.given().contains(FieldKey.STOCK)) {
            stock.stated = facts.give(FieldKey.STOCK, stock.stated, stock.shown);
            if (stock.offered instanceof Value.Quantity offered) {
                counted = facts.give(FieldKey.COUNTED, counted, stock.shown == null ? null : offered);
            }
            // A shop only knows what was sold of the stock that it was sent.
            stockSupplier = job.kind().equals("PULL") ? stockSupplier : 0;
        }
    }
}
