package app.lote.service.job;

import static java.util.Objects.requireNonNull;

import app.lote.model.job.Job;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.job.spec.PublishSpec;
import app.lote.model.job.spec.UndoSpec;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.ShopRef;
import app.lote.store.job.JobRequest;
import app.lote.store.shop.ShopStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import org.jspecify.annotations.Nullable;

/** What the commands that all jobs share, such as retry and undo, need to know of shops. */
public final class ShopRequests {
    private final ShopStore store;

    public ShopRequests(ShopStore store) {
        this.store = store;
    }

    /** The retry keeps the limit on price changes, so that accepting covers only the held prices, which the user has seen. */
    public JobRequest retry(Job original, PublishSpec spec, ImportSpec.Retry retry) {
        return JobRequest.childOf(original, new PublishSpec(present(spec.shop()), spec.options(), null, retry), false);
    }

    /** Publishes what a dry run has shown: all that it would have sent, or with ticks only those rows. */
    public JobRequest apply(JobStatus dryRun, @Nullable String ticked) {
        PublishSpec spec = finishedDryRun(dryRun);
        PublishOptions shown = spec.options();
        PublishOptions real = new PublishOptions(shown.scope(), false, shown.policy(), shown.callbacks());
        return JobRequest.childOf(dryRun.job(), new PublishSpec(present(spec.shop()), real, ticked, null), false);
    }

    public static PublishSpec finishedDryRun(JobStatus dryRun) {
        Failure.refuseIf(dryRun.whyNoDetails());
        if (!(dryRun.job().spec() instanceof PublishSpec spec) || !spec.isDryRun()) {
            throw Failure.of(Reason.INVALID, "core.import.is-no-dry-run", Long.toString(dryRun.id()));
        }
        if (dryRun.state() != JobState.SUCCEEDED) {
            throw Failure.of(Reason.CONFLICT, "shop.review.unfinished", Long.toString(dryRun.id()));
        }
        return spec;
    }

    public UndoSpec undoOf(JobSpec spec) {
        return new UndoSpec(spec.changesShop() ? present(requireNonNull(spec.shop())) : null);
    }

    /** A resumed job uses the shop as it is saved now, so that a key which was replaced after a failure takes effect. */
    public JobSpec withPresentShop(JobSpec spec) {
        return spec.shop() == null ? spec : spec.with(present(spec.shop()));
    }

    /** Refuses a catalog that a real shop is published from. */
    public void requireFitForDemoData(String catalog) {
        store.requireNoRealShopOn(catalog);
    }

    private ShopRef present(ShopRef shop) {
        return store.get(shop).ref();
    }
}
