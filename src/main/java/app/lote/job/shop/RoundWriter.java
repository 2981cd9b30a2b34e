package app.lote.job.shop;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.change.Value;
import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.ShopValues;
import app.lote.model.shop.ShopWording;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.StockStatus;
import app.lote.model.shop.remote.WriteLimits;
import app.lote.model.shop.remote.WriteResult;
import app.lote.remote.connector.ShopOutage;
import app.lote.store.change.OpenBatch;
import app.lote.store.shop.RecordedWrite;
import app.lote.store.shop.WriteTable;
import app.lote.support.Failure;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** Sends one round's recorded writes, call after call, and stops at the first that fails. It runs off the job's thread. */
final class RoundWriter {
    /** A product that keeps selling between reading and writing is left to the next publish. */
    private static final int MOST_STOCK_MOVES = 3;

    /** A shop that takes longer is slow enough to apply the call after this run has been stopped, and the next has begun. */
    private static final Duration USUAL_REPLY_TIME = Duration.ofSeconds(5);

    private final ShopRun run;
    private final List<RecordedWrite> writes;
    private final Map<String, WriteResult> results = new HashMap<>();
    private final AtomicReference<@Nullable OpenCall> openCall = new AtomicReference<>();
    private List<RecordedWrite> failed = List.of();
    private @Nullable ReadBack readBack;
    private @Nullable ShopOutage outage;
    private @Nullable Failure failure;

    /** The writes to one item, which go in the same call. */
    private record WritesToItem(List<RecordedWrite> fields) {}

    /** A call that the shop may be working on. */
    private record OpenCall(List<RecordedWrite> writes, Instant overdueAt) {}

    RoundWriter(ShopRun run, List<RecordedWrite> writes) {
        this.run = run;
        this.writes = writes;
    }

    /** After an outage that left nothing in doubt it also waits, for longer the more calls have failed before. */
    void send(int failuresBefore) {
        notingFailure(() -> {
            for (List<WritesToItem> call : calls()) {
                if (outage == null) {
                    send(call, failuresBefore);
                }
            }
        });
    }

    /**
     * The writes of a call whose reply is lost or slow to come, each time that they have to be awaited for longer. Any
     * thread may call while another sends.
     */
    List<RecordedWrite> takeOverdue() {
        OpenCall call = openCall.get();
        Instant now = run.calls().now();
        return call != null
                        && !now.isBefore(call.overdueAt)
                        && openCall.compareAndSet(call, new OpenCall(call.writes, now.plus(USUAL_REPLY_TIME)))
                ? call.writes
                : List.of();
    }

    /** Blocks until it is known what became of the call that failed, if that is in doubt. */
    void readBack() {
        if (outage != null && outage.kind().leavesDoubt()) {
            boolean late = outage.kind() == ShopOutage.Kind.REPLY_LOST;
            Instant until = late ? run.calls().now().plus(ReadBack.LATEST_ARRIVAL) : Instant.EPOCH;
            notingFailure(() -> readBack = ReadBack.await(
                    run, failed.stream().map(sent -> sent.awaiting(until)).toList(), late));
        }
    }

    /** Stores what became of each write, and tells the targets what the shop has refused. */
    void settle(OpenBatch batch, Map<Integer, SendTarget> targets) {
        WriteTable table = run.writesIn(batch);
        if (readBack != null) {
            readBack.settle(batch);
            for (RecordedWrite sent : readBack.those(FieldWrite.Arrival.ARRIVED)) {
                Message why = readBack.whyHalfSaved(sent);
                if (why != null) {
                    requireNonNull(targets.get(sent.product())).refusals.put(ShopField.PRICE, why);
                }
            }
        }
        for (RecordedWrite sent : writes) {
            SendTarget target = requireNonNull(targets.get(sent.product()));
            WriteResult result = results.get(sent.write().item().id());
            if (result != null) {
                settle(table, sent, result, target);
            } else if (target.lostReplies == 0) {
                table.forget(sent); // neither this try nor an earlier one can arrive
            }
        }
    }

    /** The products of the call that failed. */
    List<Integer> failedProducts() {
        return failed.stream().map(RecordedWrite::product).distinct().toList();
    }

    /** Of the call that failed, the fields for which the shop still shows what it did before. */
    List<ShopField> fieldsNotArrived() {
        return readBack == null
                ? List.of()
                : readBack.those(FieldWrite.Arrival.NOT_ARRIVED).stream()
                        .map(RecordedWrite::field)
                        .toList();
    }

    boolean madeProgress() {
        return !results.isEmpty()
                || (readBack != null
                        && !readBack.those(FieldWrite.Arrival.ARRIVED).isEmpty());
    }

    @Nullable
    ShopOutage outage() {
        return outage;
    }

    /** What the user must mend before anything more can be sent. */
    @Nullable
    Failure failure() {
        return failure;
    }

    private void send(List<WritesToItem> call, int failuresBefore) {
        List<RecordedWrite> sent =
                call.stream().flatMap(item -> item.fields().stream()).toList();
        openCall.set(new OpenCall(sent, run.calls().now().plus(USUAL_REPLY_TIME)));
        try {
            run.calls()
                    .write(call.stream().map(RoundWriter::itemWrite).toList())
                    .forEach(result -> results.put(result.id(), result));
            openCall.set(null);
        } catch (ShopOutage e) {
            outage = e;
            failed = sent;
            openCall.set(e.kind() == ShopOutage.Kind.REPLY_LOST ? new OpenCall(sent, Instant.MIN) : null);
            if (!e.kind().leavesDoubt() && e.kind() != ShopOutage.Kind.TOO_LARGE) {
                run.calls().waitOut(e, failuresBefore);
            }
        }
    }

    private void notingFailure(Runnable work) {
        try {
            work.run();
        } catch (Failure e) {
            failure = e;
        }
    }

    private void settle(WriteTable table, RecordedWrite sent, WriteResult result, SendTarget target) {
        FieldWrite write = sent.write();
        ShopField field = write.field();
        Value shown = ShopValues.shown(field, result, run.facts().currency());
        // A refusal shows no value either, which must not pass for a cleared price.
        FieldWrite.Arrival arrival =
                shown == null && result.error() != null ? FieldWrite.Arrival.NOT_ARRIVED : write.arrivalIf(shown);
        if (arrival == FieldWrite.Arrival.ARRIVED) {
            table.arrived(sent, write);
            if (field == ShopField.PRICE && WriteResult.SALE_MISSING.equals(result.error())) {
                target.refusals.put(field, WriteResult.SALE_MISSING);
            }
            return;
        }
        if (arrival == FieldWrite.Arrival.UNKNOWN && shown != null) {
            table.arrived(sent, write.alteredTo(shown));
        } else {
            table.forget(sent);
        }
        if (field == ShopField.STOCK
                && WriteResult.STOCK_MOVED.equals(result.error())
                && ++target.stockMoves < MOST_STOCK_MOVES) {
            return; // with no refusal noted, the next round reads the item and decides again
        }
        Message altered =
                Message.of("shop.reject.altered", field.label(), ShopWording.of(write.after()), ShopWording.of(shown));
        target.refusals.put(field, requireNonNullElse(result.error(), altered));
    }

    /** The items of each call. */
    private List<List<WritesToItem>> calls() {
        WriteLimits limits = run.calls().limits();
        Map<String, Map<Integer, WritesToItem>> groups = new LinkedHashMap<>();
        for (RecordedWrite sent : writes) {
            groups.computeIfAbsent(limits.groupOf(sent.write().item()), group -> new LinkedHashMap<>())
                    .computeIfAbsent(sent.product(), product -> new WritesToItem(new ArrayList<>()))
                    .fields()
                    .add(sent);
        }
        return groups.values().stream()
                .flatMap(group -> ListUtils.partition(List.copyOf(group.values()), limits.itemsPerCall()).stream())
                .toList();
    }

    private static ItemWrite itemWrite(WritesToItem item) {
        BigDecimal price = null;
        BigDecimal stock = null;
        BigDecimal expectedStock = null;
        boolean clearsPrice = false;
        StockStatus status = null;
        List<Sale> sales = List.of();
        for (RecordedWrite sent : item.fields()) {
            Value before = sent.write().before();
            if (sent.field() == ShopField.PRICE) {
                price = sent.write().amount();
                clearsPrice = price == null;
                sales = sent.write().sales();
            } else if (sent.field() == ShopField.STOCK_STATUS) {
                status = ShopValues.statusOf(sent.write().after());
            } else {
                stock = sent.write().amount();
                expectedStock = before == null ? null : ShopField.amountOf(before);
            }
        }
        return new ItemWrite(
                item.fields().get(0).write().item(), price, stock, expectedStock, clearsPrice, status, sales);
    }
}
