package app.lote.job.shop;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.job.Recency;
import app.lote.model.catalog.Field;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.job.Counts;
import app.lote.model.job.Progress;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.shop.ItemAgreement;
import app.lote.model.shop.PullRule;
import app.lote.model.shop.remote.ShopItem;
import app.lote.store.change.Journal;
import app.lote.store.change.OpenBatch;
import app.lote.store.shop.AgreementTable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of a pull. An item's row is its place in the shop's list. */
final class PullRun {
    private static final int ITEMS_AT_ONCE = 1_000;

    private final ShopRun run;
    private final ShopListing listing;
    private final Recency recency;

    private int next;

    PullRun(Journal journal, ShopRun run, ShopListing listing) {
        this.run = run;
        this.listing = listing;
        this.recency = new Recency(journal, run.context());
    }

    void toEnd() {
        List<ShopItem> items = listing.items();
        int[] usable = IntStream.range(0, items.size())
                .filter(place -> isUsable(items.get(place)))
                .toArray();
        // A parent of variants often has no SKU. That is worth reporting only if it keeps their stock.
        int[] skipped = IntStream.range(0, items.size())
                .filter(place -> !isUsable(items.get(place)))
                .filter(place -> items.get(place).sku() != null
                        || items.get(place).takesPrice()
                        || items.get(place).stock().count() != null)
                .toArray();
        run.begin(Progress.Activity.SAVING, usable.length + skipped.length);
        while (next < usable.length) {
            run.commit(batch -> saveNext(batch, usable));
        }
        // Items with no usable SKU are reported last. A resumed run skips as many as it has reported already.
        next = cursor() - run.doneCount();
        while (next < skipped.length) {
            run.commit(batch -> {
                for (int end = Math.min(skipped.length, next + ITEMS_AT_ONCE); next < end; next++) {
                    skip(batch, skipped[next]);
                }
            });
        }
        if (cursor() != usable.length + skipped.length) {
            run.begin(Progress.Activity.SAVING, cursor()); // the shop has lost items since an earlier run
        }
        new ListingRecorder(run, listing).save(run.records().notes().listed());
    }

    private int cursor() {
        return run.context().checkpoint().counts().cursor();
    }

    private boolean isUsable(ShopItem item) {
        return listing.find(ShopListing.skuOf(item)) != null;
    }

    private void saveNext(OpenBatch batch, int[] places) {
        int end = Math.min(places.length, next + ITEMS_AT_ONCE);
        recency.catchUp(batch);
        batch.catalog()
                .readAhead(
                        Arrays.stream(places, next, end).mapToObj(this::skuAt).toList());
        while (next < end && !batch.isFull()) {
            int place = places[next++];
            long entity = batch.catalog().entityOf(skuAt(place));
            if (!run.isDone(Entity.number(entity))) {
                save(batch, place, entity);
            }
        }
    }

    private void save(OpenBatch batch, int index, long known) {
        String sku = skuAt(index);
        RowPlace place = new RowPlace(0, index + 1);
        AgreementTable agreements = run.agreementsIn(batch);
        ItemAgreement stored = known == Entity.NONE ? null : agreements.find(Entity.number(known));
        PullRule.Result result = PullRule.apply(
                listing.items().get(index),
                run.facts(),
                batch.catalog().stateOf(known, sku),
                run.hasRestock(Entity.number(known)),
                stored,
                recency.of(known));
        FieldMerge merge = withVariants(
                result.merge(), listing.items().get(index), batch.catalog().stateOf(known, sku), known);
        long entity = known;
        if (merge == null) {
            batch.count(Counts.Outcome.UNCHANGED);
        } else {
            entity = batch.save(place, known, sku, merge, false);
            merge.whyOutdated().ifPresent(why -> batch.report(Problem.about(place, Problem.Kind.SKIPPED, sku, why)));
        }
        result.warnings().forEach(why -> batch.report(Problem.about(place, Problem.Kind.WARNING, sku, why)));
        agreements.save(Entity.number(entity), stored, result.agreement());
        if (result.takesStock()) {
            run.useUpRestock(Entity.number(entity));
        }
        run.markDone(Entity.number(entity));
    }

    /** A parent keeps its variants' SKUs, so that an offer under its code can be tied to them. */
    private @Nullable FieldMerge withVariants(
            @Nullable FieldMerge taken, ShopItem item, ProductState stored, long known) {
        Value variants = listing.variantsOf(item);
        return Objects.equals(variants, stored.get(FieldKey.VARIANTS))
                        || (taken != null && taken.given().isEmpty())
                ? taken
                : requireNonNullElse(taken, FieldMerge.NOTHING)
                        .andQuietly(stored, FieldKey.VARIANTS, variants, recency.of(known));
    }

    private void skip(OpenBatch batch, int index) {
        ShopItem item = listing.items().get(index);
        String sku = ShopListing.skuOf(item);
        batch.count(Counts.Outcome.SKIPPED);
        batch.report(new Problem(
                index + 1, Problem.Kind.SKIPPED, sku, Field.NAME.key(), item.name(), listing.whyNotFound(sku)));
    }

    private String skuAt(int index) {
        return requireNonNull(ShopListing.skuOf(listing.items().get(index)));
    }
}
