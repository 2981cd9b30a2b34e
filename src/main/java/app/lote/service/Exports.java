package app.lote.service;

import app.lote.model.catalog.ExportFormat;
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
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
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
     */
    public record Order(ProductQuery query, @Nullable Long changedBy, ExportFormat format, Locale locale) {}

    Exports(CatalogStore store, Jobs imports) {
        this.store = store;
        this.imports = imports;
    }

    /**
     * The file appears whole or not at all.
     *
     * @param progress told how many products are written so far; it may throw to give up
     * @return how many products the file holds
     */
    public int save(Order order, Path file, IntConsumer progress) {
        AtomicInteger count = new AtomicInteger();
        Disk.save(file, out -> count.set(write(order, out, progress)));
        return count.get();
    }

    public int write(Order order, OutputStream out, IntConsumer progress) throws IOException {
        JobStatus job = order.changedBy() == null ? null : changer(order.changedBy());
        String catalog = job == null ? order.query().catalog() : job.options().catalog();
        List<String> extraHeaders = order.format() == ExportFormat.JSONL ? List.of() : store.extraHeaders(catalog);
        Stream<Product> products = job == null ? store.stream(order.query()) : store.changedBy(job);
        int count = 0;
        try (CatalogWriter writer = CatalogWriter.open(order.format(), extraHeaders, order.locale(), out)) {
            for (Iterator<Product> each = products.iterator(); each.hasNext(); ) {
                writer.write(each.next());
                progress.accept(++count);
            }
        }
        return count;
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
