package app.lote.service.job;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.job.DemoScope;
import app.lote.model.job.FoundJob;
import app.lote.model.job.JobQuery;
import app.lote.store.db.Database;
import app.lote.store.job.JobSearch;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Searches the jobs, and sums them up. */
public final class JobHistory {
    private final JobSearch search;

    /** Of the past seven days. Each figure but the last is the number of jobs that {@link JobQuery#pastWeek} finds. */
    public record Week(int lists, int sheets, int publishes, int productsSent) {}

    JobHistory(Database database) {
        this.search = new JobSearch(database);
    }

    /** The newest first. */
    public List<FoundJob> page(JobQuery query, Instant now, int offset, int limit) {
        return search.page(query, now, offset, limit);
    }

    /** Empty for a query with words, whose matches are known only by reading every job. */
    public Optional<Integer> count(JobQuery query, Instant now) {
        return query.search().isBlank() ? Optional.of(search.totals(query, now).jobs()) : Optional.empty();
    }

    public Week week(DemoScope scope, Instant now) {
        JobSearch.Totals publishes = search.totals(JobQuery.pastWeek(JobQuery.Kind.PUBLISHES, scope), now);
        return new Week(
                search.totals(JobQuery.pastWeek(JobQuery.Kind.LISTS, scope), now)
                        .jobs(),
                search.totals(JobQuery.pastWeek(JobQuery.Kind.SHEETS, scope), now)
                        .jobs(),
                publishes.jobs(),
                publishes.updated());
    }

    /** Whether the user has imported a file anywhere but among made-up data. */
    public boolean hasOwnFile() {
        return search.hasOwnFile();
    }

    /** A number that rises whenever a job or an undo has changed that catalog, or its suppliers' offers. */
    public long lastChangeIn(CatalogRef catalog) {
        return search.lastChangeIn(catalog.id());
    }
}
