package app.lote.service;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.JobStatus;
import app.lote.sheet.export.CatalogWriter;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.files.Disk;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gets products out, in SKU order, as a stream. */
public final class Exports {
    private final CatalogStore store;
    private final Jobs imports;

    /**
     * What to export.
     *
     * @param changedBy if set, the products that this import created or updated, instead of the query's
     * @param locale whose Excel a CSV is for
     * @param fields those that a shop's file has beside the SKU; other formats have all
     */
    public record Order(
            ProductQuery query, @Nullable Long changedBy, ExportFormat format, Locale locale, Set<Field> fields) {
        public Order(ProductQuery query, @Nullable Long changedBy, ExportFormat format, Locale locale) {
            this(query, changedBy, format, locale, ExportFormat.DEFAULT_SHOP_FIELDS);
        }

        /** A shop's file has no currency column: the shop takes every price to be in its own. */
        boolean needsOneCurrency() {
            return format == ExportFormat.WOOCOMMERCE && fields.contains(Field.PRICE);
        }

        boolean needsExtraHeaders() {
            return format == ExportFormat.CSV || format == ExportFormat.XLSX;
        }
    }

    /** How many products are in the file, and how many were left out because they lack one of the order's fields. */
    public record Result(int written, int leftOut) {}

    /**
     * The products of an order, and what must be known before the first is written.
     *
     * @param currencies those of the products that have a price
     */
    private record Selection(Iterator<Product> products, List<String> extraHeaders, Set<String> currencies) {}

    Exports(CatalogStore store, Jobs imports) {
        this.store = store;
        this.imports = imports;
    }

    /**
     * The file appears whole or not at all.
     *
     * @param progress told how many products are done so far; it may throw to give up
     */
    public Result save(Order order, Path file, IntConsumer progress) {
        AtomicReference<Result> result = new AtomicReference<>();
        Disk.save(file, out -> result.set(write(order, out, progress)));
        return Objects.requireNonNull(result.get());
    }

    /** An order that is refused writes nothing. */
    public Result write(Order order, OutputStream out, IntConsumer progress) throws IOException {
        Selection selection = select(order);
        if (order.needsOneCurrency() && selection.currencies().size() > 1) {
            throw Failure.of(
                    Reason.CONFLICT,
                    "export.mixed-currencies",
                    String.join(", ", new TreeSet<>(selection.currencies())));
        }
        int done = 0;
        int written = 0;
        try (CatalogWriter writer =
                CatalogWriter.open(order.format(), order.fields(), selection.extraHeaders(), order.locale(), out)) {
            while (selection.products().hasNext()) {
                written += writer.write(selection.products().next()) ? 1 : 0;
                progress.accept(++done);
            }
        }
        return new Result(written, done - written);
    }

    private Selection select(Order order) {
        JobStatus job = order.changedBy() == null ? null : changer(order.changedBy());
        String catalog = job == null ? order.query().catalog() : job.options().catalog();
        requireCatalog(catalog);
        Supplier<Stream<Product>> products = () -> job == null ? store.stream(order.query()) : store.changedBy(job);
        return new Selection(
                products.get().iterator(),
                order.needsExtraHeaders() ? store.extraHeaders(catalog) : List.of(),
                order.needsOneCurrency() ? currenciesOf(products.get()) : Set.of());
    }

    private static Set<String> currenciesOf(Stream<Product> products) {
        return products.filter(product -> product.price() != null)
                .map(Product::currency)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    private void requireCatalog(String catalog) {
        List<String> names = store.names();
        if (!catalog.equals(CatalogName.MAIN) && !names.contains(catalog)) {
            throw Failure.of(Reason.NOT_FOUND, "export.no-such-catalog", catalog);
        }
    }

    private JobStatus changer(long id) {
        JobStatus job = imports.status(id);
        Failure.refuseIf(job.whyNoDetails());
        if (job.isDryRun()) {
            throw Failure.of(Reason.INVALID, "core.import.is-dry-run", Long.toString(id));
        }
        return job;
    }
}
