package app.lote.ui.jobs;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.source.PriceSource;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.util.List;

/** The import of a sheet, or of a supplier's list. */
final class ImportTraits extends JobTraits {
    private final ImportSpec spec;

    ImportTraits(JobStatus job) {
        super(job);
        this.spec = job.importSpec();
    }

    @Override
    public boolean readsFile() {
        return true;
    }

    @Override
    public boolean isList() {
        return job.supplier() != null;
    }

    @Override
    public boolean isRoutine() {
        return job.state() == JobState.SUCCEEDED && spec.source().isUnchanged();
    }

    @Override
    List<CardAction> followUps() {
        if (job.awaitsTies() && job.heldWaiting() == 0) {
            return List.of(CardAction.TIE_BY_NAME, CardAction.DISMISS);
        }
        if (job.awaitsOwner()) {
            return List.of(CardAction.DISMISS);
        }
        return job.matchedLittle() ? List.of(CardAction.TIE_BY_NAME) : List.of();
    }

    @Override
    List<String> variants() {
        return isList() ? List.of("list", "import") : List.of("import");
    }

    /** The title of a list from a link names its supplier already. */
    @Override
    Message name() {
        SupplierRef supplier = job.supplier();
        return supplier != null && spec.source().fetch() == null
                ? Message.of("ui.title.list", supplier.name(), job.title())
                : job.title();
    }

    @Override
    String outcome(Texts texts) {
        if (job.isHeldWhole()) {
            return texts.get(job.isDryRun() ? "ui.outcome.would-hold-list" : "ui.outcome.held-list");
        }
        if (isRoutine()) {
            return texts.get(
                    requireNonNullElse(requireNonNull(spec.fetch()).remark(), Message.of("ui.outcome.same-list")));
        }
        int rows = job.counts().cursor();
        // A retry counts the held changes that it takes up, and these are no rows.
        String counts = rows == 0 || spec.retry() != null
                ? job.summary(texts)
                : texts.get("report.rows", rows, job.summary(texts));
        String outcome = job.isDryRun() ? texts.get("ui.outcome.tried", counts) : counts;
        return job.awaitsTies() ? outcome + "\n" + texts.get("report.matched-nothing.advice") : outcome;
    }

    @Override
    String success(Texts texts) {
        if (job.isHeldWhole() && !job.isDryRun()) {
            return texts.get("ui.headline.held-list", name());
        }
        if (job.matchedNothing() && !job.isDryRun()) {
            return texts.get("report.matched-nothing.headline", job.title());
        }
        return isRoutine() ? texts.get(name()) : super.success(texts);
    }

    @Override
    boolean hasCounts() {
        return !job.isHeldWhole() && !job.matchedNothing();
    }

    @Override
    Message preparing() {
        return Message.of(spec.fileCopy() == null ? "core.activity.downloading" : "core.activity.preparing");
    }

    @Override
    List<CardAction> remedies() {
        if (job.isUndoing()) {
            return super.remedies();
        }
        if (spec.fileCopy() == null && spec.source().mail() != null) { // an attachment that is too large or damaged
            return List.of(CardAction.DISMISS);
        }
        if (spec.fileCopy() == null) { // its download has failed, so there is nothing to preview
            return isList()
                    ? List.of(CardAction.TRY_AGAIN, CardAction.MEND_LINK, CardAction.DISMISS)
                    : super.remedies();
        }
        if (job.layout() == null && (job.reason() == Reason.NEEDS_DECISION || job.reason() == Reason.BAD_FILE)) {
            return List.of(CardAction.DECIDE, CardAction.DISMISS);
        }
        PriceSource source = spec.options().pricing().source();
        return source != null && !source.name().isEmpty() && wasRefused()
                ? List.of(CardAction.TRY_AGAIN, CardAction.MEND_SOURCE, CardAction.DISMISS)
                : super.remedies();
    }
}
