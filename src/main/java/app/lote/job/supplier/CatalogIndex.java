package app.lote.job.supplier;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.Value;
import app.lote.model.supplier.Barcodes;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.change.KeyHashTable;
import app.lote.store.db.Database;
import app.lote.support.Threads;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** What most rows of a list need to know of their products, from one reading of the catalog. */
public final class CatalogIndex {
    /** A placeholder such as 999 may stand with thousands of products. A few are enough to know that it matches none. */
    private static final int MOST_CANDIDATES = 50;

    /** A file of this size nearly always has so many rows that its import reads the catalog through. */
    private static final long LARGE_FILE_BYTES = 1_000_000;

    private static final int[] NONE = {};

    private final KeyHashTable barcodes = new KeyHashTable();
    /** The products that a supplier's stock is no news for, since they sell their offers' stock already. No parent is among them. */
    private final RoaringBitmap following = new RoaringBitmap();

    CatalogIndex() {}

    /** Reads the supplier's catalog on another thread. Null if that list is not likely to need it. */
    public static @Nullable CompletableFuture<CatalogIndex> readMeanwhile(
            Database database, Supplier supplier, Path list) {
        if (supplier.rules().match() != SupplierRules.Match.BARCODE
                && list.toFile().length() < LARGE_FILE_BYTES) {
            return null;
        }
        return Threads.supply("scan", () -> {
            CatalogIndex index = new CatalogIndex();
            new CatalogStore(database).scanForMatching(supplier.catalog().id(), index::note);
            return index;
        });
    }

    void note(long product, @Nullable String barcode, Map<FieldKey, Value> facts) {
        addBarcode(product, barcode);
        if (facts.get(FieldKey.COUNTED) == Value.Flag.ON && !facts.containsKey(FieldKey.VARIANTS)) {
            following.add(Entity.number(product));
        }
    }

    void addBarcode(long product, @Nullable String barcode) {
        for (String key : Barcodes.in(barcode)) {
            int hash = KeyHashTable.hash(key);
            if (!contains(barcodes.candidates(hash), Entity.number(product))) {
                barcodes.add(hash, Entity.number(product));
            }
        }
    }

    boolean followsOffers(int product) {
        return following.contains(product);
    }

    /** The products that have a barcode with the hash of one in that cell. */
    int[] candidates(@Nullable String barcode) {
        int[] numbers = NONE;
        for (String key : Barcodes.in(barcode)) {
            int[] more = barcodes.candidates(KeyHashTable.hash(key));
            numbers = numbers.length == 0
                    ? more
                    : IntStream.concat(IntStream.of(numbers), IntStream.of(more))
                            .distinct()
                            .toArray();
        }
        return numbers.length > MOST_CANDIDATES ? Arrays.copyOf(numbers, MOST_CANDIDATES) : numbers;
    }

    boolean mayHave(int product, @Nullable String barcode) {
        return contains(candidates(barcode), product);
    }

    private static boolean contains(int[] numbers, int wanted) {
        for (int number : numbers) {
            if (number == wanted) {
                return true;
            }
        }
        return false;
    }
}
