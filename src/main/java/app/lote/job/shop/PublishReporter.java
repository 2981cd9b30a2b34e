package app.lote.job.shop;

import app.lote.model.change.FieldChange;
import app.lote.model.change.Value;
import app.lote.model.job.Counts;
import app.lote.model.sheet.Problem;
import app.lote.model.shop.Decision;
import app.lote.model.shop.ProductField;
import app.lote.model.shop.PublishRule;
import app.lote.model.shop.ShopField;
import app.lote.store.change.OpenBatch;
import app.lote.store.shop.FieldSet;
import app.lote.store.shop.ProductAgreement;
import app.lote.store.shop.ShopHold;
import app.lote.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Counts each product of a publish, and lists or holds what was not sent. Where very many are left alone for the same
 * reason as last time, they are not listed again, so that a daily publish takes room only for what is new.
 */
final class PublishReporter {
    private static final int MOST_REPEATS = 1_000;

    private final ShopRun run;
    private final Map<ProductField, ShopHold> waiting;
    private final FieldSet listed;
    private final boolean repeatsHolds;
    private final boolean repeatsSkips;
    private final Set<Message> summaries = new HashSet<>();

    /**
     * Reads what earlier publishes have left.
     *
     * @param listed the fields that are listed as skipped; it is kept up to date
     */
    PublishReporter(ShopRun run, FieldSet listed) {
        this.run = run;
        boolean dryRun = run.job().spec().isDryRun();
        this.waiting = dryRun ? Map.of() : run.records().holds().waiting();
        this.listed = dryRun ? new FieldSet() : listed;
        this.repeatsHolds = waiting.size() <= MOST_REPEATS;
        this.repeatsSkips = this.listed.size() <= MOST_REPEATS;
    }

    /** The decisions are those for the fields that the publish looks at. */
    void finish(
            OpenBatch batch, ProductAgreement product, Map<ShopField, Decision> decisions, List<FieldChange> changes) {
        Set<Message> skipped = new HashSet<>();
        boolean rejected = false;
        for (Map.Entry<ShopField, Decision> entry : decisions.entrySet()) {
            ShopField field = entry.getKey();
            Decision decision = entry.getValue();
            ProductField key = product.key(field);
            boolean listedBefore = listed.remove(key);
            ShopHold earlier = waiting.get(key);
            if (decision instanceof Decision.Hold hold) {
                hold(batch, product, hold, earlier);
                continue;
            }
            if (earlier != null) {
                batch.holds().takeUp(earlier.change());
            }
            if (decision instanceof Decision.Reject reject) {
                rejected = true;
                batch.report(problem(product, field, Problem.Kind.REJECTED, reject.why()));
            } else if (decision instanceof Decision.Skip skip && skipped.add(skip.why())) {
                listed.add(key);
                if (listedBefore && !repeatsSkips) {
                    summarize(
                            batch, Message.of("shop.skip.as-before", run.shop().name()));
                } else {
                    batch.report(problem(product, field, Problem.Kind.SKIPPED, skip.why()));
                }
            }
        }
        if (!changes.isEmpty()) {
            batch.journalOnly(product.place(), run.entityOf(product.number()), product.sku(), product.name(), changes);
        }
        batch.count(outcomeOf(rejected, !changes.isEmpty(), !skipped.isEmpty()));
    }

    static Counts.Outcome outcomeOf(boolean rejected, boolean changed, boolean skipped) {
        if (rejected) {
            return Counts.Outcome.REJECTED;
        }
        if (changed) {
            return Counts.Outcome.UPDATED;
        }
        return skipped ? Counts.Outcome.SKIPPED : Counts.Outcome.UNCHANGED;
    }

    static boolean isSame(@Nullable ShopHold earlier, Decision.Hold hold) {
        return earlier != null
                && earlier.change().value().equals(hold.write().after())
                && PublishRule.isSameReason(hold.write().field(), earlier.why().message(), hold.why());
    }

    private void hold(OpenBatch batch, ProductAgreement product, Decision.Hold hold, @Nullable ShopHold earlier) {
        if (earlier != null && !repeatsHolds && isSame(earlier, hold)) {
            summarize(batch, Message.of("shop.held.as-before", Long.toString(earlier.job())));
        } else {
            batch.holds()
                    .holdForShop(
                            run.shop().id(),
                            problem(product, hold.write().field(), Problem.Kind.HELD, hold.why()),
                            run.entityOf(product.number()),
                            hold.write().change());
        }
    }

    private void summarize(OpenBatch batch, Message summary) {
        if (summaries.add(summary)) {
            batch.report(ShopRun.warning(summary));
        }
    }

    private static Problem problem(ProductAgreement product, ShopField field, Problem.Kind kind, Message why) {
        Value ours = product.own().sourceOf(field);
        return new Problem(
                product.number(),
                kind,
                product.sku(),
                field.key(),
                ours == null ? null : ShopField.amountOf(ours).toPlainString(),
                why);
    }
}
