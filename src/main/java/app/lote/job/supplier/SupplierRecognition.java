package app.lote.job.supplier;

import app.lote.model.catalog.CatalogName;
import app.lote.model.job.Job;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.shop.Shop;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierFit;
import app.lote.sheet.Sheets;
import app.lote.store.db.Database;
import app.lote.store.shop.ShopStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Tells by its headers whose list a file is. */
public final class SupplierRecognition {
    private final SupplierStore store;
    private final ShopStore shops;

    public SupplierRecognition(Database database) {
        this.store = new SupplierStore(database);
        this.shops = new ShopStore(database);
    }

    /** The file is looked at as the given options read it, and on each supplier's own tab and header row. */
    public SupplierFit fit(Path file, ReadOptions given) {
        Map<Integer, Set<List<String>>> known = store.knownHeaders();
        Map<ReadOptions, List<String>> found = new HashMap<>();
        List<Supplier> exact = new ArrayList<>();
        List<Supplier> near = new ArrayList<>();
        for (Supplier supplier : known.isEmpty() ? List.<Supplier>of() : realSuppliers()) {
            Set<SupplierFit.Likeness> likeness = EnumSet.noneOf(SupplierFit.Likeness.class);
            for (List<String> headers : known.getOrDefault(supplier.id(), Set.of())) {
                for (ReadOptions reading : List.of(given, supplier.options().reading())) {
                    likeness.add(SupplierFit.compare(
                            headers, found.computeIfAbsent(withoutColumns(reading), how -> headersOf(file, how))));
                }
            }
            if (likeness.contains(SupplierFit.Likeness.SAME)) {
                exact.add(supplier);
            } else if (likeness.contains(SupplierFit.Likeness.NEAR)) {
                near.add(supplier);
            }
        }
        return new SupplierFit(exact, near);
    }

    /** Refuses a file that may hold a supplier's costs, which must never land as prices. */
    public void requireNone(Path file, ReadOptions given, String name) {
        List<String> names =
                fit(file, given).best().stream().map(Supplier::name).toList();
        if (!names.isEmpty()) {
            throw Failure.of(
                    Reason.NEEDS_DECISION,
                    "supplier.whose-list",
                    name,
                    names.size(),
                    String.join(", ", names),
                    names.get(0));
        }
    }

    /** The sample's supplier has common headers, and must not take a real list for its own. */
    private List<Supplier> realSuppliers() {
        List<Job.Catalog> samples =
                shops.all().stream().filter(Shop::isDemo).map(Shop::catalog).toList();
        return store.all().stream()
                .filter(supplier -> !samples.contains(supplier.catalog())
                        || !supplier.catalog().name().startsWith(CatalogName.DEMO))
                .toList();
    }

    private static ReadOptions withoutColumns(ReadOptions reading) {
        return ReadOptions.AUTOMATIC.with(reading.tabs()).with(reading.notation());
    }

    private static List<String> headersOf(Path file, ReadOptions reading) {
        try {
            return Sheets.preview(file, reading, PriceUse.SHEET, headers -> Optional.empty())
                    .layout()
                    .headers();
        } catch (Failure e) {
            return List.of(); // it cannot be read so, and its import will say why
        }
    }
}
