package app.lote.job.undo;

import static java.util.Objects.requireNonNull;

import app.lote.job.GivenFields;
import app.lote.job.JobContext;
import app.lote.model.change.FieldKey;
import app.lote.model.change.UndoRule;
import app.lote.store.change.Journal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What other jobs have given after the journal record that an undo has reached. The undo goes backwards, so this only
 * ever has to read further back.
 */
final class LaterClaims {
    private final Journal journal;
    private final JobContext context;

    /** Each an unbroken run of one job's records, earliest first. */
    private final Deque<Stretch> stretches = new ArrayDeque<>();

    private Map<Long, Journal.Span> others = Map.of();
    private long readDownTo = Long.MAX_VALUE;

    private record Stretch(long job, long lastRecord, GivenFields given) {}

    LaterClaims(Journal journal, JobContext context) {
        this.journal = journal;
        this.context = context;
    }

    /** Starts afresh if another job has written, or been undone further, since the last call. */
    void catchUp() {
        Map<Long, Journal.Span> now = journal.standing(context.job().catalog().id()).stream()
                .filter(span -> span.job() != context.job().number())
                .collect(Collectors.toMap(Journal.Span::job, span -> span));
        if (!now.equals(others)) {
            others = now;
            stretches.clear();
            readDownTo =
                    others.values().stream().mapToLong(Journal.Span::last).max().orElse(0) + 1;
        }
    }

    void reach(long record) {
        if (others.isEmpty() || record + 1 >= readDownTo) {
            readDownTo = Math.min(readDownTo, record);
            return;
        }
        Deque<Stretch> found = new ArrayDeque<>();
        journal.forEach(record + 1, readDownTo - 1, others::containsKey, next -> {
            context.stillAlive();
            boolean goesOn = !found.isEmpty() && found.getLast().job() == next.job();
            GivenFields given = goesOn ? found.removeLast().given() : new GivenFields();
            if (!goesOn && !found.isEmpty()) {
                found.getLast().given().shrink();
            }
            next.below(requireNonNull(others.get(next.job())).standingBelow()).forEach(given::add);
            found.add(new Stretch(next.job(), next.id(), given));
        });
        found.descendingIterator().forEachRemaining(stretches::addFirst);
        readDownTo = record;
    }

    /** The first job after the record that gave this field. */
    UndoRule.@Nullable Claim next(long entity, FieldKey field) {
        for (Stretch stretch : stretches) {
            if (stretch.given().has(entity, field)) {
                return new UndoRule.Claim(stretch.job(), stretch.lastRecord());
            }
        }
        return null;
    }
}
