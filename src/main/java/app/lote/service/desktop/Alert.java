package app.lote.service.desktop;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.shop.ShopRef;
import app.lote.service.Concerns;
import app.lote.service.Lote;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that the user should look at.
 *
 * @param key identifies it across checks, so that it is notified once
 */
record Alert(String key, Message title, Message text) {
    static List<Alert> all(Lote lote, List<JobStatus> jobs) {
        List<Alert> alerts = new ArrayList<>();
        for (JobStatus job : jobs) {
            if (job.hasFailed() || job.hasLongAwaitedItsLink(lote.clock().instant())) {
                alerts.add(failed(job));
            } else if (job.state() == JobState.INTERRUPTED) {
                alerts.add(new Alert(
                        "interrupted " + run(job),
                        Message.of("desktop.alert.interrupted"),
                        Message.of("desktop.alert.interrupted.text", job.title())));
            } else if (job.heldWaiting() > 0 && !job.state().isActive()) {
                alerts.add(held(job));
            } else if (job.awaitsOwner()) {
                alerts.add(new Alert(
                        "doubted " + run(job),
                        Message.of("desktop.alert.link"),
                        requireNonNull(job.job().spec().doubt())));
            } else if (job.awaitsTies()) {
                alerts.add(new Alert(
                        "unmatched " + run(job),
                        Message.of("report.matched-nothing.title"),
                        Message.of(
                                "report.matched-nothing.alert",
                                job.title(),
                                job.counts().cursor())));
            }
        }
        lote.warnings().forEach(warning -> alerts.add(new Alert(warning.key(), warning.title(), warning.message())));
        lote.concerns().all().stream()
                .filter(concern -> concern.shop() == null)
                .map(Alert::belowCost)
                .forEach(alerts::add);
        lote.worker()
                .trouble()
                .ifPresent(trouble -> alerts.add(
                        new Alert("worker " + trouble.reason(), Message.of("desktop.alert.stuck"), trouble.message())));
        return alerts;
    }

    /** A link that fails in the same way on each run keeps one key, so it is notified once. */
    private static Alert failed(JobStatus job) {
        SupplierRef supplier = job.supplier();
        boolean fromLink = supplier != null && job.job().spec().fetch() != null;
        Message error = job.error();
        return new Alert(
                "failed " + (fromLink ? "link " + requireNonNull(supplier).id() + " " + job.reason() : run(job)),
                Message.of(job.hasFailed() ? "desktop.alert.failed" : "desktop.alert.link"),
                error == null ? job.title() : Message.of("desktop.alert.failed.text", job.title(), error));
    }

    /** Each publish holds an unsettled conflict again, which must not be notified again. */
    private static Alert held(JobStatus job) {
        ShopRef shop = job.shop();
        String subject = shop != null
                ? "shop " + shop.id() + " " + job.counts().held()
                : job.id() + " " + job.schedule().accepted();
        return new Alert(
                "held " + subject,
                Message.of("desktop.alert.held"),
                Message.of("desktop.alert.held.text", job.title(), job.heldWaiting()));
    }

    /** The key follows the products, so that one which falls below cost later is notified too. */
    private static Alert belowCost(Concerns.Concern concern) {
        return new Alert(
                "below-cost " + concern.catalog().id() + " " + concern.skus().hashCode(),
                Message.of("desktop.alert.below-cost"),
                Message.of(
                        "desktop.alert.below-cost.text",
                        concern.skus().size(),
                        concern.catalog().name()));
    }

    private static String run(JobStatus job) {
        return job.id() + " " + job.attempts() + " " + job.schedule().accepted();
    }
}
