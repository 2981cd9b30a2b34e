package app.lote.model.change;

import app.lote.model.job.Counts;
import app.lote.model.sheet.Problem;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rule of recency: which of the values that a job proposes for one product are saved, and which are passed over
 * because a later job has given that field.
 *
 * @param given the fields that are saved or confirmed
 * @param outdated the fields that are passed over
 * @param laterJob the number of a job that made a field outdated, or 0
 */
public record FieldMerge(List<FieldKey> given, List<FieldChange> changes, List<FieldKey> outdated, long laterJob) {

    /** The later jobs that have given a field of the product, latest first. */
    @FunctionalInterface
    public interface LaterJobs {
        LaterJobs NONE = field -> List.of();

        List<Long> giving(FieldKey field);
    }

    /** Proposes values for a product that is to exist. Null clears a field. */
    public static FieldMerge saving(ProductState stored, Map<FieldKey, @Nullable Value> proposed, LaterJobs later) {
        List<Long> deleters = stored.exists() ? List.of() : later.giving(FieldKey.EXISTS);
        if (!deleters.isEmpty()) {
            return new FieldMerge(List.of(), List.of(), List.of(FieldKey.EXISTS), deleters.get(0));
        }
        return merge(stored, Value.Flag.ON, proposed, later);
    }

    /** A deletion clears every field, so that its undo finds each of them in the journal. */
    public static FieldMerge deleting(ProductState stored, LaterJobs later) {
        List<Long> savers = later.giving(FieldKey.EXISTS);
        if (!savers.isEmpty()) {
            return new FieldMerge(List.of(), List.of(), List.of(FieldKey.EXISTS), savers.get(0));
        }
        Map<FieldKey, @Nullable Value> cleared = ProductState.valuesOf(stored.product());
        cleared.replaceAll((field, value) -> null);
        FieldKey.VALUES.forEach(field -> cleared.put(field, null));
        cleared.put(FieldKey.LOCKED, null);
        return merge(stored, null, cleared, later);
    }

    private static FieldMerge merge(
            ProductState stored, @Nullable Value exists, Map<FieldKey, @Nullable Value> proposed, LaterJobs later) {
        List<FieldKey> given = new ArrayList<>(proposed.size() + 1);
        List<FieldChange> changes = new ArrayList<>();
        List<FieldKey> outdated = new ArrayList<>();
        long laterJob = 0;
        given.add(FieldKey.EXISTS);
        if (stored.exists() != (exists != null)) {
            changes.add(new FieldChange(FieldKey.EXISTS, stored.get(FieldKey.EXISTS), exists));
        }
        for (Map.Entry<FieldKey, @Nullable Value> proposal : proposed.entrySet()) {
            FieldKey field = proposal.getKey();
            Value present = stored.get(field);
            boolean same = Objects.equals(present, proposal.getValue());
            List<Long> newer = later.giving(field);
            // With one later job that agrees, the value is confirmed, and so outlives that job's undo. With several,
            // one of them may have given another value, which must come back first.
            if (newer.size() > (same ? 1 : 0)) {
                outdated.add(field);
                laterJob = newer.get(0);
                continue;
            }
            given.add(field);
            if (!same) {
                changes.add(new FieldChange(field, present, proposal.getValue()));
            }
        }
        return new FieldMerge(given, changes, outdated, laterJob);
    }

    /** A row of which anything is passed over counts as skipped, even though the rest of it is saved. */
    public Counts.Outcome outcome() {
        if (!outdated.isEmpty()) {
            return Counts.Outcome.SKIPPED;
        }
        if (changes.isEmpty()) {
            return Counts.Outcome.UNCHANGED;
        }
        boolean created =
                changes.get(0).field().equals(FieldKey.EXISTS) && changes.get(0).after() != null;
        return created ? Counts.Outcome.CREATED : Counts.Outcome.UPDATED;
    }

    /** Says what was passed over, if anything was. */
    public Optional<Message> whyOutdated() {
        if (outdated.isEmpty()) {
            return Optional.empty();
        }
        String job = Long.toString(laterJob);
        return Optional.of(
                given.size() > 1
                        ? Message.of(Problem.PARTLY_OUTDATED, job, FieldKey.labels(outdated))
                        : Message.of(Problem.OUTDATED, job));
    }
}
