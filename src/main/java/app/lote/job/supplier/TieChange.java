package app.lote.job.supplier;

import app.lote.job.OfferTie;
import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.job.spec.OffersSpec;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.Units;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/** One offer that a person ties to a product, adds as one, frees from its own, or ignores. It counts as one row. */
final class TieChange {
    private final OpenBatch batch;
    private final OffersSpec spec;
    private final String code;
    private final String sku;
    private final RowPlace place;
    private final long offer;
    private final ProductState stored;
    /** {@link Entity#NONE} if it is tied to none. It may have been deleted. */
    private final long former;

    TieChange(OpenBatch batch, OffersSpec spec, int catalog, int index) {
        WorkingCatalog offers = batch.catalog(spec.supplier().id());
        this.batch = batch;
        this.spec = spec;
        this.code = spec.codes().get(index);
        this.sku = spec.skus().isEmpty()
                ? batch.pricing().supplier(spec.supplier()).rules().skus().skuOf(code)
                : spec.skus().get(index);
        this.place = new RowPlace(0, index + 1);
        this.offer = offers.entityOf(code);
        this.stored = offers.stateOf(offer, code);
        this.former = Offer.tieOf(stored) == 0 ? Entity.NONE : Entity.of(catalog, Offer.tieOf(stored));
    }

    void make() {
        Problem refusal = refusal();
        if (refusal != null) {
            batch.refuse(refusal);
            return;
        }
        OfferTie tie = new OfferTie(batch, place, offer);
        switch (spec.action()) {
            case UNTIE -> tie.untie();
            case IGNORE -> tie.ignore();
            case UNIGNORE -> tie.unignore();
            default -> {
                long product = batch.catalog().entityFor(sku);
                tie.tieTo(new Value.Tie(Entity.number(product)), unitsFor(product));
            }
        }
    }

    private @Nullable Units unitsFor(long product) {
        if (spec.units() != null) {
            return Units.parse(spec.units());
        }
        return product == former && spec.action() == OffersSpec.Action.TIE ? Units.of(stored) : null;
    }

    private @Nullable Problem refusal() {
        if (!stored.exists()) {
            return rejected(sku, Message.of("supplier.no-offer", spec.supplier().name(), code));
        }
        return switch (spec.action()) {
            case TIE -> hasProduct() ? null : rejected(sku, Message.of("naming.row.no-product", sku, code));
            case ADD -> hasProduct() ? rejected(sku, Message.of("supplier.row.code-taken", sku)) : refusalIfTied();
            case IGNORE -> refusalIfTied();
            case UNIGNORE ->
                OfferTerm.IGNORED.of(stored) != null ? null : rejected(sku, Message.of("naming.row.not-ignored", code));
            case UNTIE, WITHDRAW -> null;
        };
    }

    private boolean hasProduct() {
        return batch.catalog().stateOf(batch.catalog().entityOf(sku), sku).exists();
    }

    private @Nullable Problem refusalIfTied() {
        if (former == Entity.NONE || !batch.catalog().state(former).exists()) {
            return null;
        }
        String owner = batch.catalog().state(former).product().sku();
        return rejected(owner, Message.of("supplier.already-tied", code, owner));
    }

    private Problem rejected(String product, Message why) {
        return Problem.about(place, Problem.Kind.REJECTED, product, why);
    }
}
