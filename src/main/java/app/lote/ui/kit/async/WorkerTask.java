package app.lote.ui.kit.async;

import app.lote.model.job.Progress;
import app.lote.queue.Worker;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** Runs the worker until Lote closes. Its value is the running job's progress, or null. Never cancel it. */
final class WorkerTask extends Task<Progress> {
    private final Worker worker;

    WorkerTask(Worker worker) {
        this.worker = worker;
    }

    @Override
    protected @Nullable Progress call() {
        AtomicBoolean idle = new AtomicBoolean(true);
        worker.run(Worker.Duty.EVERYTHING, progress -> {
            boolean wasIdle = idle.getAndSet(progress.isEmpty());
            if (progress.isPresent() || !wasIdle) {
                updateValue(progress.orElse(null));
            }
        });
        return null;
    }
}
