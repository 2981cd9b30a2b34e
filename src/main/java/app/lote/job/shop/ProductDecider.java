package app.lote.job.shop;

import app.lote.model.change.FieldChange;
import app.lote.model.shop.Decision;
import app.lote.model.shop.FieldWrite;
import app.lote.model.shop.ItemAgreement;
import app.lote.model.shop.ShopField;
import app.lote.model.shop.remote.ShopItem;
import app.lote.store.change.OpenBatch;
import app.lote.store.shop.ProductAgreement;
import app.lote.store.shop.RecordedWrite;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Applies a plan to one product, allowing for what the job has already sent for it. */
final class ProductDecider {
    private final ShopRun run;
    private final SendingPlan plan;

    /** The products that may have writes of this job; the others need no query. */
    private final RoaringBitmap written = new RoaringBitmap();

    ProductDecider(ShopRun run, SendingPlan plan) {
        this.run = run;
        this.plan = plan;
        run.records().itemsWrittenBy(run.job().id()).keySet().forEach(written::add);
    }

    /** Those for which an earlier run of the job has sent something. */
    RoaringBitmap writtenProducts() {
        return written.clone();
    }

    /** Returns what is still to be sent for the product. With nothing, as always in a dry run, the product is finished. */
    List<FieldWrite> finishOrPlan(
            OpenBatch batch, ProductAgreement loaded, @Nullable ShopItem item, Map<ShopField, Message> refusals) {
        ProductAgreement product = loaded;
        List<RecordedWrite> earlier = writesFor(batch, product);
        List<RecordedWrite> missing = earlier.stream()
                .filter(sent -> !sent.settled() && !sent.arrived())
                .toList();
        if (!missing.isEmpty()) {
            ReadBack.settleLateWrites(run, batch, missing, item);
            product = run.productsIn(batch, RoaringBitmap.bitmapOf(product.number()))
                    .get(0);
            earlier = writesFor(batch, product);
        }
        // Once its stock has been written, the item may be out of date.
        if (item != null
                && earlier.stream()
                        .noneMatch(sent -> sent.field() == ShopField.STOCK && (sent.arrived() || sent.settled()))) {
            product = plan.learn(batch, product, item);
        }
        return finishOrPlan(batch, product, earlier, item, refusals);
    }

    private List<RecordedWrite> writesFor(OpenBatch batch, ProductAgreement product) {
        return written.contains(product.number())
                ? run.writesIn(batch).of(run.job().id(), product.number())
                : List.of();
    }

    private List<FieldWrite> finishOrPlan(
            OpenBatch batch,
            ProductAgreement product,
            List<RecordedWrite> earlier,
            @Nullable ShopItem item,
            Map<ShopField, Message> refusals) {
        Map<ShopField, Decision> decisions = new EnumMap<>(ShopField.class);
        List<FieldChange> changes = new ArrayList<>();
        for (RecordedWrite sent : earlier) {
            if (sent.arrived()) {
                decisions.put(sent.field(), Decision.NOTHING);
                changes.add(sent.write().change());
            } else if (sent.settled()) {
                decisions.put(sent.field(), plan.afterUnknownArrival(product, sent.write(), item));
            }
        }
        refusals.forEach((field, why) -> decisions.put(field, new Decision.Reject(why)));
        List<FieldWrite> writes = new ArrayList<>();
        for (ShopField field : ShopField.ALL) {
            if (decisions.computeIfAbsent(field, open -> plan.decide(batch, product, field, item))
                    instanceof Decision.Send send) {
                writes.add(send.write());
            }
        }
        if (!writes.isEmpty() && !run.job().spec().isDryRun()) {
            return writes;
        }
        writes.forEach(write -> changes.add(write.change()));
        if (item != null) {
            saveAgreements(batch, product, item, decisions);
        }
        plan.finish(batch, product, decisions, changes);
        run.markDone(product.number());
        return List.of();
    }

    RecordedWrite record(OpenBatch batch, int product, FieldWrite write) {
        written.add(product);
        return run.writesIn(batch).aboutToSend(run.job().id(), product, write);
    }

    private void saveAgreements(
            OpenBatch batch, ProductAgreement product, ShopItem item, Map<ShopField, Decision> decisions) {
        ItemAgreement unchanged = ItemAgreement.to(item.id(), product.agreement());
        ItemAgreement agreement = unchanged;
        for (ShopField field : ShopField.ALL) {
            if (decisions.get(field) instanceof Decision.Agree agree) {
                agreement = agreement.with(field, agree.agreement());
            }
        }
        if (!agreement.equals(unchanged)) {
            run.agreementsIn(batch).save(product.number(), product.agreement(), agreement);
        }
    }
}
