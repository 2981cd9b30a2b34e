package app.lote.job.supplier;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.RowChange;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.job.Counts;
import app.lote.model.job.spec.OffersSpec;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.Derivation;
import app.lote.model.supplier.MatchRule;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.PriceGuard;
import app.lote.model.supplier.Units;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.text.Message;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One offer that a person ties to a product, adds as one, or frees from its own. It counts as one row. */
final class TieChange {
    private final OpenBatch batch;
    private final OffersSpec spec;
    private final String code;
    private final RowPlace place;
    private final long offer;
    private final ProductState stored;
    /** {@link Entity#NONE} if it is tied to none. It may have been deleted. */
    private final long former;

    TieChange(OpenBatch batch, OffersSpec spec, int catalog, String code, RowPlace place) {
        WorkingCatalog offers = batch.catalog(spec.supplier().id());
        this.batch = batch;
        this.spec = spec;
        this.code = code;
        this.place = place;
        this.offer = offers.entityOf(code);
        this.stored = offers.stateOf(offer, code);
        this.former = Offer.tieOf(stored) == 0 ? Entity.NONE : Entity.of(catalog, Offer.tieOf(stored));
    }

    void make() {
        String sku = requireNonNullElse(spec.sku(), code);
        Problem refusal = refusal(sku);
        if (refusal != null) {
            batch.refuse(refusal);
            return;
        }
        long product = spec.action() == OffersSpec.Action.UNTIE
                ? Entity.NONE
                : batch.catalog().entityFor(sku);
        Map<FieldKey, @Nullable Value> terms = new LinkedHashMap<>();
        terms.put(OfferTerm.TIE.field(), product == Entity.NONE ? null : new Value.Tie(Entity.number(product)));
        Units units = spec.units() == null ? null : Units.parse(spec.units());
        terms.put(OfferTerm.UNITS.field(), units == null ? null : units.valueFor(Entity.number(product)));
        if (product == Entity.NONE) {
            // A later tie leaves this standing. Otherwise the next list would give that tie too, and block its undo.
            terms.put(OfferTerm.UNTIED.field(), Value.Flag.ON);
        }
        batch.state(place, offer, FieldMerge.amending(stored, terms, FieldMerge.LaterJobs.NONE), false);
        RowChange.Kind kind = RowChange.Kind.UNCHANGED;
        if (former != Entity.NONE && former != product) {
            kind = batch.derive(place, former, FieldMerge.NOTHING, PriceGuard.USUAL)
                    .kind();
        }
        if (product != Entity.NONE) {
            kind = batch.derive(place, product, factsOf(product), PriceGuard.USUAL)
                    .kind();
        }
        batch.count(Counts.Outcome.of(kind, false));
    }

    /**
     * A stock that the product gets with a new offer overtakes a count that was made against its earlier offers. One from
     * before any offer is left, to come back if the offer's list is undone.
     */
    private FieldMerge factsOf(long product) {
        ProductState before = batch.catalog().state(product);
        Offer tied = Offer.of(
                offer,
                batch.pricing().supplier(spec.supplier()),
                batch.catalog(spec.supplier().id()).state(offer));
        Map<FieldKey, @Nullable Value> texts = MatchRule.textsFor(before.product(), tied.listed());
        FieldMerge facts = FieldMerge.saving(before, texts, FieldMerge.LaterJobs.NONE);
        boolean news = product != former && tied.isSoldInShop() && !tied.withdrawn() && tied.stock() != null;
        return news && (before.get(FieldKey.COUNTED) != null || before.get(FieldKey.SOLD) != null)
                ? Derivation.withStockNews(before, facts, FieldMerge.LaterJobs.NONE)
                : facts;
    }

    private @Nullable Problem refusal(String sku) {
        boolean adds = spec.action() == OffersSpec.Action.ADD;
        if (!stored.exists()) {
            return rejected(sku, Message.of("supplier.no-offer", spec.supplier().name(), code));
        }
        if (spec.action() != OffersSpec.Action.UNTIE
                && batch.catalog().stateOf(batch.catalog().entityOf(sku), sku).exists() == adds) {
            return rejected(sku, Message.of(adds ? "supplier.row.code-taken" : "core.row.gone", sku));
        }
        if (adds && former != Entity.NONE && batch.catalog().state(former).exists()) {
            String owner = batch.catalog().state(former).product().sku();
            return rejected(owner, Message.of("supplier.already-tied", code, owner));
        }
        return null;
    }

    private Problem rejected(String sku, Message why) {
        return Problem.about(place, Problem.Kind.REJECTED, sku, why);
    }
}
