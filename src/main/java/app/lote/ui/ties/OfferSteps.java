package app.lote.ui.ties;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
import app.lote.service.job.Jobs;
import app.lote.support.Failure;
import app.lote.ui.jobs.JobTraits;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * Queues a job for each step that a person takes on offers, and takes the latest back. Keys come faster than jobs end, so
 * the screen goes ahead, and the requests follow one at a time and in order.
 */
final class OfferSteps {
    private final ScreenContext context;
    private final Runnable reload;
    private final Deque<Runnable> requests = new ArrayDeque<>();
    private final ObservableList<Step> steps = FXCollections.observableArrayList();

    /** The jobs whose outcome the screen shows already, with whether that is their undo's. */
    private final Map<Long, Boolean> foreseen = new HashMap<>();

    private final List<JobStatus> ended = new ArrayList<>();
    private boolean stale;

    private static final class Step {
        final String text;
        /** Null where the screen cannot tell the outcome, and reads it afresh. */
        @Nullable
        Runnable showUndone;

        long job;

        Step(String text, @Nullable Runnable showUndone) {
            this.text = text;
            this.showUndone = showUndone;
        }
    }

    /** {@code reload} is run once any job has changed that catalog otherwise than the screen shows. */
    OfferSteps(ScreenContext context, String catalog, Runnable reload) {
        this.context = context;
        this.reload = reload;
        context.watch(context.queue().snapshot()).subscribe((before, now) -> {
            now.endedSince(before).stream()
                    .filter(job -> !job.isDryRun()
                            && job.catalog().equals(catalog)
                            && !JobTraits.of(job).sendsToShop())
                    .forEach(ended::add);
            catchUp();
        });
    }

    /** What the step was that can be taken back; empty if there is none. */
    ObservableValue<String> latest() {
        return Bindings.createStringBinding(() -> steps.isEmpty() ? "" : steps.get(steps.size() - 1).text, steps);
    }

    /** {@code showUndone} puts the screen back; it is null if the screen does not show all of the outcome. */
    void take(String text, Supplier<JobStatus> submit, @Nullable Runnable showUndone) {
        Step step = new Step(text, showUndone);
        steps.add(step);
        request(
                submit,
                job -> {
                    step.job = job.id();
                    if (step.showUndone != null) {
                        foreseen.put(job.id(), !steps.contains(step));
                    }
                },
                () -> steps.remove(step));
    }

    void takeBack() {
        if (steps.isEmpty()) {
            return;
        }
        Step step = steps.remove(steps.size() - 1);
        if (step.showUndone != null) {
            step.showUndone.run();
            foreseen.replace(step.job, true);
        }
        request(() -> step.job != 0 && undo(step.job), undone -> {}, () -> {});
    }

    /** False if the job had saved nothing. */
    private boolean undo(long id) {
        Jobs jobs = context.lote().jobs();
        try {
            if (jobs.status(id).canCancel()) {
                jobs.cancel(id);
            }
        } catch (Failure e) {
            // It may just have ended.
            if (jobs.status(id).canCancel()) {
                throw e;
            }
        }
        JobStatus job = jobs.status(id);
        boolean undoes = JobTraits.of(job).hasSaved() && !job.isUndone();
        if (undoes) {
            jobs.undo(id, Caller.WINDOW);
        }
        return undoes;
    }

    private <T> void request(Supplier<T> work, Consumer<T> then, Runnable refused) {
        requests.add(() -> context.session()
                .background()
                .ask(
                        work,
                        result -> {
                            then.accept(result);
                            requestNext();
                        },
                        failure -> {
                            refused.run();
                            context.explain(failure);
                            stale = true;
                            requestNext();
                        }));
        if (requests.size() == 1) {
            requests.getFirst().run();
        }
    }

    private void requestNext() {
        requests.removeFirst();
        if (requests.isEmpty()) {
            catchUp();
        } else {
            requests.getFirst().run();
        }
    }

    /** It waits for the screen's own jobs, since offers that they are about to take would come back. */
    private void catchUp() {
        if (!requests.isEmpty()) {
            return;
        }
        stale |= !ended.stream().allMatch(this::wasForeseen);
        ended.clear();
        QueueSnapshot now = context.queue().snapshot().getValue();
        boolean waits = foreseen.keySet().stream()
                .anyMatch(id -> id > now.newestId()
                        || now.find(id).filter(job -> job.state().isActive()).isPresent());
        if (stale && !waits) {
            stale = false;
            foreseen.clear();
            steps.forEach(step -> step.showUndone = null);
            reload.run();
        }
    }

    private boolean wasForeseen(JobStatus job) {
        Boolean takenBack = foreseen.get(job.id());
        return takenBack != null
                && !job.hasFailed()
                && (takenBack
                        || (job.state() == JobState.SUCCEEDED
                                && !job.isUndone()
                                && job.counts().rejected() == 0));
    }
}
