package app.lote.sheet.row;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.Table;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.text.Message;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Which of a code's rows counts, in a list with quantity breaks or with prices from several dates. */
final class RowTiers {
    /** An open-addressed table, since a map of boxed numbers would not hold a million codes. A free slot has 0. */
    private long[] hashes = new long[64];

    private long[] ranks = new long[hashes.length];
    private int codes;

    private RowTiers() {}

    /** Null unless the layout has such rows. It then reads the whole file. */
    static @Nullable RowTiers of(
            Path file, Layout layout, PriceUse prices, ReadHeartbeat heartbeat, ReadBudget budget) {
        if (!areIn(layout)) {
            return null;
        }
        RowTiers tiers = new RowTiers();
        RowParser.forEachUsable(new FilledRows(file, layout, heartbeat, budget.again()), prices, null, tiers::note);
        return tiers;
    }

    static boolean areIn(Layout layout) {
        return layout.tables().stream()
                .map(Table::terms)
                .anyMatch(terms -> terms != null && terms.findings().tiered());
    }

    /** Null unless another row of its code counts instead. */
    @Nullable
    Problem whyPassedOver(RowCells cells) {
        int slot = slotOf(HashBuckets.hash(cells.code().value()) | 1);
        return hashes[slot] == 0 || rankOf(cells) <= ranks[slot]
                ? null
                : cells.problem(
                        Problem.Kind.SKIPPED,
                        cells.filled().columns().of(Field.SKU),
                        Message.of("list.row.other-tier"));
    }

    private void note(RowCells cells) {
        put(HashBuckets.hash(cells.code().value()) | 1, rankOf(cells));
        if (codes > hashes.length / 4 * 3) {
            long[] oldHashes = hashes;
            long[] oldRanks = ranks;
            hashes = new long[oldHashes.length * 2];
            ranks = new long[hashes.length];
            codes = 0;
            for (int slot = 0; slot < oldHashes.length; slot++) {
                if (oldHashes[slot] != 0) {
                    put(oldHashes[slot], oldRanks[slot]);
                }
            }
        }
    }

    private void put(long hash, long rank) {
        int slot = slotOf(hash);
        codes += hashes[slot] == 0 ? 1 : 0;
        ranks[slot] = hashes[slot] == 0 ? rank : Math.min(rank, ranks[slot]);
        hashes[slot] = hash;
    }

    private int slotOf(long hash) {
        int slot = (int) (hash >>> Integer.SIZE) & (hashes.length - 1);
        while (hashes[slot] != 0 && hashes[slot] != hash) {
            slot = (slot + 1) & (hashes.length - 1);
        }
        return slot;
    }

    private static long rankOf(RowCells cells) {
        TermCells terms = cells.filled().columns().terms();
        return terms == null ? TermCells.PLAIN_RANK : terms.rank(cells.filled().row());
    }
}
