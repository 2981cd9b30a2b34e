package app.lote.job;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldMerge;
import app.lote.model.job.Job;
import app.lote.store.change.Journal;
import app.lote.store.change.OpenBatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The fields that jobs later than this one have given, as their journals say. Products carry no stamps, so a row that
 * changes nothing writes nothing to them; and the usual job, being the latest, has nothing to read here.
 */
public final class Recency {
    private final Journal journal;
    private final JobContext context;
    private final Job job;
    private int version;

    /** Latest first. */
    private Map<Journal.Span, GivenFields> later = Map.of();

    public Recency(Journal journal, JobContext context) {
        this.job = context.job();
        this.journal = journal;
        this.context = context;
        reload(); // here rather than in the first batch, which would keep others from writing meanwhile
    }

    /** Call it at the start of each batch: an edit by hand does not wait for this job. */
    public void catchUp(OpenBatch batch) {
        if (batch.othersHaveWritten()) {
            reload();
        }
    }

    /** Rises whenever a later job has written. */
    public int version() {
        return version;
    }

    public FieldMerge.LaterJobs of(long entity) {
        if (later.isEmpty() || entity == Entity.NONE) {
            return FieldMerge.LaterJobs.NONE;
        }
        return field -> {
            List<Long> jobs = new ArrayList<>();
            for (Map.Entry<Journal.Span, GivenFields> other : later.entrySet()) {
                if (other.getValue().has(entity, field)
                        && jobs.size() < 2) { // the rule only asks whether there are several
                    jobs.add(other.getKey().job());
                }
            }
            return jobs;
        };
    }

    private void reload() {
        List<Journal.Span> spans =
                new ArrayList<>(journal.standing(job.catalog().id()));
        Collections.reverse(spans);
        Map<Journal.Span, GivenFields> now = new LinkedHashMap<>();
        for (Journal.Span span : spans) {
            if (span.precedence() > job.precedence()
                    || (span.precedence() == job.precedence() && span.job() > job.id())) {
                GivenFields known = later.get(span);
                now.put(span, known != null ? known : read(span));
            }
        }
        version += now.keySet().equals(later.keySet()) ? 0 : 1;
        later = now;
    }

    private GivenFields read(Journal.Span span) {
        GivenFields given = new GivenFields();
        journal.forEachStanding(span, edits -> {
            context.stillAlive();
            edits.forEach(given::add);
        });
        given.shrink();
        return given;
    }
}
