package app.lote.ui.jobs;

import app.lote.model.change.ProductEdit;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.EditSpec;
import app.lote.text.Texts;
import org.jspecify.annotations.Nullable;

/** A change by hand to products, or to their catalog's name. */
final class EditTraits extends JobTraits {
    private final EditSpec spec;

    EditTraits(JobStatus job) {
        super(job);
        this.spec = (EditSpec) job.job().spec();
    }

    @Override
    public boolean offersUndoAtOnce() {
        return true;
    }

    @Override
    public boolean hasSaved() {
        return spec.rename() != null || super.hasSaved();
    }

    @Override
    public @Nullable String formerCatalogName() {
        EditSpec.Rename rename = spec.rename();
        return rename == null ? null : job.isUndone() ? rename.to() : rename.from();
    }

    @Override
    String outcome(Texts texts) {
        if (spec.rename() != null) {
            return texts.get("ui.outcome.renamed");
        }
        return spec.bulk() == null && spec.products().get(0).action() == ProductEdit.Action.DELETE
                ? texts.get("ui.outcome.deleted", job.counts().updated())
                : super.outcome(texts);
    }

    @Override
    boolean hasCounts() {
        return false;
    }
}
