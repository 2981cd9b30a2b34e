package app.lote.job.undo;

import app.lote.job.JobContext;
import app.lote.job.JobHandler;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.ProductState;
import app.lote.model.change.UndoRule;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Counts;
import app.lote.model.job.Progress;
import app.lote.model.sheet.Problem;
import app.lote.store.change.Journal;
import app.lote.store.change.JournalRecord;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.store.db.Database;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Takes a job's facts back, from its last entry to its first, and then has the products that they reach derived. Until then the checkpoint's position is the journal's. */
public final class UndoHandler implements JobHandler {
    private final Database database;
    private final Journal journal;
    private final Listener listener;

    /** Hears how each product has changed in what it shows, within the batch that changes it. */
    @FunctionalInterface
    public interface Listener {
        void tookBack(OpenBatch batch, JournalEntry edit, UndoRule.Result result);
    }

    public UndoHandler(Database database) {
        this(database, (batch, edit, result) -> {});
    }

    public UndoHandler(Database database, Listener listener) {
        this.database = database;
        this.journal = new Journal(database);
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
        if (context.checkpoint().phase() == Checkpoint.Phase.ROWS) {
            takeBackAll(span, context);
        }
        new UndoDerivation(database, context, listener).deriveAll();
    }

    private void takeBackAll(Journal.Span span, JobContext context) {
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
            ProductState present = catalog.state(edit.entity());
            UndoRule.Result result = UndoRule.takeBack(
                    edit, record.id(), present, inherited, field -> claims.next(edit.entity(), field));
            batch.takeBack(edit, result);
            UndoRule.Result visible = new UndoRule.Result(
                    result.changes().stream()
                            .filter(change -> isShown(change.field(), present))
                            .toList(),
                    result.kept().stream()
                            .filter(kept -> kept.field().isVisible())
                            .toList());
            listener.tookBack(batch, edit, visible);
            report(batch, edit, visible);
        }
        return from.at(Checkpoint.Phase.ROWS, JournalRecord.position(record.id(), left));
    }

    /** A supplied product shows another price or stock only once it has been derived. */
    private static boolean isShown(FieldKey field, ProductState product) {
        return field.isVisible() && (product.supply() == null || !field.isDerivable());
    }

    private static void report(OpenBatch batch, JournalEntry edit, UndoRule.Result result) {
        if (!edit.isVisible()) {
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
