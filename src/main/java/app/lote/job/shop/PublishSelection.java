package app.lote.job.shop;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.FieldChange;
import app.lote.model.change.Value;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.job.spec.PublishSpec;
import app.lote.model.shop.Decision;
import app.lote.model.shop.ProductField;
import app.lote.model.shop.PublishRule;
import app.lote.model.shop.ShopField;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.job.ProblemStore;
import app.lote.store.shop.FieldSet;
import app.lote.store.shop.ShopCodec;
import app.lote.support.Keyed;
import app.lote.text.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Which values a publish may send, when it applies a dry run or retries another publish; and which holds it accepts. */
final class PublishSelection {
    /** Null if the publish has no parent, and may send anything. */
    private final @Nullable Map<ProductField, Choice> choices;

    /** Whether it looks at nothing but its choices. */
    private final boolean exclusive;

    private final boolean ticked;

    /**
     * What the user has seen.
     *
     * @param value null for whatever Lote has by now
     * @param accepted the reason for holding it that the user has accepted, if any
     */
    private record Choice(@Nullable Value value, @Nullable Message accepted) {}

    PublishSelection(Database database, ShopRun run, PublishSpec spec) {
        Long parent = run.job().parent();
        ImportSpec.Retry retry = spec.retry();
        ticked = spec.ticked() != null;
        exclusive = retry != null || ticked;
        if (parent == null) {
            choices = null;
        } else {
            choices = retry != null
                    ? leftBy(parent, retry, database, run)
                    : shownBy(parent, spec.ticked(), database, run);
        }
    }

    /** Whether it sends the rows that a person has ticked in a review. */
    boolean isTicked() {
        return ticked;
    }

    boolean covers(ProductField key) {
        return !exclusive || requireNonNull(choices).containsKey(key);
    }

    /** Those of the products that it has to look at. */
    RoaringBitmap among(RoaringBitmap products) {
        if (!exclusive) {
            return products;
        }
        RoaringBitmap chosen = new RoaringBitmap();
        requireNonNull(choices).keySet().forEach(key -> chosen.add(key.product()));
        return chosen;
    }

    /** Sends no value that the user has not seen, and a held one only for the reason that they have accepted. */
    Decision adjust(ProductField key, Decision decision) {
        if (choices == null) {
            return decision;
        }
        Choice choice = choices.get(key);
        if (decision instanceof Decision.Send send) {
            boolean seen = choice != null
                    && (choice.value() == null
                            || choice.value().equals(send.write().after()));
            return seen
                    ? decision
                    : new Decision.Skip(Message.of(
                            "shop.skip.unreviewed", send.write().field().label()));
        }
        return decision instanceof Decision.Hold hold
                        && choice != null
                        && choice.accepted() != null
                        && Objects.equals(hold.write().after(), choice.value())
                        && PublishRule.isSameReason(hold.write().field(), choice.accepted(), hold.why())
                ? new Decision.Send(hold.write())
                : decision;
    }

    private static Map<ProductField, Choice> leftBy(
            long publish, ImportSpec.Retry retry, Database database, ShopRun run) {
        Map<ProductField, Choice> choices = new HashMap<>();
        new ProblemStore(database).stream(publish).filter(retry::readsAgain).forEach(rejected -> {
            ShopField field = Keyed.find(ShopField.class, requireNonNull(rejected.column()))
                    .orElseThrow();
            choices.put(new ProductField(rejected.row(), field), new Choice(null, null));
        });
        run.records().holds().waiting().forEach((key, hold) -> {
            if (retry.acceptsChanges()
                    && hold.job() == publish
                    && retry.covers(hold.why().sku())) {
                choices.put(key, new Choice(hold.change().value(), hold.why().message()));
            }
        });
        return choices;
    }

    private static Map<ProductField, Choice> shownBy(
            long dryRun, @Nullable String ticked, Database database, ShopRun run) {
        Map<ProductField, Choice> choices = new HashMap<>();
        new Journal(database).forEach(dryRun, edit -> {
            for (FieldChange change : edit.changes()) {
                choices.put(ProductField.of(edit.entity(), change.field()), new Choice(change.after(), null));
            }
        });
        if (ticked != null) {
            run.records()
                    .holds()
                    .ofDryRun(dryRun)
                    .forEach((key, hold) -> choices.put(
                            key, new Choice(hold.change().value(), hold.why().message())));
            FieldSet fields = ShopCodec.fieldSet(ticked);
            choices.keySet().removeIf(key -> !fields.contains(key));
        }
        return choices;
    }
}
