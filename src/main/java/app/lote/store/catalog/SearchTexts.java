package app.lote.store.catalog;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.ProductMatcher;
import app.lote.model.change.Entity;
import app.lote.store.db.CachedView;
import app.lote.store.db.Database;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import org.roaringbitmap.RoaringBitmap;

/**
 * What a search looks through in one catalog: its products' texts, and its suppliers' codes. They are kept in blocks of
 * lines, a line for each number, and a block is read again once one of its rows has been written.
 */
final class SearchTexts {
    /** A multiple of an {@link OfferBlock}'s size, so that a row of offers lies within one block. */
    private static final int BLOCK = 1_024;

    /** Enough for 250,000 products with a supplier each. Blocks beyond it are read anew for every search. */
    private static final int MOST_LETTERS_KEPT = 16_000_000;

    private final Database database;
    private final Map<Integer, CachedView<Map<Integer, String>>> byOwner = new HashMap<>();
    private final Map<Integer, Long> lettersKept = new HashMap<>();
    private int catalog;

    SearchTexts(Database database) {
        this.database = database;
    }

    /** Ends the keeping of any other catalog's texts. Call it before each search. */
    synchronized void turnTo(int wanted) {
        if (wanted != catalog) {
            catalog = wanted;
            byOwner.clear();
            lettersKept.clear();
        }
    }

    /** The numbers of a catalog's products, or of a supplier's offers, whose plain text passes. Deleted ones are among them. */
    synchronized RoaringBitmap matching(Handle handle, int owner, Predicate<String> test) throws SQLException {
        Map<Integer, String> kept = readAhead(handle, owner);
        RoaringBitmap found = new RoaringBitmap();
        for (int block = 0, last = lastBlock(handle, owner); block <= last; block++) {
            String lines = kept.containsKey(block) ? requireNonNull(kept.get(block)) : read(handle, owner, block);
            int start = 0;
            for (int number = block * BLOCK; start < lines.length(); number++) {
                int end = lines.indexOf('\n', start);
                if (end > start && test.test(lines.substring(start, end))) {
                    found.add(number);
                }
                start = end + 1;
            }
        }
        return found;
    }

    /** Reads the blocks that are missing, while there is room for them, and returns all that are kept. */
    synchronized Map<Integer, String> readAhead(Handle handle, int owner) throws SQLException {
        Map<Integer, String> blocks = keptBlocks(handle, owner);
        lettersKept.put(
                owner, blocks.values().stream().mapToLong(String::length).sum());
        for (int block = 0, last = lastBlock(handle, owner); block <= last && hasRoom(); block++) {
            if (!blocks.containsKey(block)) {
                String lines = read(handle, owner, block);
                blocks.put(block, lines);
                lettersKept.merge(owner, (long) lines.length(), Long::sum);
            }
        }
        return blocks;
    }

    private boolean hasRoom() {
        return lettersKept.values().stream().mapToLong(count -> count).sum() < MOST_LETTERS_KEPT;
    }

    private static int lastBlock(Handle handle, int owner) throws SQLException {
        return CatalogTable.of(owner).lastNumber(handle, owner) / BLOCK;
    }

    private Map<Integer, String> keptBlocks(Handle handle, int owner) throws SQLException {
        String table = holdsOffers(owner) ? OfferTable.NAME : ProductTable.NAME;
        return byOwner.computeIfAbsent(owner, first -> new CachedView<>(database, table, owner))
                .get(handle, HashMap::new, (blocks, written) -> {
                    written.stream().forEach(number -> blocks.remove(number / BLOCK));
                    return blocks;
                });
    }

    private static String read(Handle handle, int owner, int block) throws SQLException {
        String[] texts = new String[BLOCK];
        Arrays.fill(texts, "");
        BiPredicate<Integer, String> add = (number, text) -> {
            boolean within = number / BLOCK == block;
            if (within) {
                texts[number % BLOCK] = text.replace('\n', ' ');
            }
            return within;
        };
        int after = Math.max(0, block * BLOCK - 1);
        if (holdsOffers(owner)) {
            OfferTable.OFFERS.scanCodes(handle, owner, after, offer -> add.test(offer.number(), offer.sku()));
        } else {
            ProductTable.CATALOGS.scanColumns(
                    handle,
                    owner,
                    after,
                    "sku, name, barcode",
                    row -> add.test(
                            Entity.number(row.getLong(1)),
                            ProductMatcher.textOf(row.getText(2), row.getString(3), row.getString(4))));
        }
        return ProductMatcher.plain(String.join("\n", texts) + "\n");
    }

    private static boolean holdsOffers(int owner) {
        return owner >= Entity.FIRST_OFFERS_CATALOG;
    }
}
