package app.lote.ui.products;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.supplier.Sourcing;
import app.lote.model.supplier.Supplier;
import app.lote.service.Catalogs;
import app.lote.ui.export.ExportDialogs;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.Pager;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The current search. Its first page never waits for the count or the categories, which read the whole catalog. */
final class ProductsViewModel {
    private final ScreenContext context;
    private final Catalogs catalogs;
    private final Pager<Product> pager;
    private final AsyncAction counting;
    private final AsyncAction listing;
    private final AsyncAction listingSuppliers;
    private final AsyncAction readingOffers;
    private final ObjectProperty<ProductQuery> query;
    private final ObjectProperty<List<Optional<String>>> categories =
            new SimpleObjectProperty<>(List.of(Optional.empty()));

    private final ObjectProperty<List<SupplierRef>> suppliers = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Map<String, Sourcing>> sourcing = new SimpleObjectProperty<>(Map.of());

    ProductsViewModel(ScreenContext context) {
        this.context = context;
        catalogs = context.lote().catalog();
        pager = new Pager<>(context.asyncAction());
        counting = context.asyncAction();
        listing = context.asyncAction();
        listingSuppliers = context.asyncAction();
        readingOffers = context.asyncAction();
        query = new SimpleObjectProperty<>(
                ProductQuery.all(context.navigator().catalog().get()));
        pager.page().subscribe((before, now) -> readOffers());
        query.subscribe(this::find);
        listChoices();
        context.watch(context.navigator().catalog()).subscribe((before, name) -> {
            ProductQuery old = query.get();
            query.set(new ProductQuery(
                    name,
                    old.search(),
                    ProductFilter.NONE.withStates(old.filter().states()),
                    old.sort(),
                    old.descending()));
            listChoices();
        });
        context.watch(context.activity().snapshot()).map(QueueSnapshot::jobs).subscribe((before, now) -> refresh());
        context.onWish(
                Wish.FilteredProducts.class,
                wish -> query.set(query.get().searching("").with(wish.filter())));
        context.showing().subscribe((before, shown) -> {
            if (shown && context.activity().progress().getValue() != null) {
                refresh();
            } else if (shown) { // adding a supplier makes no job, so no snapshot tells of it
                listSuppliers();
            }
        });
    }

    Pager<Product> pager() {
        return pager;
    }

    ObservableValue<ProductQuery> query() {
        return query;
    }

    /** The empty one stands for all. */
    ObservableValue<List<Optional<String>>> categories() {
        return categories;
    }

    /** Those of the catalog. */
    ObservableValue<List<SupplierRef>> suppliers() {
        return suppliers;
    }

    /** By SKU, for the products of the page that have offers. It follows the page a moment later. */
    ObservableValue<Map<String, Sourcing>> sourcing() {
        return sourcing;
    }

    ObservableValue<Boolean> isFiltered() {
        return query.map(ProductQuery::isNarrowed);
    }

    /** Where a newcomer who has tried the sample will find it; null if this is the only catalog. */
    ObservableValue<String> otherCatalog() {
        ObservableValue<QueueSnapshot> snapshot =
                context.watch(context.activity().snapshot());
        return query.flatMap(now -> snapshot.map(seen -> seen.jobs().stream()
                .filter(job -> !job.isDryRun() && !job.isUndone())
                .map(job -> job.catalog())
                .filter(name -> !name.equals(now.catalog()) && seen.catalogs().contains(name))
                .reduce((earlier, later) -> later)
                .orElse(null)));
    }

    void search(String text) {
        query.set(query.get().searching(text));
    }

    void filter(UnaryOperator<ProductFilter> change) {
        query.set(query.get().with(change.apply(query.get().filter())));
    }

    void sort(Field field, boolean descending) {
        query.set(query.get().sortedBy(field, descending));
    }

    void export() {
        ExportDialogs.ofProducts(context, query.get());
    }

    private void find(ProductQuery wanted) {
        pager.show((offset, limit) -> catalogs.page(wanted, offset, limit));
        count();
    }

    private void refresh() {
        pager.reload();
        count();
        listChoices();
    }

    private void count() {
        ProductQuery wanted = query.get();
        pager.total().set(null);
        counting.latest(() -> catalogs.count(wanted), pager.total()::set);
    }

    private void listChoices() {
        listSuppliers();
        String name = query.get().catalog();
        listing.latest(
                () -> Stream.concat(
                                Stream.of(Optional.<String>empty()),
                                catalogs.categories(name).stream().map(Optional::of))
                        .toList(),
                categories::set);
    }

    private void listSuppliers() {
        String name = query.get().catalog();
        listingSuppliers.latest(
                () -> context.lote().suppliers().all().stream()
                        .filter(supplier -> supplier.catalog().name().equals(name))
                        .map(Supplier::ref)
                        .toList(),
                found -> {
                    suppliers.set(found);
                    filter(now ->
                            now.supplier() == null || found.contains(now.supplier()) ? now : now.withSupplier(null));
                    readOffers();
                });
    }

    private void readOffers() {
        String name = query.get().catalog();
        Pager.Page<Product> page = pager.page().getValue();
        if (page != null) {
            readingOffers.latest(() -> context.lote().suppliers().sourcing(name, page.items()), sourcing::set);
        }
    }
}
