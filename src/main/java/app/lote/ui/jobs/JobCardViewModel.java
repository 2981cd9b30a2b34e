package app.lote.ui.jobs;

import static java.util.Objects.requireNonNull;

import app.lote.model.change.WaitingChange;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.Progress;
import app.lote.ui.held.HeldLine;
import app.lote.ui.held.HeldWording;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.SettingsPanel;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ProgressBar;

/** One job's card: what it says, how far its bar reaches, and what its buttons do. */
final class JobCardViewModel {
    /** The card names the worst of so many held changes, since thousands may wait. */
    private static final int MOST_HELD_READ = 2_000;

    private final ScreenContext context;
    private final JobCommands commands;
    private final ObjectProperty<JobStatus> job;
    private final BooleanProperty putOff;
    private final ObservableValue<JobWording> wording;
    private final ObservableValue<Progress> progress;
    private final StringProperty notes = new SimpleStringProperty("");

    /** Null unless the card leads with a held change. */
    private final ObjectProperty<HeldLine> worst = new SimpleObjectProperty<>();

    JobCardViewModel(ScreenContext context, ObservableValue<JobStatus> followed, boolean offering) {
        JobStatus first = followed.getValue();
        this.context = context;
        commands = new JobCommands(context);
        job = new SimpleObjectProperty<>();
        job.bind(followed);
        putOff = new SimpleBooleanProperty(!offering);
        wording = job.map(now -> new JobWording(now, context));
        progress = context.queue()
                .progress()
                .map(now -> now.id() == first.id() ? now : null)
                .when(job.flatMap(now -> now.state() == JobState.RUNNING ? context.showing() : null)
                        .orElse(false));
        AsyncAction reading = context.asyncAction();
        job.map(JobCardViewModel::hasNotes).subscribe(any -> {
            if (any) {
                reading.latest(() -> readNotes(first.id()), notes::set);
            } else {
                notes.set("");
            }
        });
        AsyncAction judging = context.asyncAction();
        job.map(now -> offering && now.state() == JobState.SUCCEEDED && !now.isHeldWhole() ? now.heldWaiting() : 0)
                .subscribe(held -> {
                    if (held > 0 || worst.get() != null || judging.busy().get()) {
                        judging.latest(() -> readWorst(first), found -> worst.set(found.orElse(null)));
                    }
                });
    }

    List<LabelledAction> links() {
        return new JobFigures(job.get(), context).links();
    }

    ObservableValue<JobWording> wording() {
        return wording;
    }

    ObservableValue<Boolean> offered() {
        return job.flatMap(now -> putOff.map(later -> !later && now.state() == JobState.INTERRUPTED));
    }

    /** What is wrong, if a change is held; otherwise what the job is called. */
    ObservableValue<String> title() {
        return wording.flatMap(words -> worst.map(line -> new HeldWording(context.texts()).headline(line.held()))
                .orElse(words.title()));
    }

    ObservableValue<String> origin() {
        return wording.flatMap(words ->
                worst.map(any -> words.title() + " · " + words.origin()).orElse(words.origin()));
    }

    ObservableValue<String> status() {
        return whileRunning(
                now -> wording.getValue().doing(now),
                stored -> worst.get() == null ? stored.status(now()) : heldStatus(stored));
    }

    ObservableValue<String> figures() {
        return whileRunning(now -> wording.getValue().figures(now), stored -> notes.get());
    }

    ObservableValue<Double> fractionDone() {
        return whileRunning(
                now -> now.total() == null || now.total() == 0
                        ? ProgressBar.INDETERMINATE_PROGRESS
                        : fraction(now.done(), now.total()),
                stored -> fraction(stored.rowsDone(), stored.rowsInAll()));
    }

    ObservableValue<Boolean> hasBar() {
        return job.map(now -> now.state() == JobState.RUNNING
                || now.state() == JobState.PAUSED
                || now.state() == JobState.INTERRUPTED);
    }

    ObservableValue<List<CardAction>> actions() {
        return job.flatMap(now -> offered().map(offered -> CardAction.of(now, offered, now())));
    }

    void perform(CardAction action) {
        long id = job.get().id();
        switch (action) {
            case CONTINUE, TRY_AGAIN -> commands.resume(id);
            case LATER -> putOff.set(true);
            case PAUSE -> commands.pause(id);
            case START_NOW -> commands.startNow(id);
            case DECIDE -> commands.decide(job.get());
            case MEND_SOURCE -> context.navigator().showSettings(SettingsPanel.SOURCES);
            case MEND_SHOP -> context.navigator().showSettings(SettingsPanel.SHOPS);
            case MEND_LINK ->
                context.navigator()
                        .showSupplier(requireNonNull(job.get().supplier()).id());
            case DISMISS -> commands.dismiss(job.get());
            case CANCEL, CANCEL_REST -> commands.cancel(job.get());
            case UNDO -> commands.askToUndo(job.get());
            case TIE_BY_NAME -> context.navigator().showUnmatched(id);
            case REVIEW, DETAILS -> commands.look(job.get());
        }
    }

    private <T> ObservableValue<T> whileRunning(Function<Progress, T> live, Function<JobWording, T> otherwise) {
        return Bindings.createObjectBinding(
                () -> progress.getValue() != null && job.get().state() == JobState.RUNNING
                        ? live.apply(progress.getValue())
                        : otherwise.apply(new JobWording(job.get(), context)),
                progress,
                job,
                notes,
                worst);
    }

    /** A supplier's list may warn of something about itself as a whole, such as the offers that stay on sale without it. */
    private static boolean hasNotes(JobStatus job) {
        return JobTraits.of(job).isList()
                && job.state() == JobState.SUCCEEDED
                && job.counts().warnings() > 0
                && !job.isUndone()
                && job.whyNoDetails().isEmpty();
    }

    private Optional<HeldLine> readWorst(JobStatus of) {
        return context.lote().reports().heldWaiting(of.id(), 0, MOST_HELD_READ).stream()
                .min(WaitingChange.WORST_FIRST)
                .filter(held -> !held.isOfWholeList())
                .map(held -> HeldLine.read(context.lote(), of.catalog(), List.of(held))
                        .get(0));
    }

    /** The job's counts are left to its report, unless they have more bad news. */
    private String heldStatus(JobWording words) {
        String waits = context.text("ui.outcome.held", words.job().heldWaiting()) + ".";
        return (new HeldWording(context.texts()).cause(worst.get()) + " " + waits).strip()
                + (words.job().counts().rejected() > 0 || words.job().awaitsOwner() ? "\n" + words.outcome() : "");
    }

    private String readNotes(long id) {
        return context.lote().reports().notices(id).stream()
                .map(context.texts()::get)
                .collect(Collectors.joining(" "));
    }

    private Instant now() {
        return context.lote().clock().instant();
    }

    private static double fraction(int done, int total) {
        return total == 0 ? 0 : (double) done / total;
    }
}
