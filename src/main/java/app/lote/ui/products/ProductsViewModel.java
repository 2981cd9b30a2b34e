package app.lote.ui.products;

import app.lote.model.catalog.CostField;
import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductSummary;
import app.lote.model.catalog.SortKey;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.supplier.Supplier;
import app.lote.service.Catalogs;
import app.lote.ui.export.ExportDialogs;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import app.lote.ui.kit.table.Pager;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The current search. A page in SKU order never waits for the summary, which may read the whole catalog. */
final class ProductsViewModel {
    private final ScreenContext context;
    private final Catalogs catalogs;
    private final Pager<CostedProduct> pager;
    private final AsyncAction summarizing;
    private final AsyncAction listingSuppliers;
    private final ObjectProperty<ProductQuery> query;
    private final ObjectProperty<ProductSummary> summary = new SimpleObjectProperty<>();
    private final ObjectProperty<List<SupplierRef>> suppliers = new SimpleObjectProperty<>(List.of());

    ProductsViewModel(ScreenContext context) {
        this.context = context;
        catalogs = context.lote().catalog();
        pager = new Pager<>(context.asyncAction());
        summarizing = context.asyncAction();
        listingSuppliers = context.asyncAction();
        query = new SimpleObjectProperty<>(
                ProductQuery.all(context.navigator().catalog().get()));
        query.subscribe(wanted -> pager.show((offset, limit) -> catalogs.costedPage(wanted, offset, limit)));
        query.map(wanted -> wanted.sortedBy(Field.SKU, false)).subscribe(unsorted -> summarize());
        listSuppliers();
        context.watch(context.navigator().catalog()).subscribe((before, name) -> {
            ProductQuery old = query.get();
            query.set(new ProductQuery(
                    name,
                    old.search(),
                    ProductFilter.NONE.withStates(old.filter().states()),
                    old.sort(),
                    old.descending()));
            listSuppliers();
        });
        context.watch(context.queue().snapshot()).map(QueueSnapshot::jobs).subscribe((before, now) -> refresh());
        context.onWish(Wish.FilteredProducts.class, wish -> show(wish.filter()));
        context.showing().subscribe((before, shown) -> {
            if (shown && context.queue().progress().getValue() != null) {
                refresh();
            } else if (shown) { // adding a supplier makes no job, so no snapshot tells of it
                listSuppliers();
            }
        });
    }

    Pager<CostedProduct> pager() {
        return pager;
    }

    ObservableValue<ProductQuery> query() {
        return query;
    }

    /** Null at first. It is that of the last search until the present one has been read. */
    ObservableValue<ProductSummary> summary() {
        return summary;
    }

    ObservableValue<List<String>> categories() {
        return summary.map(ProductSummary::categories).orElse(List.of());
    }

    /** Those of the catalog. */
    ObservableValue<List<SupplierRef>> suppliers() {
        return suppliers;
    }

    /** Without a supplier, no product has a cost. */
    ObservableValue<Boolean> hasCosts() {
        return suppliers.map(all -> !all.isEmpty());
    }

    ObservableValue<Boolean> isFiltered() {
        return query.map(ProductQuery::isNarrowed);
    }

    /** Where a newcomer who has tried the sample will find it; null if this is the only catalog. */
    ObservableValue<String> otherCatalog() {
        ObservableValue<QueueSnapshot> snapshot = context.watch(context.queue().snapshot());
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

    void clear() {
        query.set(query.get().searching("").with(ProductFilter.NONE));
    }

    void sort(SortKey key, boolean descending) {
        query.set(query.get().sortedBy(key, descending));
    }

    void export() {
        ExportDialogs.ofProducts(context, query.get());
    }

    /** What another screen has asked for. Whoever asks about losses or thin margins wants the worst first. */
    private void show(ProductFilter wanted) {
        ProductQuery next = query.get().searching("").with(wanted);
        boolean ofMargins = wanted.states().contains(ProductFilter.State.BELOW_COST)
                || !wanted.margin().isAny();
        query.set(ofMargins ? next.sortedBy(CostField.MARGIN, false) : next);
    }

    private void refresh() {
        pager.reload();
        summarize();
        listSuppliers();
    }

    private void summarize() {
        ProductQuery wanted = query.get();
        pager.total().set(null);
        summarizing.latest(() -> catalogs.summary(wanted), found -> {
            summary.set(found);
            pager.total().set(found.count());
            if (context.queue().progress().getValue() == null) {
                context.request(() -> catalogs.prepareSearch(wanted.catalog()));
            }
        });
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
                });
    }
}
