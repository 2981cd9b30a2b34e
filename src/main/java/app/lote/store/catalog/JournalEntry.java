package app.lote.store.catalog;

import app.lote.model.catalog.RowChange;
import org.jspecify.annotations.Nullable;

/**
 * What one saved row did.
 *
 * @param previous the row key that had last seen the product, or 0
 * @param change null if the row changed nothing
 */
record JournalEntry(
        long key, long productId, long previous, @Nullable RowChange change) {}
