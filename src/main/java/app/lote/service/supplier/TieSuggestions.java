package app.lote.service.supplier;

import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.naming.NameMatcher;
import app.lote.model.naming.NamedOffer;
import app.lote.model.naming.NamedProduct;
import app.lote.model.naming.Suggestion;
import app.lote.model.supplier.Supplier;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.supplier.OfferStore;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.roaringbitmap.RoaringBitmap;

/** Which products a supplier's unmatched offers may be for, by their names. It changes nothing. */
public final class TieSuggestions {
    /** All names are compared in memory, and these limits are what 256 MB hold. */
    private static final int MOST_OFFERS = 100_000;

    private static final int MOST_PRODUCTS = 100_000;

    private final OfferStore offers;
    private final CatalogStore catalogs;

    /** {@code limits} says what was left out for being too many. */
    public record Found(List<Suggestion> suggestions, List<Message> limits) {}

    TieSuggestions(Database database) {
        this.offers = new OfferStore(database);
        this.catalogs = new CatalogStore(database);
    }

    /**
     * One for each offer that is not ignored, in the order in which they were first listed.
     *
     * @param heartbeat called often; it may throw to give up
     */
    public Found of(Supplier supplier, Runnable heartbeat) {
        RoaringBitmap unmatched = offers.unmatched(supplier, false);
        if (unmatched.isEmpty()) {
            return new Found(List.of(), List.of());
        }
        List<Message> limits = new ArrayList<>();
        if (unmatched.getCardinality() > MOST_OFFERS) {
            limits.add(Message.of("naming.limit.offers", MOST_OFFERS, unmatched.getCardinality()));
        }
        Optional<List<NamedProduct>> products = offers.namedProducts(supplier, MOST_PRODUCTS);
        if (products.isEmpty()) {
            limits.add(Message.of("naming.limit.products", MOST_PRODUCTS));
        }
        List<NamedOffer> named = offers.namedOffers(supplier, unmatched.limit(MOST_OFFERS));
        return new Found(NameMatcher.suggest(named, products.orElse(List.of()), heartbeat), limits);
    }

    /** The ignored offers, with no candidates. */
    public Found ignored(Supplier supplier) {
        RoaringBitmap ignored = offers.unmatched(supplier, true);
        return new Found(
                offers.namedOffers(supplier, ignored.limit(MOST_OFFERS)).stream()
                        .map(offer -> new Suggestion(offer, List.of(), false))
                        .toList(),
                ignored.getCardinality() > MOST_OFFERS
                        ? List.of(Message.of("naming.limit.offers", MOST_OFFERS, ignored.getCardinality()))
                        : List.of());
    }

    /** The first products that have these words, each with what speaks against its being that offer's. */
    public List<Suggestion.Candidate> search(Supplier supplier, NamedOffer offer, String words, int most) {
        ProductQuery query = ProductQuery.all(supplier.catalog().name()).searching(words);
        List<String> skus =
                catalogs.page(query, 0, most).stream().map(Product::sku).toList();
        return offers.namedProducts(supplier, skus).stream()
                .map(product -> NameMatcher.candidate(offer, product))
                .toList();
    }
}
