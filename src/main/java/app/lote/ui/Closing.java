package app.lote.ui;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.ui.kit.navigation.ScreenContext;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import javafx.event.EventHandler;
import javafx.stage.WindowEvent;

/** Says what closing the window means for imports that have not started yet. */
final class Closing implements EventHandler<WindowEvent> {
    private final Supplier<ScreenContext> desks;
    private final Runnable close;
    private boolean asking;

    Closing(Supplier<ScreenContext> desks, Runnable close) {
        this.desks = desks;
        this.close = close;
    }

    /** A running import needs no question: it keeps its rows, and the next start offers to continue it. */
    @Override
    public void handle(WindowEvent request) {
        ScreenContext desk = desks.get();
        List<JobStatus> queued = desk.activity().snapshot().getValue().inState(JobState.QUEUED);
        if (queued.isEmpty() || asking) {
            return;
        }
        request.consume();
        asking = true;
        Instant deadline = Collections.min(
                queued.stream().map(job -> job.schedule().deadline()).toList());
        desk.ask(desk.text("ui.closing.heading", queued.size()))
                .saying(desk.text("ui.closing.text", deadline))
                .orElse(desk.text("ui.closing.stay"))
                .suggest(desk.text("ui.closing.close"), close)
                .afterwards(() -> asking = false)
                .show();
    }
}
