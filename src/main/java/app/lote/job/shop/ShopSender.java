package app.lote.job.shop;

import static java.util.Objects.requireNonNull;

import app.lote.model.shop.FieldWrite;
import app.lote.remote.connector.ShopOutage;
import app.lote.store.change.OpenBatch;
import app.lote.store.shop.ProductAgreement;
import app.lote.store.shop.RecordedWrite;
import app.lote.support.Failure;
import app.lote.support.Threads;
import app.lote.text.Message;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * Sends what a plan wants, with as many calls at once as the shop takes. Each round is read again, decided and recorded,
 * written, and settled. Other threads only talk to the shop: all deciding and committing is done on the job's.
 */
final class ShopSender {
    /** An item is blamed once this many calls that held it have lost their reply, and it was alone in the last of them. */
    private static final int LOSSES_OF_AN_ITEM = 3;

    /** After this many lost replies in a row the shop is at fault, since halving the calls finds one bad item in fewer. */
    private static final int LOSSES_IN_A_ROW = 16;

    private final ShopRun run;
    private final ProductDecider decider;
    private final RoundQueue queue;
    private final ItemRereader rereader;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("shop"));

    /** One for each round that is out. Each gives what the job's thread is to do next. */
    private final List<CompletableFuture<Runnable>> underWay = new ArrayList<>();

    private final Set<RoundWriter> writers = new HashSet<>();

    private int failuresInARow;
    private int lossesInARow;
    private @Nullable Failure failure;

    ShopSender(ShopRun run, ProductDecider decider, List<SendTarget> targets, ItemRereader rereader) {
        this.run = run;
        this.decider = decider;
        this.queue = new RoundQueue(targets, run.calls().limits());
        this.rereader = rereader;
    }

    /** After a failure, the calls that are out are still settled before it is thrown. */
    void sendAll() {
        try {
            for (startRounds(); !underWay.isEmpty(); startRounds()) {
                CompletableFuture.anyOf(underWay.toArray(CompletableFuture[]::new))
                        .completeOnTimeout(true, 1, TimeUnit.SECONDS)
                        .join();
                run.context().stillAlive(); // each request has its own timeout
                writers.forEach(this::recordOverdue);
                for (int at = underWay.size() - 1; at >= 0; at--) {
                    if (underWay.get(at).isDone()) {
                        underWay.remove(at).join().run();
                        startRounds();
                    }
                }
            }
        } finally {
            threads.shutdown();
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void startRounds() {
        // While the shop is in trouble, one round at a time finds out whether it is over.
        while (failure == null
                && underWay.size()
                        < (failuresInARow > 1 ? 1 : run.calls().limits().callsAtOnce())) {
            List<SendTarget> round = queue.take();
            if (round.isEmpty()) {
                return;
            }
            inBackground(() -> {
                rereader.refresh(round);
                return () -> recordAndSend(round);
            });
        }
    }

    private void recordAndSend(List<SendTarget> round) {
        if (failure != null) {
            return;
        }
        Map<Integer, SendTarget> targets = new HashMap<>();
        List<RecordedWrite> writes = new ArrayList<>();
        run.commit(batch -> decide(batch, round, (target, planned) -> {
            // An edit in Lote can add a price after the listing. Its item is read first, in a later round.
            if (target.tried || !target.checkedByShop || FieldWrite.onlyStock(planned)) {
                planned.forEach(write -> writes.add(decider.record(batch, target.product, write)));
            }
            target.tried = true;
            targets.put(target.product, target);
        }));
        if (writes.isEmpty()) {
            queue.giveBack(round, List.copyOf(targets.values()));
            return;
        }
        // A commit may return before the disk has it, but the next one waits. So a power cut cannot lose the record.
        run.commit(batch -> {});
        RoundWriter writer = new RoundWriter(run, writes);
        int failuresBefore = failuresInARow;
        writers.add(writer);
        inBackground(() -> {
            writer.send(failuresBefore);
            return () -> readBackAndSettle(round, targets, writer);
        });
    }

    /** So that the next run waits for those writes too, if this one is stopped. */
    private void recordOverdue(RoundWriter writer) {
        List<RecordedWrite> overdue = writer.takeOverdue();
        if (!overdue.isEmpty()) {
            Instant until = run.calls().now().plus(ReadBack.LATEST_ARRIVAL);
            run.commit(batch -> overdue.forEach(sent -> run.writesIn(batch).await(sent, until)));
        }
    }

    private void readBackAndSettle(List<SendTarget> round, Map<Integer, SendTarget> targets, RoundWriter writer) {
        writers.remove(writer);
        ShopOutage outage = writer.outage();
        if (outage == null) {
            settle(round, targets, writer);
            return;
        }
        recordOverdue(writer);
        // At once, or the other rounds would run into the same limit while this one waits.
        queue.shrinkCalls(writer.failedProducts().size(), outage.kind());
        inBackground(() -> {
            writer.readBack();
            return () -> settle(round, targets, writer);
        });
    }

    private void settle(List<SendTarget> round, Map<Integer, SendTarget> targets, RoundWriter writer) {
        learnFrom(writer, targets);
        List<SendTarget> again = new ArrayList<>();
        run.commit(batch -> {
            writer.settle(batch, targets);
            if (writer.outage() == null && writer.failure() == null) {
                decide(batch, targets.values(), (target, planned) -> again.add(target));
            } else {
                again.addAll(targets.values()); // their items must be read before anything more is decided
            }
        });
        queue.giveBack(round, again);
    }

    private void learnFrom(RoundWriter writer, Map<Integer, SendTarget> targets) {
        ShopOutage outage = writer.outage();
        List<Integer> lost = outage != null && outage.kind().leavesDoubt() ? writer.failedProducts() : List.of();
        failuresInARow = outage == null || writer.madeProgress() ? 0 : failuresInARow + 1;
        lossesInARow = writer.madeProgress() ? 0 : lossesInARow + (lost.isEmpty() ? 0 : 1);
        failure = failure != null ? failure : writer.failure();
        if (outage == null) {
            queue.growCalls();
        } else if (outage.kind() == ShopOutage.Kind.TOO_LARGE
                && writer.failedProducts().size() == 1) {
            failure = failure != null ? failure : run.calls().unavailable(outage);
        } else if (!lost.isEmpty()) {
            noteLostReply(
                    writer,
                    lost.stream()
                            .map(product -> requireNonNull(targets.get(product)))
                            .toList(),
                    outage);
        }
    }

    private void noteLostReply(RoundWriter writer, List<SendTarget> lost, ShopOutage outage) {
        for (SendTarget target : lost) {
            if (++target.lostReplies >= LOSSES_OF_AN_ITEM && lost.size() == 1) {
                writer.fieldsNotArrived()
                        .forEach(field ->
                                target.refusals.put(field, Message.of("shop.reject.failing", outage.message())));
            }
        }
        if (lossesInARow >= LOSSES_IN_A_ROW && failure == null) {
            failure = run.calls().unavailable(outage);
        }
    }

    /** Finishes the targets that have nothing to be sent, and hands the others over. */
    private void decide(
            OpenBatch batch, Collection<SendTarget> targets, BiConsumer<SendTarget, List<FieldWrite>> toSend) {
        Map<Integer, SendTarget> byNumber =
                targets.stream().collect(Collectors.toMap(target -> target.product, target -> target));
        RoaringBitmap numbers = new RoaringBitmap();
        byNumber.keySet().forEach(numbers::add);
        for (ProductAgreement product : run.productsIn(batch, numbers)) {
            SendTarget target = requireNonNull(byNumber.get(product.number()));
            List<FieldWrite> planned = decider.finishOrPlan(batch, product, target.item, target.refusals);
            if (!planned.isEmpty()) {
                toSend.accept(target, planned);
            }
        }
    }

    /** What the work throws is thrown on the job's thread, but a failure only once the other rounds have ended. */
    private void inBackground(Supplier<Runnable> work) {
        underWay.add(CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return work.get();
                    } catch (Failure e) {
                        return () -> failure = e;
                    } catch (RuntimeException e) {
                        return () -> {
                            throw e;
                        };
                    }
                },
                threads));
    }
}
