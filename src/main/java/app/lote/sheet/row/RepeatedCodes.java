package app.lote.sheet.row;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.Repeats;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.NumberCells;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.value.CleanText;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Settles the rows that share a code, so that what comes after sees plain rows. It reads the file ahead: once to find the
 * codes that repeat, and once more for their stock and for whether a visible row has them.
 */
public final class RepeatedCodes {

    private final @Nullable Repeats meaning;
    private final long[] hashes;
    private final BitSet visible = new BitSet();
    private final StockTotals totals;

    /** For each code, a bit for each field that one of its rows has given so far. */
    private final char[] given;

    private RepeatedCodes(@Nullable Repeats meaning, long[] hashes) {
        this.meaning = meaning;
        this.hashes = hashes;
        totals = new StockTotals(meaning == Repeats.SUM ? hashes.length : 0);
        given = new char[hashes.length];
    }

    /** Null if every row can go on as it is: the last row wins by being saved last. */
    public static @Nullable RepeatedCodes of(
            Path file, Layout layout, PriceUse prices, ReadHeartbeat heartbeat, ReadBudget budget) {
        return of(file, layout, prices, RowTiers.of(file, layout, prices, heartbeat, budget), heartbeat, budget);
    }

    /** Among the rows that count. */
    static @Nullable RepeatedCodes of(
            Path file,
            Layout layout,
            PriceUse prices,
            @Nullable RowTiers tiers,
            ReadHeartbeat heartbeat,
            ReadBudget budget) {
        Repeats meaning = layout.repeats();
        if (!layout.hiddenRepeats() && meaning != Repeats.FIRST && meaning != Repeats.SUM) {
            return null;
        }
        HashBuckets all = new HashBuckets();
        RowParser.forEachUsable(new FilledRows(file, layout, heartbeat, budget.again()), prices, tiers, cells -> {
            long hash = HashBuckets.hash(cells.code().value());
            all.add(hash, hash);
        });
        RepeatedCodes codes = new RepeatedCodes(meaning, repeatedAmong(all));
        if (meaning == Repeats.SUM || layout.hiddenRepeats()) {
            RowParser.forEachUsable(
                    new FilledRows(file, layout, heartbeat, budget.again()), prices, tiers, codes::note);
        }
        return codes;
    }

    private static long[] repeatedAmong(HashBuckets all) {
        LongStream.Builder repeated = LongStream.builder();
        for (int bucket = 0; bucket < HashBuckets.COUNT; bucket++) {
            long[] sorted = all.take(bucket);
            Arrays.sort(sorted);
            for (int i = 1; i < sorted.length; i++) {
                if (sorted[i] == sorted[i - 1] && (i == 1 || sorted[i] != sorted[i - 2])) {
                    repeated.add(sorted[i]);
                }
            }
        }
        long[] hashes = repeated.build().toArray();
        Arrays.sort(hashes);
        return hashes;
    }

    /** The stock of a row counts even if the row is rejected for its price. */
    private void note(RowCells cells) {
        int code = Arrays.binarySearch(hashes, HashBuckets.hash(cells.code().value()));
        if (code < 0) {
            return;
        }
        if (!isConcealed(cells.filled())) {
            visible.set(code);
        }
        BigDecimal stock = meaning == Repeats.SUM ? cells.stock() : null;
        if (stock != null) {
            totals.add(code, stock);
        }
    }

    /**
     * The stock for a rejected row to carry, since it will replace the stored one: that of all its code's rows the first
     * time, and none after that.
     */
    public Cell stockToCarry(String sku, Cell own) {
        int code = Arrays.binarySearch(hashes, HashBuckets.hash(sku));
        BigDecimal total = code < 0 || meaning != Repeats.SUM ? null : totals.of(code);
        if (total == null) {
            return own;
        }
        boolean carried = given[code] != 0;
        given[code] = 1;
        return carried ? Cell.BLANK : NumberCells.of(total, total.toPlainString(), null);
    }

    /** Must see every row, in order. */
    SheetRow settle(SheetRow row, FilledRow filled) {
        Product product = row.product();
        int code = product == null ? -1 : Arrays.binarySearch(hashes, HashBuckets.hash(product.sku()));
        if (product == null || code < 0) {
            return row;
        }
        if (visible.get(code) && isConcealed(filled)) {
            return skipped(
                    row, product, filled, meaning == Repeats.SUM ? "sheet.row.summed" : "sheet.row.hidden-repeat");
        }
        if (meaning != Repeats.FIRST && meaning != Repeats.SUM) {
            return row;
        }
        int before = given[code];
        Product rest = withoutGiven(
                meaning == Repeats.SUM
                        ? product.toBuilder().set(Field.STOCK, totals.of(code)).build()
                        : product,
                code);
        if (given[code] == before) {
            return skipped(row, product, filled, meaning == Repeats.SUM ? "sheet.row.summed" : "sheet.row.repeat");
        }
        return new SheetRow(
                row.part(),
                row.number(),
                rest,
                row.problems(),
                row.badFallback(),
                rest.price() == null ? null : row.sign(),
                // Terms belong to the row whose cost counts.
                before == 0 || rest.price() != null ? row.terms() : List.of());
    }

    /** What the row adds to the earlier rows with its code. */
    private Product withoutGiven(Product product, int code) {
        int before = given[code];
        Product.Builder rest = before == 0 ? product.toBuilder() : Product.builder(product.sku());
        for (Field field : Field.ALL) {
            // A currency is only given together with its price.
            int bit = 1 << Field.ALL.indexOf(field == Field.CURRENCY ? Field.PRICE : field);
            if (product.get(field) != null && (before & bit) == 0) {
                rest.set(field, product.get(field));
                given[code] |= (char) bit;
            }
        }
        return rest.build();
    }

    private static boolean isConcealed(FilledRow row) {
        return row.columns().isConcealed(row.own());
    }

    private static SheetRow skipped(SheetRow row, Product product, FilledRow filled, String why) {
        String sku = CleanText.excerpt(product.sku());
        String column = filled.columns().name(filled.columns().of(Field.SKU));
        return SheetRow.withoutProduct(
                new Problem(row.part(), row.number(), Problem.Kind.SKIPPED, sku, column, sku, Message.of(why)));
    }
}
