package app.lote.job.shop;

import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.ShopValues;
import app.lote.model.shop.remote.ShopItem;
import app.lote.store.change.OpenBatch;
import app.lote.store.shop.RecordedWrite;
import app.lote.store.shop.WriteTable;
import app.lote.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Finds out what became of writes whose reply never came, by reading their items again. */
final class ReadBack {
    /** A shop goes on with a call after its caller has gone, so it gets this long, and more for each item, to do so. */
    private static final Duration LEAST_WAIT = Duration.ofSeconds(2);

    private static final Duration WAIT_FOR_AN_ITEM = Duration.ofMillis(40);
    private static final int MOST_ITEMS_WAITED_FOR = 100;

    private final ShopRun run;
    private final List<RecordedWrite> writes;
    private Map<String, ShopItem> items = Map.of();

    private ReadBack(ShopRun run, List<RecordedWrite> writes) {
        this.run = run;
        this.writes = writes;
    }

    /** Blocks until all have arrived, or until no more do. */
    static ReadBack await(ShopRun run, List<RecordedWrite> writes) {
        ReadBack found = new ReadBack(run, writes);
        long before = Long.MAX_VALUE;
        for (long missing = found.readAgain(); missing > 0 && missing < before; missing = found.readAgain()) {
            before = missing;
            run.calls()
                    .pause(
                            LEAST_WAIT.plus(WAIT_FOR_AN_ITEM.multipliedBy(Math.min(missing, MOST_ITEMS_WAITED_FOR))),
                            Message.of("shop.reading-back", run.shop().name()));
        }
        return found;
    }

    /** Settles what any earlier run has left open, whichever job's it was. Nothing can be compared before that. */
    static void settleEarlierWrites(ShopRun run) {
        List<RecordedWrite> unsettled = run.records().unsettledWrites();
        if (!unsettled.isEmpty()) {
            run.commit(await(run, unsettled)::settle);
        }
    }

    boolean anyArrived() {
        return writes.stream().anyMatch(sent -> arrivalOf(sent.write()) == FieldWrite.Arrival.ARRIVED);
    }

    void settle(OpenBatch batch) {
        WriteTable table = run.writesIn(batch);
        for (RecordedWrite sent : writes) {
            switch (arrivalOf(sent.write())) {
                case ARRIVED -> {
                    table.arrived(sent, sent.write());
                    // The job that sent it may never run again, and a second restock would undo the sales since.
                    if (sent.field().source() == ShopField.STOCK) {
                        run.useUpRestock(sent.product());
                    }
                }
                case NOT_ARRIVED -> table.forget(sent);
                case UNKNOWN -> table.withhold(sent);
            }
        }
    }

    /** Returns how many have not arrived. */
    private long readAgain() {
        items = run.calls()
                .read(writes.stream()
                        .map(sent -> sent.write().item())
                        .distinct()
                        .toList());
        return writes.stream()
                .filter(sent -> arrivalOf(sent.write()) != FieldWrite.Arrival.ARRIVED)
                .count();
    }

    FieldWrite.Arrival arrivalOf(FieldWrite write) {
        ShopItem item = items.get(write.item().id());
        return item == null
                ? FieldWrite.Arrival.UNKNOWN
                : write.arrivalIf(
                        ShopValues.shown(write.field(), item, run.facts().currency()));
    }
}
