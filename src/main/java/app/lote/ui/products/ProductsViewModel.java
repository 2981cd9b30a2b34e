package app.lote.ui.products;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.service.Catalogs;
import app.lote.ui.export.Export;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.Pager;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.Optional;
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
    private final ObjectProperty<ProductQuery> query;
    private final ObjectProperty<List<Optional<String>>> categories =
            new SimpleObjectProperty<>(List.of(Optional.empty()));

    ProductsViewModel(ScreenContext context) {
        this.context = context;
        catalogs = context.lote().catalog();
        pager = new Pager<>(context.errand());
        counting = context.errand();
        listing = context.errand();
        query = new SimpleObjectProperty<>(
                ProductQuery.all(context.navigator().catalog().get()));
        query.subscribe(this::find);
        listCategories();
        context.watch(context.navigator().catalog()).subscribe((before, name) -> {
            ProductQuery old = query.get();
            query.set(new ProductQuery(name, old.search(), null, old.sort(), old.descending()));
            listCategories();
        });
        context.watch(context.activity().snapshot()).map(QueueSnapshot::jobs).subscribe((before, now) -> refresh());
        context.showing().subscribe((before, shown) -> {
            if (shown && context.activity().progress().getValue() != null) {
                refresh();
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

    ObservableValue<Boolean> isFiltered() {
        return query.map(now -> !now.search().isBlank() || now.category() != null);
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
        ProductQuery old = query.get();
        query.set(new ProductQuery(old.catalog(), text.strip(), old.category(), old.sort(), old.descending()));
    }

    void filter(Optional<String> category) {
        ProductQuery old = query.get();
        query.set(new ProductQuery(old.catalog(), old.search(), category.orElse(null), old.sort(), old.descending()));
    }

    void sort(Field field, boolean descending) {
        ProductQuery old = query.get();
        query.set(new ProductQuery(old.catalog(), old.search(), old.category(), field, descending));
    }

    void export() {
        Export.ofProducts(context, query.get());
    }

    private void find(ProductQuery wanted) {
        pager.show((offset, limit) -> catalogs.page(wanted, offset, limit));
        count();
    }

    private void refresh() {
        pager.reload();
        count();
        listCategories();
    }

    private void count() {
        ProductQuery wanted = query.get();
        pager.total().set(null);
        counting.latest(() -> catalogs.count(wanted), pager.total()::set);
    }

    private void listCategories() {
        String name = query.get().catalog();
        listing.latest(
                () -> Stream.concat(
                                Stream.of(Optional.<String>empty()),
                                catalogs.categories(name).stream().map(Optional::of))
                        .toList(),
                categories::set);
    }
}
