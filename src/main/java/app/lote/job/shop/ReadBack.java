package app.lote.job.shop;

import app.lote.model.change.Value;
import app.lote.model.shop.FieldWrite.Arrival;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.ShopValues;
import app.lote.model.shop.ShopWording;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteResult;
import app.lote.remote.connector.ShopOutage;
import app.lote.store.change.OpenBatch;
import app.lote.store.shop.RecordedWrite;
import app.lote.store.shop.WriteTable;
import app.lote.text.Message;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds out what became of writes whose reply never came, by reading their items again, and repairs a price that is half saved. */
final class ReadBack {
    /** How long a shop may go on with a call for which its gateway has stopped waiting. */
    static final Duration LATEST_ARRIVAL = Duration.ofMinutes(5);

    /** Any shop goes on with a call after its caller has gone, so it gets this long, and more for each item, to do so. */
    private static final Duration LEAST_WAIT = Duration.ofSeconds(2);

    private static final Duration WAIT_FOR_AN_ITEM = Duration.ofMillis(40);
    private static final int MOST_ITEMS_WAITED_FOR = 100;
    private static final int MOST_EXTRA_SECONDS = 10;
    private static final int MOST_REPAIRS = 3;

    private final ShopRun run;
    private final List<RecordedWrite> writes;
    private final boolean mayArriveLate;
    private final Map<RecordedWrite, Arrival> arrivals = new HashMap<>();

    /** Those that are worth waiting for. */
    private final Set<RecordedWrite> missing = new HashSet<>();

    /** The prices for whose items customers pay another than the regular one, whether that is the new or the old, or that have arrived without their sale. */
    private final Map<RecordedWrite, ShopItem> halfSaved = new HashMap<>();

    private ReadBack(ShopRun run, List<RecordedWrite> writes, boolean mayArriveLate) {
        this.run = run;
        this.writes = writes;
        this.mayArriveLate = mayArriveLate;
    }

    /**
     * Blocks until all have arrived, or until no more do and none is awaited any longer.
     *
     * @param mayArriveLate false if the shop is known to have ended the call
     */
    static ReadBack await(ShopRun run, List<RecordedWrite> writes, boolean mayArriveLate) {
        ReadBack found = new ReadBack(run, writes, mayArriveLate);
        int repairsLeft = run.writesToShop() ? MOST_REPAIRS : 0;
        int before = Integer.MAX_VALUE;
        for (int readings = 0, open = found.readAgain(); open > 0; readings++, open = found.readAgain()) {
            boolean shopIsAtWork = open < before;
            before = open;
            if (!shopIsAtWork && !found.halfSaved.isEmpty() && repairsLeft > 0) {
                repairsLeft--;
                found.waitingOutOutage(() -> found.halfSaved.forEach(found::repair));
            } else if (shopIsAtWork || found.isAnyAwaited()) {
                found.pause(open, readings);
            } else {
                break;
            }
        }
        if (repairsLeft == MOST_REPAIRS) {
            found.repairLastVariant();
        }
        return found;
    }

    /** Settles what any earlier run has left open, whichever job's it was. Nothing can be compared before that. */
    static void settleEarlierWrites(ShopRun run) {
        List<RecordedWrite> unsettled = run.records().unsettledWrites();
        if (!unsettled.isEmpty()) {
            run.commit(await(run, unsettled, true)::settle);
        }
    }

    /** Settles those of this job's writes that have arrived after it had stopped waiting for them. */
    static void settleLateWrites(ShopRun run, OpenBatch batch, List<RecordedWrite> writes, @Nullable ShopItem item) {
        ReadBack found = new ReadBack(run, writes, true);
        writes.forEach(sent -> found.note(
                sent, item != null && item.id().equals(sent.write().item().id()) ? item : null));
        found.settle(batch);
    }

    List<RecordedWrite> those(Arrival arrival) {
        return writes.stream().filter(sent -> arrivals.get(sent) == arrival).toList();
    }

    /** Null unless it is half saved. */
    @Nullable
    Message whyHalfSaved(RecordedWrite sent) {
        ShopItem item = halfSaved.get(sent);
        if (item == null) {
            return null;
        }
        Value paid =
                ShopValues.of(ShopField.PRICE, item.strayPrice(), run.facts().currency());
        return paid == null ? WriteResult.SALE_MISSING : Message.of("shop.reject.half-saved", ShopWording.of(paid));
    }

    void settle(OpenBatch batch) {
        WriteTable table = run.writesIn(batch);
        for (RecordedWrite sent : those(Arrival.ARRIVED)) {
            if (!sent.arrived()) {
                table.arrived(sent, sent.write());
            }
            if (sent.field().source() == ShopField.STOCK) {
                // The job that sent it may never run again, and a second restock would undo the sales since.
                run.useUpRestock(sent.product());
            } else {
                table.noteInForce(sent, !halfSaved.containsKey(sent));
            }
        }
        those(Arrival.UNKNOWN).forEach(table::withhold);
        // This job keeps its own on record, so that one which arrives after all counts as sent, and can be undone.
        those(Arrival.NOT_ARRIVED).stream()
                .filter(sent -> !mayArriveLate || sent.job() != run.job().id())
                .forEach(table::forget);
    }

    /** Returns how many are not in force. One that was seen to be is not read again, since a sale may have moved it by now. */
    private int readAgain() {
        List<RecordedWrite> open = writes.stream().filter(this::isOpen).toList();
        Map<String, ShopItem> items = run.calls()
                .read(open.stream().map(sent -> sent.write().item()).distinct().toList());
        open.forEach(sent -> note(sent, items.get(sent.write().item().id())));
        return (int) open.stream().filter(this::isOpen).count();
    }

    private boolean isOpen(RecordedWrite sent) {
        return arrivals.get(sent) != Arrival.ARRIVED || halfSaved.containsKey(sent);
    }

    private void note(RecordedWrite sent, @Nullable ShopItem item) {
        Value value = item == null
                ? null
                : ShopValues.shown(sent.field(), item, run.facts().currency());
        Arrival shown = item == null ? Arrival.UNKNOWN : sent.write().arrivalIf(value);
        if (item != null && !sent.arrived() && sent.write().seemsMissing(value)) {
            missing.add(sent);
        } else {
            missing.remove(sent);
        }
        arrivals.put(sent, sent.arrived() ? Arrival.ARRIVED : shown);
        if (item != null
                && shown != Arrival.UNKNOWN
                && sent.field() == ShopField.PRICE
                && (item.strayPrice() != null || !missingSales(sent, item).isEmpty())) {
            halfSaved.put(sent, item);
        } else {
            halfSaved.remove(sent);
        }
    }

    private boolean isAnyAwaited() {
        Instant now = run.calls().now();
        return missing.stream().anyMatch(sent -> now.isBefore(sent.awaitedUntil()));
    }

    /**
     * The shop may have died inside the last item that shows its new price. A variant does not tell: WooCommerce charges its
     * new price, but goes on showing the old one on its product's page.
     */
    private void repairLastVariant() {
        List<RecordedWrite> arrived = those(Arrival.ARRIVED);
        boolean died = !mayArriveLate
                || those(Arrival.NOT_ARRIVED).stream()
                        .anyMatch(sent -> sent.awaitedUntil().isAfter(Instant.EPOCH));
        if (died && !arrived.isEmpty()) {
            ItemRef last = arrived.get(arrived.size() - 1).write().item();
            if (last.parent() != null
                    && arrived.stream()
                            .anyMatch(sent -> sent.field() == ShopField.PRICE
                                    && sent.write().item().equals(last))) {
                Collection<ShopItem> items = run.calls().read(List.of(last)).values();
                waitingOutOutage(() ->
                        items.stream().filter(item -> item.price() != null).forEach(run.calls()::repairPrice));
            }
        }
    }

    /** Those that were to come back with a price that has arrived. */
    private List<Sale> missingSales(RecordedWrite sent, ShopItem item) {
        Value shown = ShopValues.shown(ShopField.PRICE, item, run.facts().currency());
        return sent.write().arrivalIf(shown) == Arrival.ARRIVED
                ? item.lacking(sent.write().salesToRestore())
                : List.of();
    }

    private void repair(RecordedWrite sent, ShopItem item) {
        List<Sale> sales = missingSales(sent, item);
        if (sales.isEmpty()) {
            run.calls().repairPrice(item);
        } else {
            run.calls().write(List.of(ItemWrite.ofPrice(item.ref(), item.price(), sales)));
        }
    }

    private void waitingOutOutage(Runnable repair) {
        try {
            repair.run();
        } catch (ShopOutage outage) {
            run.calls().waitOut(outage, 0);
        }
    }

    private void pause(int open, int readings) {
        if (readings > 0) {
            run.calls().requireTimeLeft();
        }
        Duration time = LEAST_WAIT
                .plus(WAIT_FOR_AN_ITEM.multipliedBy(Math.min(open, MOST_ITEMS_WAITED_FOR)))
                .plusSeconds(Math.min(readings, MOST_EXTRA_SECONDS));
        run.calls().pause(time, Message.of("shop.reading-back", run.shop().name()));
    }
}
