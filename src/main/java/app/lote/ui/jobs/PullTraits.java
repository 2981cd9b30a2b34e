package app.lote.ui.jobs;

import app.lote.model.job.JobStatus;
import java.util.List;

/** Bringing a shop's products in. */
final class PullTraits extends JobTraits {
    PullTraits(JobStatus job) {
        super(job);
    }

    @Override
    List<CardAction> remedies() {
        return wasRefused() ? CardAction.FOR_REFUSING_SHOP : super.remedies();
    }
}
