package app.lote.store.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.cost.CostRewind;
import app.lote.model.cost.Listing;
import app.lote.model.cost.TiedOffer;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.Supplier;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.CatalogTable;
import app.lote.store.catalog.OfferTable;
import app.lote.store.catalog.SalePrices;
import app.lote.store.db.Database;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.roaringbitmap.RoaringBitmap;

/** The history of suppliers' lists and costs, for reading. */
public final class CostStore {
    private final Database database;

    /** A supplier's offers as they stand now, and its lists, oldest first, all at one moment. */
    public record Past(CostRewind offers, List<ListSequence.SavedList> lists) {}

    public CostStore(Database database) {
        this.database = database;
    }

    /** With {@code onlyTied}, it follows only the offers that have a product now. */
    public Past pastOf(Supplier supplier, boolean onlyTied) {
        return database.read(handle -> {
            CostRewind offers = new CostRewind();
            RoaringBitmap absent = CatalogRow.withId(handle, supplier.id()).deleted();
            RoaringBitmap gone =
                    CatalogRow.withId(handle, supplier.catalog().id()).deleted();
            OfferTable.OFFERS.scanBriefs(handle, supplier.id(), (number, code, terms) -> {
                boolean tied = terms.apply(OfferTerm.TIE) instanceof Value.Tie tie && !gone.contains(tie.product());
                if (!absent.contains(number) && (tied || !onlyTied)) {
                    offers.follow(
                            number,
                            terms.apply(OfferTerm.WITHDRAWN) == null ? Listing.LISTED : Listing.WITHDRAWN,
                            OfferTerm.unitCostOf(terms));
                }
            });
            return new Past(offers, ListSequence.of(handle, supplier.id()));
        });
    }

    /** Those that stand, oldest first. */
    public List<ListSequence.SavedList> listsOf(Supplier supplier) {
        return database.read(handle -> ListSequence.of(handle, supplier.id()));
    }

    /** The jobs of all of a supplier's lists, with the failed, the held and the undone ones. Latest first. */
    public List<Long> listJobs(int supplier) {
        return database.read(handle -> ListSequence.jobsOf(handle, supplier));
    }

    /** The retries and the mended rows whose costs count towards that list, oldest first. */
    public List<Long> lateRowJobsOf(int supplier, long list) {
        return database.read(handle -> ListSequence.lateRowJobsOf(handle, supplier, list));
    }

    /** The offers with these numbers, in this order. */
    public List<TiedOffer> withProducts(Supplier supplier, int[] numbers) {
        return database.read(handle -> {
            CatalogRow catalog = CatalogRow.withId(handle, supplier.catalog().id());
            Map<Integer, ProductState> offers = read(handle, supplier.id(), IntStream.of(numbers));
            Map<Integer, ProductState> products = read(
                    handle,
                    catalog.id(),
                    offers.values().stream()
                            .mapToInt(Offer::tieOf)
                            .filter(tie -> tie != 0 && !catalog.deleted().contains(tie)));
            Map<Integer, BigDecimal> sales = SalePrices.lowestIn(handle, catalog.id());
            return IntStream.of(numbers)
                    .mapToObj(number -> {
                        ProductState offer = requireNonNull(offers.get(number));
                        return new TiedOffer(
                                Offer.of(Entity.of(supplier.id(), number), supplier.ruled(), offer),
                                products.get(Offer.tieOf(offer)),
                                sales.get(Offer.tieOf(offer)));
                    })
                    .toList();
        });
    }

    private static Map<Integer, ProductState> read(Handle handle, int catalog, IntStream numbers) throws SQLException {
        Map<Integer, ProductState> found = new HashMap<>();
        long[] entities = CatalogTable.entities(catalog, RoaringBitmap.bitmapOf(numbers.toArray()));
        CatalogTable.of(catalog).visit(handle, entities, stored -> {
            found.put(Entity.number(stored.entity()), stored.state(true));
            return true;
        });
        return found;
    }
}
