package app.lote.store.catalog;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.PriceGuard;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import app.lote.model.importing.PricedRow;
import app.lote.model.sheet.Problem;
import app.lote.text.Message;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a batch of rows does to the products that it meets, worked out in file order before anything is written. */
final class BatchPlan {
    final List<RowChange> changes = new ArrayList<>();
    final List<JournalEntry> journal = new ArrayList<>();
    final List<Problem> problems = new ArrayList<>();
    /** Each product whose price is replaced, as it was, under the row key that replaces it. */
    final Map<Long, StoredProduct> pastPrices = new LinkedHashMap<>();
    /** Each product as the batch leaves it. */
    final Map<String, StoredProduct> saved = new LinkedHashMap<>();

    private final long importId;
    private final long now;
    private final PriceGuard guard;
    private final Recency recency;

    /** Tells whether the first row key holds newer data than the second. */
    interface Recency {
        boolean isNewer(long key, long other);
    }

    BatchPlan(long importId, Instant now, PriceGuard guard, Recency recency) {
        this.importId = importId;
        this.now = now.toEpochMilli();
        this.guard = guard;
        this.recency = recency;
    }

    /** The stored product is the one with the row's SKU from before this batch, if any. */
    void add(PricedRow row, @Nullable StoredProduct stored) {
        Product given = row.product();
        if (given == null) {
            problems.addAll(row.problems());
            return;
        }
        long key = RowKey.of(importId, row.number());
        StoredProduct old = saved.getOrDefault(given.sku(), stored);
        if (old == null) {
            create(key, row, given);
        } else if (recency.isNewer(old.seenBy(), key)) {
            String later = Long.toString(RowKey.importOf(old.seenBy()));
            problems.add(problem(row, given, Problem.Kind.SKIPPED, Message.of("core.row.outdated", later)));
        } else {
            merge(key, row, given, old);
        }
    }

    private void create(long key, PricedRow row, Product given) {
        RowChange change = new RowChange(row.number(), null, given);
        StoredProduct.PriceOrigin origin = given.price() == null ? StoredProduct.PriceOrigin.NONE : origin(key, row);
        problems.addAll(row.problems());
        changes.add(change);
        journal.add(new JournalEntry(key, key, 0, change));
        saved.put(given.sku(), new StoredProduct(key, given, key, origin));
    }

    private void merge(long key, PricedRow row, Product given, StoredProduct old) {
        RowChange change = new RowChange(row.number(), old.product(), over(given, old.product()));
        Optional<Problem> held = guard.hold(change);
        if (held.isPresent()) {
            problems.add(held.get());
            return;
        }
        problems.addAll(row.problems());
        if (RowKey.importOf(old.seenBy()) == importId) {
            Message again = Message.of(
                    "core.row.same-sku", Integer.toString(RowKey.rowOf(old.seenBy())), Integer.toString(row.number()));
            problems.add(problem(row, given, Problem.Kind.WARNING, again));
        }
        problems.addAll(guard.warnings(change));

        boolean repriced = change.after().price() != null && !StoredProduct.samePrice(old.product(), change.after());
        if (repriced && old.product().price() != null) {
            pastPrices.put(key, old);
        }
        changes.add(change);
        journal.add(new JournalEntry(
                key, old.id(), old.seenBy(), change.kind() == RowChange.Kind.UNCHANGED ? null : change.brief()));
        saved.put(
                given.sku(),
                new StoredProduct(old.id(), change.after(), key, repriced ? origin(key, row) : old.origin()));
    }

    private StoredProduct.PriceOrigin origin(long key, PricedRow row) {
        return new StoredProduct.PriceOrigin(key, now, row.lookedUp());
    }

    private static Problem problem(PricedRow row, Product given, Problem.Kind kind, Message message) {
        return new Problem(row.number(), kind, given.sku(), null, null, message);
    }

    private static Product over(Product given, Product stored) {
        Map<String, String> columns = new LinkedHashMap<>(stored.extra());
        columns.putAll(given.extra());
        Product.Builder merged = stored.toBuilder().extra(columns);
        for (Field field : Field.ALL) {
            if (given.get(field) != null) {
                merged.set(field, given.get(field));
            }
        }
        return merged.build();
    }
}
