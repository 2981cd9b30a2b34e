package app.lote.job.undo;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.UndoRule;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.job.Progress;
import app.lote.model.sheet.Problem;
import app.lote.store.change.Journal;
import app.lote.store.change.JournalRecord;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Takes a job's edits back, from its last to its first. The checkpoint's position is the journal's. */
public final class UndoHandler implements JobHandler {
    private final Journal journal;
    private final Listener listener;

    /** Hears what became of each edit, within the batch that takes it back. */
    @FunctionalInterface
    public interface Listener {
        void tookBack(OpenBatch batch, JournalEntry edit, UndoRule.Result result);
    }

    public UndoHandler(Journal journal) {
        this(journal, (batch, edit, result) -> {});
    }

    public UndoHandler(Journal journal, Listener listener) {
        this.journal = journal;
        this.listener = listener;
    }

    @Override
    public void run(JobContext context) {
        Journal.Span span = journal.spanOf(context.job().number()).orElse(null);
        if (span == null) {
            return;
        }
        if (context.checkpoint().phase() == Checkpoint.Phase.PREPARE) {
            context.commit(batch -> context.checkpoint()
                    .withTotal(span.edits())
                    .at(Checkpoint.Phase.ROWS, JournalRecord.position(span.last() + 1, 0)));
        }
        context.meter().begin(Progress.Activity.UNDOING, context.checkpoint());
        LaterClaims claims = new LaterClaims(journal, context);
        claims.catchUp();
        for (Optional<JournalRecord> next = nextOf(span, context); next.isPresent(); next = nextOf(span, context)) {
            JournalRecord record = next.get();
            claims.reach(record.id()); // before the batch, which keeps others from writing
            context.commit(batch -> takeBack(batch, record, claims, context.checkpoint()));
        }
    }

    private Optional<JournalRecord> nextOf(Journal.Span span, JobContext context) {
        return journal.lastBelow(span, context.checkpoint().position());
    }

    private Checkpoint takeBack(OpenBatch batch, JournalRecord record, LaterClaims claims, Checkpoint from) {
        if (batch.othersHaveWritten()) {
            claims.catchUp();
            claims.reach(record.id());
        }
        List<JournalEntry> edits = record.below(from.position());
        boolean inherits = batch.hasInherited(record.job());
        edits.stream()
                .filter(edit -> !edit.changes().isEmpty() && edit.entity() != Entity.NONE)
                .collect(Collectors.groupingBy(edit -> Entity.catalog(edit.entity())))
                .forEach((catalog, own) -> batch.catalog(catalog)
                        .readAhead(own.stream().mapToLong(JournalEntry::entity).toArray()));
        int left = edits.size();
        while (left > 0 && !batch.isFull()) {
            JournalEntry edit = edits.get(--left);
            Map<FieldKey, UndoRule.Earlier> inherited =
                    inherits ? batch.inherited(record.job(), edit.entity(), record.id()) : Map.of();
            WorkingCatalog catalog = edit.entity() == Entity.NONE ? null : batch.catalog(Entity.catalog(edit.entity()));
            if (catalog == null || catalog.isRemoved() || (edit.changes().isEmpty() && inherited.isEmpty())) {
                batch.count(Counts.Outcome.UNCHANGED);
                continue;
            }
            UndoRule.Result result = UndoRule.takeBack(
                    edit,
                    record.id(),
                    catalog.state(edit.entity()),
                    inherited,
                    field -> claims.next(edit.entity(), field));
            batch.takeBack(edit, result);
            listener.tookBack(batch, edit, result);
            report(batch, edit, result);
        }
        return from.at(Checkpoint.Phase.ROWS, JournalRecord.position(record.id(), left));
    }

    private static void report(OpenBatch batch, JournalEntry edit, UndoRule.Result result) {
        if (Entity.isOffer(edit.entity())) {
            batch.count(Counts.Outcome.UNCHANGED); // the user is told of products
            return;
        }
        boolean restored = !result.changes().isEmpty();
        if (result.kept().isEmpty()) {
            batch.count(restored ? Counts.Outcome.UPDATED : Counts.Outcome.UNCHANGED);
            return;
        }
        String heir = Long.toString(result.kept().get(0).heir().job());
        Message why = restored
                ? Message.of(
                        "core.row.partly-kept",
                        heir,
                        FieldKey.labels(
                                result.kept().stream().map(UndoRule.Kept::field).toList()))
                : Message.of("core.row.kept", heir);
        batch.count(restored ? Counts.Outcome.UPDATED : Counts.Outcome.SKIPPED);
        batch.report(
                Problem.about(edit.place(), restored ? Problem.Kind.WARNING : Problem.Kind.SKIPPED, edit.sku(), why));
    }
}
