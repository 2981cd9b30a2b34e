package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.job.Recency;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowPlace;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.spec.OffersSpec;
import app.lote.model.sheet.Problem;
import app.lote.model.supplier.Offer;
import app.lote.store.change.Journal;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.store.db.Database;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** Ties, adds or withdraws offers as the user asks. The checkpoint's position is how many of the codes are done. */
public final class OffersHandler implements JobHandler {
    private final Database database;

    public OffersHandler(Database database) {
        this.database = database;
    }

    @Override
    public void run(JobContext context) {
        OffersSpec spec = (OffersSpec) context.job().spec();
        OfferBook book = new OfferBook(database, context.job(), new Recency(new Journal(database), context));
        if (spec.action() == OffersSpec.Action.WITHDRAW) {
            new Withdrawal(
                            database,
                            context,
                            book,
                            spec.supplier(),
                            requireNonNull(context.job().parent()))
                    .withdraw();
            context.commit(batch -> {
                batch.overtakeSuppliers(Entity.of(spec.supplier().id(), 0), FieldKey.WITHDRAWN);
                return context.checkpoint().withTotal(0);
            });
            return;
        }
        List<String> codes = spec.codes();
        while (context.checkpoint().position() < codes.size()) {
            context.commit(batch -> {
                int done = (int) context.checkpoint().position();
                int end = Math.min(codes.size(), done + SaveOptions.DEFAULT.batchSize());
                book.catchUp(batch);
                batch.catalog(spec.supplier().id()).readAhead(codes.subList(done, end));
                batch.catalog().readAhead(List.of());
                while (done < end && !batch.isFull()) {
                    tie(batch, book, spec, codes.get(done), new RowPlace(0, ++done));
                }
                return context.checkpoint().withTotal(codes.size()).at(Checkpoint.Phase.ROWS, done);
            });
        }
    }

    private static void tie(OpenBatch batch, OfferBook book, OffersSpec spec, String code, RowPlace place) {
        WorkingCatalog offers = batch.catalog(spec.supplier().id());
        long offer = offers.entityOf(code);
        ProductState stored = offers.stateOf(offer, code);
        String sku = requireNonNullElse(spec.sku(), code);
        long known = batch.catalog().entityOf(sku);
        boolean adds = spec.action() == OffersSpec.Action.ADD;
        if (!stored.exists() || batch.catalog().stateOf(known, sku).exists() == adds) {
            Message why = !stored.exists()
                    ? Message.of("supplier.no-offer", spec.supplier().name(), code)
                    : Message.of(adds ? "supplier.row.code-taken" : "core.row.gone", sku);
            batch.refuse(Problem.about(place, Problem.Kind.REJECTED, sku, why));
            return;
        }
        long former = book.productOf(batch, stored);
        if (adds && former != Entity.NONE) {
            String owner = batch.catalog().state(former).product().sku();
            batch.refuse(Problem.about(
                    place, Problem.Kind.REJECTED, owner, Message.of("supplier.already-tied", code, owner)));
            return;
        }
        long product = known == Entity.NONE ? batch.catalog().add(sku) : known;
        BigDecimal maxChange = book.supplier(spec.supplier()).maxChange();
        batch.apply(
                place,
                offer,
                code,
                FieldMerge.saving(stored, Map.of(FieldKey.TIE, Offer.tieTo(product)), FieldMerge.LaterJobs.NONE),
                false);
        book.tied(offer, Entity.number(product));
        batch.count(book.rework(batch, place, product, stored.product(), OfferBook.Reach.CHANGE, maxChange));
        if (former != Entity.NONE && former != product) {
            book.rework(batch, place, former, null, OfferBook.Reach.CHANGE, maxChange);
        }
    }
}
