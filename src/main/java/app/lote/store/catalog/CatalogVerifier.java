package app.lote.store.catalog;

import app.lote.model.change.Entity;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jdbi.v3.core.Handle;

/** Reads all of a catalog, and proves that its products are whole, that the index has each, and that no SKU stands twice. */
public final class CatalogVerifier {
    private static final int PRODUCTS_A_READING = 25_000;

    private final CatalogRow catalog;
    private final int lastNumber;
    private final AtomicInteger lastPastPrice = new AtomicInteger();

    /** Each product adds its hash and each index entry takes its hash away, so matching lists leave 0. */
    private final AtomicLong balance = new AtomicLong();

    private int pastPrices;
    private String lastSku = "";

    public CatalogVerifier(Handle handle, CatalogRow catalog) throws SQLException {
        this.catalog = catalog;
        CatalogCurrency.storedFor(handle, catalog.id());
        this.lastNumber = CatalogTable.of(catalog.id()).lastNumber(handle, catalog.id());
    }

    /** Readings that may run in any order and at the same time, each on a connection of its own. */
    public List<Sql.Reading> readings() {
        if (catalog.holdsOffers()) {
            return List.of(this::readOffers);
        }
        List<Sql.Reading> readings = new ArrayList<>(List.of(this::readIndex));
        for (int from = 0; from < lastNumber; from += PRODUCTS_A_READING) {
            int after = from;
            readings.add(handle -> readProducts(handle, after, Math.min(lastNumber, after + PRODUCTS_A_READING)));
        }
        return readings;
    }

    /** Call it after all readings. Returns how many products the catalog has. */
    public int conclude() {
        DamagedDataException.unless(
                balance.get() == 0 && catalog.indexed() <= lastNumber, "the SKU index does not match the products");
        DamagedDataException.unless(lastPastPrice.get() <= pastPrices, "a past price is missing");
        return catalog.holdsOffers() ? 0 : lastNumber - catalog.deleted().getCardinality();
    }

    private void readProducts(Handle handle, int after, int last) throws SQLException {
        AtomicInteger number = new AtomicInteger(after);
        AtomicLong sum = new AtomicLong();
        ProductTable.CATALOGS.scan(handle, catalog.id(), after, stored -> {
            DamagedDataException.unless(
                    Entity.number(stored.entity()) == number.incrementAndGet(), "a product is missing");
            sum.addAndGet(hash(stored.product().sku(), number.get()));
            if (stored.origin().previous() > lastPastPrice.get()) {
                lastPastPrice.accumulateAndGet(stored.origin().previous(), Math::max);
            }
            return number.get() < last;
        });
        balance.addAndGet(sum.get());
    }

    /** A block's checksum covers all of its offers, so they need not be unpacked. They have no index. */
    private void readOffers(Handle handle) throws SQLException {
        AtomicInteger number = new AtomicInteger();
        OfferTable.OFFERS.scanTies(
                handle,
                catalog.id(),
                (offer, product, withdrawn) ->
                        DamagedDataException.unless(offer == number.incrementAndGet(), "an offer is missing"));
        PastOffers.verify(handle, catalog.id());
        PastPrices.verify(handle, catalog.id());
    }

    private void readIndex(Handle handle) throws SQLException {
        pastPrices = PastPrices.verify(handle, catalog.id());

        AtomicLong sum = new AtomicLong();
        new SkuIndex(handle, catalog).inOrder(false, entry -> {
            DamagedDataException.unless(entry.sku().compareTo(lastSku) > 0, "a SKU stands twice");
            lastSku = entry.sku();
            sum.addAndGet(hash(entry.sku(), entry.number()));
            return true;
        });
        balance.addAndGet(-sum.get());
    }

    private static long hash(String sku, int number) {
        long mixed = (((long) sku.hashCode() << Integer.SIZE) | number) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }
}
