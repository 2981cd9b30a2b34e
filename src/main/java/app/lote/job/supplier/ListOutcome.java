package app.lote.job.supplier;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.importing.PricedRow;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.Sourcing;
import app.lote.model.supplier.Supplier;
import app.lote.store.change.ChangeWriter;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.store.db.Database;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * What comes of some rows of a supplier's list in a dry run in memory.
 *
 * @param listed the numbers of the offers that they name
 */
record ListOutcome(RoaringBitmap listed, Collection<ListForecast.Line> lines) {
    /** The spec has its layout and its plan. */
    static ListOutcome of(Database database, Supplier supplier, ImportSpec spec, List<PricedRow> rows) {
        ImportSpec dryRun = spec.with(spec.options().with(new SaveOptions(1, true, null)));
        RuledSupplier ruled = supplier.ruled();
        return ChangeWriter.inMemory(database, Job.unsaved(dryRun, supplier.catalog()), batch -> {
            batch.pricing().assume(ruled);
            Set<@Nullable String> codes = rows.stream().map(PricedRow::code).collect(Collectors.toSet());
            OfferSaver saver = new OfferSaver(
                    supplier.catalog(), dryRun, product -> FieldMerge.LaterJobs.NONE, codes::contains, null);
            saver.begin(batch, rows, true);
            WorkingCatalog offers = batch.catalog(supplier.id());
            Map<Long, ListForecast.Line> lines = new LinkedHashMap<>();
            RoaringBitmap listed = new RoaringBitmap();
            for (PricedRow row : rows) {
                long offer = saver.save(batch, row, any -> FieldMerge.LaterJobs.NONE);
                if (offer != Entity.NONE) {
                    lines.put(
                            offer,
                            lineOf(
                                    batch,
                                    Offer.of(offer, ruled, offers.state(offer)),
                                    Offer.tieOf(offers.state(offer))));
                }
                String code = row.code();
                listed.add(code == null ? 0 : Entity.number(offers.entityOf(code)));
            }
            return new ListOutcome(listed, lines.values());
        });
    }

    int matched() {
        return (int) lines.stream().filter(line -> line.before().exists()).count();
    }

    private static ListForecast.Line lineOf(OpenBatch batch, Offer offer, int tie) {
        long product = batch.catalog().entity(tie);
        ProductState absent = ProductState.absent(offer.code());
        return tie == 0
                ? new ListForecast.Line(offer, absent, new Sourcing(absent, List.of(), null))
                : new ListForecast.Line(
                        offer,
                        batch.catalog().stateAtStart(product),
                        batch.pricing().sourcingOf(product));
    }
}
