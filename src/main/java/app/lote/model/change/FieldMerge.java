package app.lote.model.change;

import app.lote.model.sheet.Problem;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.Collections;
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

    private static final List<FieldKey> ONLY_EXISTS = List.of(FieldKey.EXISTS);
    public static final FieldMerge NOTHING = new FieldMerge(List.of(), List.of(), List.of(), 0);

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
        return existing(stored, Value.Flag.ON).and(stored, proposed, later);
    }

    /** Proposes facts without vouching that their owner exists, so that they keep no undo from deleting it. */
    public static FieldMerge amending(ProductState stored, Map<FieldKey, @Nullable Value> proposed, LaterJobs later) {
        return NOTHING.and(stored, proposed, later);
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
        return existing(stored, null).and(stored, cleared, later);
    }

    private static FieldMerge existing(ProductState stored, @Nullable Value exists) {
        List<FieldChange> changes = stored.exists() == (exists != null)
                ? List.of()
                : List.of(new FieldChange(FieldKey.EXISTS, stored.get(FieldKey.EXISTS), exists));
        return new FieldMerge(ONLY_EXISTS, changes, List.of(), 0);
    }

    /** With further proposals, for fields that this merge does not have yet. */
    public FieldMerge and(ProductState stored, Map<FieldKey, @Nullable Value> proposed, LaterJobs later) {
        if (proposed.isEmpty()) {
            return this;
        }
        List<FieldKey> nowGiven = new ArrayList<>(given.size() + proposed.size());
        nowGiven.addAll(given);
        List<FieldChange> nowChanged = new ArrayList<>(changes);
        List<FieldKey> nowOutdated = new ArrayList<>(outdated);
        long newest = laterJob;
        for (Map.Entry<FieldKey, @Nullable Value> proposal : proposed.entrySet()) {
            FieldKey field = proposal.getKey();
            Value present = stored.stated(field);
            boolean same = Objects.equals(present, proposal.getValue());
            List<Long> newer = later.giving(field);
            // With one later job that agrees, the value is confirmed, and so outlives that job's undo. With several,
            // one of them may have given another value, which must come back first.
            if (newer.size() > (same ? 1 : 0)) {
                nowOutdated.add(field);
                newest = newer.get(0);
                continue;
            }
            nowGiven.add(field);
            if (!same) {
                nowChanged.add(new FieldChange(field, present, proposal.getValue()));
            }
        }
        return new FieldMerge(nowGiven, nowChanged, nowOutdated, newest);
    }

    /** As {@link #and}, for a fact that the user never sees, and so is not told of if a later job has given it. */
    public FieldMerge andQuietly(ProductState stored, FieldKey fact, @Nullable Value value, LaterJobs later) {
        FieldMerge more = and(stored, Collections.singletonMap(fact, value), later);
        return more.outdated.size() > outdated.size() ? this : more;
    }

    /** As if that field had not been proposed. */
    public FieldMerge without(FieldKey field) {
        if (!given.contains(field)) {
            return this;
        }
        List<FieldKey> nowGiven = new ArrayList<>(given);
        nowGiven.remove(field);
        List<FieldChange> nowChanged = new ArrayList<>(changes);
        nowChanged.removeIf(change -> change.field().equals(field));
        return new FieldMerge(nowGiven, nowChanged, outdated, laterJob);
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
