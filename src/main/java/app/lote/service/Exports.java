package app.lote.service;

import app.lote.model.catalog.CostField;
import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.InfoColumn;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.RowChange;
import app.lote.model.change.Entity;
import app.lote.model.job.JobStatus;
import app.lote.service.job.OutputGuard;
import app.lote.sheet.export.CatalogWriter;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.catalog.ProductSnapshot;
import app.lote.store.change.Journal;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.job.JobStore;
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
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Gets products out in SKU order, as they were at one moment. */
public final class Exports {
    private final Database database;
    private final Catalogs catalogs;

    /**
     * What to export.
     *
     * @param changedBy if set, the products that this job created or updated, instead of the query's
     * @param locale whose Excel a CSV is for
     * @param fields those that a shop's file has beside the SKU; other formats have all
     * @param costs private, so a file has only those that were asked for, and a shop's file has none
     * @param oldValues whether to add what that job's changes replaced
     */
    public record Order(
            ProductQuery query,
            @Nullable Long changedBy,
            ExportFormat format,
            Locale locale,
            Set<Field> fields,
            List<CostField> costs,
            boolean oldValues) {
        public Order {
            if (format == ExportFormat.WOOCOMMERCE && (oldValues || !costs.isEmpty())) {
                throw Failure.of(Reason.INVALID, "export.with.not-for-shop");
            }
            if (oldValues && changedBy == null) {
                throw Failure.of(Reason.INVALID, "export.with.no-job");
            }
        }

        /** With nothing but the products' own values. */
        public Order(
                ProductQuery query, @Nullable Long changedBy, ExportFormat format, Locale locale, Set<Field> fields) {
            this(query, changedBy, format, locale, fields, List.of(), false);
        }

        /** A shop's file has no currency column: the shop takes every price to be in its own. */
        boolean needsOneCurrency() {
            return format == ExportFormat.WOOCOMMERCE && fields.contains(Field.PRICE);
        }
    }

    /** How many products are in the file, and how many were left out because they lack one of the order's fields. */
    public record Result(int written, int leftOut) {}

    public Exports(Database database, Catalogs catalogs) {
        this.database = database;
        this.catalogs = catalogs;
    }

    /**
     * The file appears whole or not at all.
     *
     * @param progress told how many products are done so far; it may throw to give up
     */
    public Result save(Order order, Path file, IntConsumer progress) {
        OutputGuard.require(file, database.folder(), order.changedBy() == null ? null : realRun(order.changedBy()));
        AtomicReference<Result> result = new AtomicReference<>();
        Disk.save(file, out -> result.set(write(order, out, progress)));
        return Objects.requireNonNull(result.get());
    }

    /** An order that is refused writes nothing. */
    public Result write(Order order, OutputStream out, IntConsumer progress) throws IOException {
        OldValues old = new OldValues();
        try (ProductSnapshot snapshot = select(order, old)) {
            return write(order, snapshot, old, out, progress);
        }
    }

    private static Result write(
            Order order, ProductSnapshot snapshot, OldValues old, OutputStream out, IntConsumer progress)
            throws IOException {
        if (order.needsOneCurrency() && snapshot.currencies().size() > 1) {
            throw Failure.of(Reason.CONFLICT, "export.mixed-currencies", String.join(", ", snapshot.currencies()));
        }
        int done = 0;
        int written = 0;
        List<String> info = Stream.concat(order.costs().stream().map(InfoColumn::of), old.headers().stream())
                .toList();
        try (CatalogWriter writer = CatalogWriter.open(
                order.format(), order.fields(), snapshot.extraHeaders(), info, order.locale(), out)) {
            for (Iterator<ProductSnapshot.Row> rows = snapshot.rows(); rows.hasNext(); ) {
                ProductSnapshot.Row row = rows.next();
                Product product = row.product();
                written += writer.write(product, old.after(row.costs(), product.sku())) ? 1 : 0;
                progress.accept(++done);
            }
        }
        return new Result(written, done - written);
    }

    private ProductSnapshot select(Order order, OldValues old) {
        CatalogStore store = new CatalogStore(database);
        if (order.changedBy() == null) {
            catalogs.require(order.query().catalog());
            return store.snapshot(order.query(), order.costs());
        }
        JobStatus job = realRun(order.changedBy());
        RoaringBitmap changed = new RoaringBitmap();
        new Journal(database).forEach(job.id(), edit -> {
            if (edit.isVisible() && edit.kind() != RowChange.Kind.UNCHANGED) {
                changed.add(Entity.number(edit.entity()));
                if (order.oldValues()) {
                    old.add(edit.asRowChange());
                }
            }
        });
        return store.snapshot(job.catalog(), changed, order.costs());
    }

    /** Refuses a dry run, which has changed no product. */
    private JobStatus realRun(long id) {
        JobStatus job = new JobStore(database).status(id);
        Failure.refuseIf(job.whyNoDetails());
        if (job.isDryRun()) {
            throw Failure.of(Reason.INVALID, "core.import.is-dry-run", Long.toString(id));
        }
        return job;
    }
}
