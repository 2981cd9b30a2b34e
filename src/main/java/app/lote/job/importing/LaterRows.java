package app.lote.job.importing;

import app.lote.job.JobContext;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.job.Job;
import app.lote.model.sheet.RowPlace;
import app.lote.store.change.Journal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Within one file the later row wins. A retry reads a row after its original has saved those below it, so it has to know
 * which of them had the same SKU.
 */
final class LaterRows {
    private final Map<Long, List<Saved>> byEntity = new HashMap<>();

    private record Saved(long job, long place, List<FieldKey> given) {}

    /** Reads what the original, and the retries before this one, have saved for the SKUs that are left over. */
    LaterRows(Journal journal, JobContext context, @Nullable RetryRows retryRows) {
        if (retryRows == null || !retryRows.hasRows()) {
            return;
        }
        Job job = context.job();
        for (Journal.Span span : journal.standing(job.catalog().id())) {
            if (span.precedence() == job.precedence() && span.job() < job.id()) {
                journal.forEachStanding(span, edits -> {
                    context.stillAlive();
                    edits.stream()
                            .filter(retryRows::mayRepeat)
                            .forEach(edit -> byEntity.computeIfAbsent(edit.entity(), entity -> new ArrayList<>(1))
                                    .add(new Saved(span.job(), edit.place().key(), edit.given())));
                });
            }
        }
    }

    /** The later jobs, and after them those that saved a later row of this file. */
    FieldMerge.LaterJobs beside(FieldMerge.LaterJobs jobs, long entity, RowPlace place) {
        List<Saved> saved = byEntity.isEmpty() ? null : byEntity.get(entity);
        if (saved == null) {
            return jobs;
        }
        return field -> Stream.concat(
                        jobs.giving(field).stream(),
                        saved.stream()
                                .filter(row ->
                                        row.place() > place.key() && row.given().contains(field))
                                .map(Saved::job))
                .toList();
    }
}
