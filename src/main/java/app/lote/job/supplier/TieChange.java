package app.lote.job.supplier;

import static java.util.Objects.requireNonNullElseGet;

import app.lote.job.OfferTie;
import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.job.spec.OffersSpec;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Units;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.text.Message;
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
        String sku = requireNonNullElseGet(
                spec.sku(),
                () -> batch.pricing().supplier(spec.supplier()).rules().skus().skuOf(code));
        Problem refusal = refusal(sku);
        if (refusal != null) {
            batch.refuse(refusal);
            return;
        }
        OfferTie tie = new OfferTie(batch, place, offer);
        if (spec.action() == OffersSpec.Action.UNTIE) {
            tie.untie();
        } else {
            tie.tieTo(
                    new Value.Tie(Entity.number(batch.catalog().entityFor(sku))),
                    spec.units() == null ? null : Units.parse(spec.units()));
        }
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
