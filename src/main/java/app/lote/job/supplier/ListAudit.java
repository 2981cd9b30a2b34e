package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.change.Entity;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.RowSample;
import app.lote.model.sheet.SheetRow;
import app.lote.model.supplier.SupplierRules;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.RowReader;
import app.lote.store.change.WorkingCatalog;
import app.lote.store.db.Database;
import app.lote.store.supplier.OfferStore;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * Looks at a supplier's list as a whole, before any of it is saved. A shifted column or a broken export moves most costs or
 * empties most stock, by steps that each pass the guard.
 */
final class ListAudit {
    private final OfferStore store;
    private final JobContext context;
    private final ImportSpec spec;
    private final SupplierRef supplier;
    private final Layout layout;
    private final RoaringBitmap standing;
    private final int offers;
    private final int rows;

    /** In percent, on the change of a cost. */
    private final @Nullable BigDecimal most;

    /** @param limit in percent, on the change of a price */
    ListAudit(Database database, JobContext context, ImportSpec spec, @Nullable BigDecimal limit) {
        this.store = new OfferStore(database);
        this.context = context;
        this.spec = spec;
        this.supplier = requireNonNull(spec.supplier());
        this.layout = requireNonNull(spec.layout());
        this.standing = store.standing(supplier.id());
        this.offers = standing.getCardinality();
        this.rows = requireNonNull(context.checkpoint().total());
        this.most = limit == null ? null : limit.divide(BigDecimal.valueOf(2));
    }

    /** Why the list is to be held; null if it is not. A sample can spare reading the file, but never holds it. */
    @Nullable
    Message judge(Path file, RowSample sample) {
        if (!SupplierRules.isTooManyAtOnce(Math.min(rows, offers), offers)
                || !SupplierRules.isTooManyAtOnce(rows - leastHarmless(sample), offers)) {
            return null;
        }
        OfferMoves moves = new OfferMoves(standing, layout, most);
        store.forEachBrief(supplier.id(), moves::know);
        if (!SupplierRules.isTooManyAtOnce(countAffected(file, moves), offers)) {
            return null;
        }
        return moves.emptied() >= moves.moved() || most == null
                ? Message.of("supplier.held.list-empties", moves.emptied(), offers, supplier.name())
                : Message.of("supplier.held.list-moves", moves.moved(), offers, supplier.name(), most);
    }

    /** It reads the sample's offers in a batch, where their codes stay known for the list's rows. */
    private int leastHarmless(RowSample sample) {
        List<String> codes = sample.rows().stream()
                .map(SheetRow::product)
                .filter(Objects::nonNull)
                .map(Product::sku)
                .distinct()
                .toList();
        if (codes.isEmpty()) {
            return 0;
        }
        OfferMoves moves = new OfferMoves(standing, layout, most);
        context.commit(batch -> {
            WorkingCatalog stored = batch.catalog(supplier.id());
            stored.readAhead(codes);
            for (String code : codes) {
                long offer = stored.entityOf(code);
                if (offer != Entity.NONE) {
                    moves.know(Entity.number(offer), code, term -> term.of(stored.state(offer)));
                }
            }
            return context.checkpoint();
        });
        // A rejected row may have been mended before, and is then read otherwise.
        return sample.leastWith(row -> row.product() != null && !moves.note(row));
    }

    /** It reads only until the rows that are left could not make them too many. */
    private int countAffected(Path file, OfferMoves moves) {
        int affected = 0;
        try (RowReader reader =
                Sheets.open(file, layout, spec.options().pricing().use())) {
            for (int left = rows; left > 0 && SupplierRules.isTooManyAtOnce(affected + left, offers); left--) {
                SheetRow row = reader.next();
                if (row != null && moves.note(row)) {
                    affected++;
                }
                context.stillAlive();
            }
        }
        return affected;
    }
}
