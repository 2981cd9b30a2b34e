package app.lote.store.migration;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.HeldChange;
import app.lote.model.change.Value;
import app.lote.model.sheet.Problem;
import app.lote.store.db.Sql;
import app.lote.store.job.HeldChanges;
import app.lote.store.job.ProblemStore;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;

/**
 * Version 0.1.0 rejected the whole row of a price that moved too far, and 0.2.0 left those rows so. Each such price that no
 * newer one has overtaken becomes a held change. Its row stays rejected, so that a retry still brings the rest of it.
 */
final class RejectedPrices {
    private final Handle old;
    private final Map<Long, Format2Job> jobs;
    private final Set<Long> pruned;

    /** The latest for each product. */
    private final Map<Code, Row> rows = new HashMap<>();

    private record Code(int catalog, String sku) {}

    private record Row(long id, Format2Job job, Problem problem) {
        boolean isOlderThan(Format2Job other, int row) {
            return other.precedence() != job.precedence()
                    ? other.precedence() > job.precedence()
                    : other.id() > job.id() || (other.id() == job.id() && row > problem.row());
        }
    }

    RejectedPrices(Handle old, Map<Long, Format2Job> jobs) {
        this.old = old;
        this.jobs = jobs;
        this.pruned = old.select("SELECT id FROM jobs WHERE shelf = 'PRUNED'")
                .mapTo(long.class)
                .set();
    }

    void note(long id, Problem problem) {
        if (problem.kind() != Problem.Kind.REJECTED || !problem.message().code().equals("core.row.price-held")) {
            return;
        }
        Format2Job job = jobs.get(ProblemStore.jobOf(id));
        if (job != null && job.writesCatalog() && job.standingBelow() == Long.MAX_VALUE && !pruned.contains(job.id())) {
            rows.merge(
                    new Code(job.catalog(), requireNonNull(problem.sku())),
                    new Row(id, job, problem),
                    (known, next) -> known.isOlderThan(job, problem.row()) ? next : known);
        }
    }

    /** Call it once the problems and the checkpoints are copied. */
    void hold(BulkWriter writer) throws SQLException {
        if (rows.isEmpty()) {
            return;
        }
        Map<Long, Row> byProduct = new HashMap<>();
        Map<Long, HeldChange> changes = new TreeMap<>();
        Sql.scan(old, "SELECT id, sku, currency FROM products WHERE price IS NOT NULL AND NOT locked", found -> {
            long product = found.getLong(1);
            Row row = rows.get(new Code(Entity.catalog(product), found.getString(2)));
            if (row != null) {
                Value price = new Value.Price(new BigDecimal(requireNonNull(row.problem.value())), found.getString(3));
                byProduct.put(product, row);
                changes.put(
                        row.id,
                        new HeldChange(
                                0, row.problem.place(), HeldChange.Target.SHEET_PRICE, product, FieldKey.PRICE, price));
            }
            return true;
        });
        Format2Journal.forEach(old, jobs, (job, entry, stands) -> {
            Row row = byProduct.get(entry.entity());
            if (row != null && stands && entry.given().contains("price") && row.isOlderThan(job, entry.row())) {
                changes.remove(row.id);
            }
        });
        for (HeldChange change : changes.values()) {
            writer.add(0, handle -> add(handle, requireNonNull(byProduct.get(change.entity())), change));
        }
    }

    private static void add(Handle handle, Row row, HeldChange change) throws SQLException {
        Problem why = row.problem;
        long after = ProblemStore.lastId(handle, row.job.id());
        ProblemStore.append(
                handle,
                after,
                List.of(new Problem(
                        why.part(),
                        why.row(),
                        Problem.Kind.HELD,
                        why.sku(),
                        why.column(),
                        why.value(),
                        why.message())));
        HeldChanges.insert(
                handle,
                new HeldChange(
                        after + 1, change.place(), change.target(), change.entity(), change.field(), change.value()),
                null,
                0,
                null);
        Sql.update(handle, "UPDATE checkpoints SET held = held + 1 WHERE job = ?", row.job.id());
    }
}
