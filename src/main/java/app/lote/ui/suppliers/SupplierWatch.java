package app.lote.ui.suppliers;

import app.lote.model.job.JobState;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Says when a screen has to read its suppliers again. */
final class SupplierWatch {
    private SupplierWatch() {}

    /** A job without its progress, which changes too often to read a supplier's offers for. */
    private record Stage(long job, JobState state, boolean undone, int heldWaiting) {}

    /** Runs {@code reload} each time that the screen comes into view, and whenever a job starts or ends meanwhile. */
    static void follow(ScreenContext context, Runnable reload) {
        BooleanProperty due = new SimpleBooleanProperty();
        // Coming into view often brings changed jobs too, and the overview may be passed on the way to a page.
        Runnable soon = () -> {
            if (!due.get()) {
                due.set(true);
                Platform.runLater(() -> {
                    due.set(false);
                    if (context.showing().getValue()) {
                        reload.run();
                    }
                });
            }
        };
        context.watch(context.queue().snapshot()).subscribe((before, now) -> {
            if (!stagesIn(before).equals(stagesIn(now))) {
                soon.run();
            }
        });
        context.whenShown(soon);
    }

    private static List<Stage> stagesIn(QueueSnapshot queue) {
        return queue.jobs().stream()
                .map(job -> new Stage(job.id(), job.state(), job.isUndone(), job.heldWaiting()))
                .toList();
    }
}
