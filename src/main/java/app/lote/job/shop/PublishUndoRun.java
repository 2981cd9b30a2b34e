package app.lote.job.shop;

import app.lote.model.change.FieldChange;
import app.lote.model.job.Counts;
import app.lote.model.job.Progress;
import app.lote.model.sheet.Problem;
import app.lote.model.shop.Agreement;
import app.lote.model.shop.Decision;
import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ItemAgreement;
import app.lote.model.shop.PublishUndoRule;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.remote.ShopItem;
import app.lote.store.change.OpenBatch;
import app.lote.store.shop.ProductAgreement;
import app.lote.store.shop.RecordedWrite;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of the undo of a publish. It goes by the recorded writes, which include those that the publish never counted. */
final class PublishUndoRun implements SendingPlan {
    private final ShopRun run;

    PublishUndoRun(ShopRun run) {
        this.run = run;
    }

    void toEnd() {
        List<SendTarget> targets = new ArrayList<>();
        run.records().itemsWrittenBy(run.job().number()).forEach((product, item) -> {
            if (!run.isDone(product)) {
                targets.add(new SendTarget(product, item, null));
            }
        });
        run.begin(Progress.Activity.UNDOING, run.doneCount() + targets.size());
        new ShopSender(run, new ProductDecider(run, this), targets, new ItemRereader(run.calls())).sendAll();
        noteRestoredSales();
    }

    /** So that one which is under its product's cost by now shows as that before the shop is next read. */
    private void noteRestoredSales() {
        Map<Integer, BigDecimal> prices = new HashMap<>();
        run.records()
                .forEachWriteOf(
                        run.job().id(),
                        sent -> sent.write().salesToRestore().stream()
                                .filter(sale -> sent.arrived()
                                        && sale.isRunningOrScheduled(run.calls().now()))
                                .forEach(sale -> prices.merge(sent.product(), sale.price(), BigDecimal::min)));
        if (!prices.isEmpty()) {
            run.commit(batch -> run.records().addSalePrices(batch, prices));
        }
    }

    @Override
    public Decision decide(OpenBatch batch, ProductAgreement product, ShopField field, @Nullable ShopItem item) {
        for (RecordedWrite sent : run.writesIn(batch).of(run.job().number(), product.number())) {
            if (sent.field() == field) {
                run.records().markUndone(batch, run.entityOf(product.number()), field);
                Agreement present = ItemAgreement.to(sent.write().item().id(), product.agreement())
                        .of(field);
                return PublishUndoRule.decide(
                        sent.write(), item, present, run.facts().currency());
            }
        }
        return Decision.NOTHING;
    }

    @Override
    public Decision afterUnknownArrival(ProductAgreement product, FieldWrite write, @Nullable ShopItem item) {
        return new Decision.Skip(Message.of("shop.undo.unknown", write.field().label()));
    }

    /** An undo reports at most one problem for each product, so several reasons are joined into one. */
    @Override
    public void finish(
            OpenBatch batch, ProductAgreement product, Map<ShopField, Decision> decisions, List<FieldChange> changes) {
        Set<Message> reasons = new LinkedHashSet<>();
        boolean rejected = false;
        for (Decision decision : decisions.values()) {
            if (decision instanceof Decision.Skip skip) {
                reasons.add(skip.why());
            } else if (decision instanceof Decision.Reject reject) {
                reasons.add(reject.why());
                rejected = true;
            }
        }
        Counts.Outcome outcome = PublishReporter.outcomeOf(rejected, !changes.isEmpty(), !reasons.isEmpty());
        batch.count(outcome);
        Problem.Kind kind =
                rejected ? Problem.Kind.REJECTED : changes.isEmpty() ? Problem.Kind.SKIPPED : Problem.Kind.WARNING;
        reasons.stream()
                .reduce((first, second) -> Message.of("shop.both", first, second))
                .ifPresent(why -> batch.report(Problem.about(product.place(), kind, product.sku(), why)));
    }
}
