package app.lote.store.job;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.store.db.Database;
import app.lote.store.files.FileCopies;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Finds the file that a sender sent before another, for comparing the two. */
public final class PreviousImports {
    private static final String LATEST = """
            j.id IN (SELECT id FROM jobs WHERE kind = 'IMPORT' AND state = 'SUCCEEDED' AND retention = 'KEPT' AND NOT dry_run
                AND file_copy IS NOT NULL AND id < ? AND catalog = ? AND COALESCE(supplier, 0) = ? ORDER BY id DESC LIMIT 100)""";

    private final Database database;

    public PreviousImports(Database database) {
        this.database = database;
    }

    /** The last import before that job with the same catalog, supplier and headers, if its copy is still sound. */
    public Optional<ImportSpec> before(Job job, List<String> headers) {
        SupplierRef supplier = job.spec().supplier();
        FileCopies copies = new FileCopies(database.folder());
        return database
                .read(handle -> JobRows.where(
                        handle, LATEST, job.id(), job.catalog().id(), supplier == null ? 0 : supplier.id()))
                .stream()
                .map(earlier -> (ImportSpec) earlier.spec())
                .filter(spec -> {
                    Layout layout = spec.layout();
                    return spec.retry() == null
                            && layout != null
                            && layout.headers().equals(headers);
                })
                .reduce((older, newer) -> newer)
                .filter(spec -> Objects.equals(
                        copies.fingerprintOf(spec.file().copy()), spec.file().fingerprint()));
    }
}
