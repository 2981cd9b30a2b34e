package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.CatalogRef;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.importing.ImportOptions;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.SheetRow;
import app.lote.model.shop.Shop;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierFit;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.RowReader;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.job.RememberedAnswers;
import app.lote.store.shop.ShopStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Tells whose list a file may be: by its headers or, where those are new, by how low its prices are. */
public final class SupplierRecognition {
    private static final int ROWS_COMPARED = 500;
    /** A cost is seldom more than this share of its price. */
    private static final BigDecimal COST_SHARE = new BigDecimal("0.8");

    private final Database database;

    public SupplierRecognition(Database database) {
        this.database = database;
    }

    /** The file is looked at as the given options read it, and on each list's own tab and header row. */
    public SupplierFit fit(Path file, ReadOptions given) {
        FileHeaders found = new FileHeaders(file);
        List<Supplier> exact = new ArrayList<>();
        List<Supplier> near = new ArrayList<>();
        for (Supplier supplier : realSuppliers()) {
            Set<SupplierFit.Likeness> likeness = EnumSet.noneOf(SupplierFit.Likeness.class);
            supplier.lists().stream()
                    .flatMap(list -> list.shapes().stream())
                    .forEach(shape -> Stream.of(given, shape.reading())
                            .forEach(reading -> likeness.add(SupplierFit.compare(
                                    shape.headers(), found.under(reading).headers()))));
            if (likeness.contains(SupplierFit.Likeness.SAME)) {
                exact.add(supplier);
            } else if (likeness.contains(SupplierFit.Likeness.NEAR)) {
                near.add(supplier);
            }
        }
        return new SupplierFit(exact, near);
    }

    /** Whether no sheet with this file's headers has been imported as the catalog's selling prices. */
    public boolean isStranger(Path file, ImportOptions options) {
        return !new RememberedAnswers(database)
                .knows(
                        options.catalog(),
                        new FileHeaders(file).under(options.reading()).headers());
    }

    /** Refuses a file that may hold a supplier's costs, which must never land as prices. */
    public void requireNone(Path file, ImportOptions options, String name) {
        List<String> names =
                fit(file, options.reading()).best().stream().map(Supplier::name).toList();
        if (!names.isEmpty()) {
            throw Failure.of(
                    Reason.NEEDS_DECISION,
                    "supplier.whose-list",
                    name,
                    names.size(),
                    String.join(", ", names),
                    names.get(0));
        }
        if (options.pricing().use() == PriceUse.SHEET
                && !suppliersOf(options.catalog()).isEmpty()
                && isStranger(file, options)
                && hasLowPrices(file, options)) {
            throw Failure.of(Reason.NEEDS_DECISION, "supplier.looks-like-costs", name);
        }
    }

    /** Of its first rows that are for a product with a price, most would lower that by a fifth or more. */
    private boolean hasLowPrices(Path file, ImportOptions options) {
        Map<String, BigDecimal> listed = new HashMap<>();
        try {
            SheetAnswers.Memory memory = new RememberedAnswers(database).answersIn(options.catalog());
            Layout layout = Sheets.preview(file, options.reading(), PriceUse.SHEET, memory)
                    .layout();
            if (layout.columns().containsKey(Field.SKU)) {
                readPrices(file, layout, listed);
            }
        } catch (Failure e) {
            return false; // its import will say why it cannot be read
        }
        ProductQuery same = ProductQuery.all(options.catalog()).with(ProductFilter.NONE.withSkus(listed.keySet()));
        int balance = 0;
        for (Product present : new CatalogStore(database).page(same, 0, ROWS_COMPARED)) {
            BigDecimal price = present.price();
            if (price != null) {
                balance +=
                        requireNonNull(listed.get(present.sku())).compareTo(price.multiply(COST_SHARE)) <= 0 ? 1 : -1;
            }
        }
        return balance > 0;
    }

    private static void readPrices(Path file, Layout layout, Map<String, BigDecimal> bySku) {
        try (RowReader reader = Sheets.open(file, layout, PriceUse.SHEET)) {
            for (SheetRow row = reader.next(); row != null && bySku.size() < ROWS_COMPARED; row = reader.next()) {
                Product product = row.product();
                if (product != null && product.price() != null) {
                    bySku.put(product.sku(), product.price());
                }
            }
        }
    }

    private List<Supplier> suppliersOf(String catalog) {
        return realSuppliers().stream()
                .filter(supplier -> supplier.catalog().name().equals(catalog))
                .toList();
    }

    /** The sample's supplier has common headers, and must not take a real list for its own. */
    private List<Supplier> realSuppliers() {
        List<Supplier> all = new SupplierStore(database).all();
        List<CatalogRef> samples = all.isEmpty()
                ? List.of()
                : new ShopStore(database)
                        .all().stream().filter(Shop::isDemo).map(Shop::catalog).toList();
        return all.stream()
                .filter(supplier -> !samples.contains(supplier.catalog())
                        || !supplier.catalog().name().startsWith(CatalogName.DEMO))
                .toList();
    }
}
