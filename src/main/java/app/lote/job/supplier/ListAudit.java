package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.RowPlace;
import app.lote.model.sheet.SheetRow;
import app.lote.model.supplier.SupplierRules;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.RowReader;
import app.lote.store.db.Database;
import app.lote.store.supplier.OfferStore;
import app.lote.support.Threads;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Looks at a supplier's list as a whole, before any of it is saved. A shifted column or a broken export moves most costs or
 * empties most stock, by steps that each pass the guard.
 */
public final class ListAudit {
    private final SupplierRef supplier;
    private final CompletableFuture<OfferMoves> offersRead;

    /** Starts to read the supplier's offers on another thread, so that the file can be surveyed meanwhile. */
    public ListAudit(Database database, SupplierRef supplier) {
        this.supplier = supplier;
        this.offersRead = Threads.supply("audit", () -> new OfferMoves(new OfferStore(database), supplier.id()));
    }

    /**
     * Why the list is to be held, if it is. It reads only until the rows that are left could not change that.
     *
     * @param limit in percent, on the change of a price
     */
    Optional<Message> judge(Path file, ImportSpec spec, int rows, @Nullable BigDecimal limit, Runnable stillAlive) {
        OfferMoves moves = Threads.resultOf(offersRead);
        int offers = moves.offers();
        if (!SupplierRules.isTooManyAtOnce(Math.min(rows, offers), offers)) {
            return Optional.empty();
        }
        BigDecimal half = limit == null ? null : limit.divide(BigDecimal.valueOf(2));
        double most = half == null ? Double.POSITIVE_INFINITY : half.doubleValue() / 100;
        int affected = 0;
        Layout layout = requireNonNull(spec.layout());
        try (RowReader reader =
                Sheets.open(file, layout, spec.options().pricing().use())) {
            for (int left = rows; left > 0 && SupplierRules.isTooManyAtOnce(affected + left, offers); left--) {
                SheetRow row = reader.next();
                if (row != null
                        && row.product() != null
                        && moves.note(
                                row.product(),
                                row.terms(),
                                layout.includedAt(new RowPlace(row.part(), row.number())),
                                most)) {
                    affected++;
                }
                stillAlive.run();
            }
        }
        if (!SupplierRules.isTooManyAtOnce(affected, offers)) {
            return Optional.empty();
        }
        return Optional.of(
                moves.emptied() >= moves.moved() || half == null
                        ? Message.of("supplier.held.list-empties", moves.emptied(), offers, supplier.name())
                        : Message.of("supplier.held.list-moves", moves.moved(), offers, supplier.name(), half));
    }
}
