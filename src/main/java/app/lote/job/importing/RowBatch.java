package app.lote.job.importing;

import app.lote.model.catalog.Product;
import app.lote.model.importing.PricedRow;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one commit. Very long rows fill it early, since saving takes several times their size in memory. */
final class RowBatch {
    private static final int MOST_CHARACTERS = 2_000_000;

    private final int size;
    private final List<PricedRow> rows = new ArrayList<>();
    private int characters;

    RowBatch(int size) {
        this.size = size;
    }

    static int charactersOf(@Nullable Product product) {
        return product == null ? 0 : product.characters();
    }

    void add(PricedRow row) {
        rows.add(row);
        characters += charactersOf(row.product());
    }

    boolean isFull() {
        return rows.size() >= size || characters >= MOST_CHARACTERS;
    }

    List<PricedRow> rows() {
        return rows;
    }
}
