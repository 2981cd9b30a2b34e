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

/** Says what closing the window means for jobs that have not started yet. */
final class Closing implements EventHandler<WindowEvent> {
    private final Supplier<ScreenContext> contexts;
    private final Runnable close;
    private boolean asking;

    Closing(Supplier<ScreenContext> contexts, Runnable close) {
        this.contexts = contexts;
        this.close = close;
    }

    /** A running job needs no question: it keeps its rows, and the next start offers to continue it. */
    @Override
    public void handle(WindowEvent request) {
        ScreenContext context = contexts.get();
        List<JobStatus> queued = context.activity().snapshot().getValue().jobs().stream()
                .filter(job -> job.state() == JobState.QUEUED)
                .toList();
        if (queued.isEmpty() || asking) {
            return;
        }
        request.consume();
        asking = true;
        Instant deadline = Collections.min(
                queued.stream().map(job -> job.schedule().deadline()).toList());
        String code = queued.stream().allMatch(JobStatus::isImport) ? "ui.closing.imports." : "ui.closing.any.";
        context.ask(context.text(code + "heading", queued.size()))
                .saying(context.text(code + "text", deadline))
                .orElse(context.text("ui.closing.stay"))
                .suggest(context.text("ui.closing.close"), close)
                .afterwards(() -> asking = false)
                .show();
    }
}
