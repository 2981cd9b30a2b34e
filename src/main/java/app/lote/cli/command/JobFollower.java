package app.lote.cli.command;

import static java.util.Objects.requireNonNull;

import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.NextStepsPrinter;
import app.lote.cli.output.ProgressLine;
import app.lote.cli.output.StatusPrinter;
import app.lote.cli.output.Terminal;
import app.lote.model.job.Delivery;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.Progress;
import app.lote.model.job.TimelineStep;
import app.lote.service.Lote;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Waits for jobs, shows how they get on, and turns their outcome into an exit status. */
public final class JobFollower {
    private static final Duration TICK = Duration.ofMillis(100);
    /** From best to worst. */
    private static final List<Integer> SEVERITY =
            List.of(ExitStatus.DONE, ExitStatus.ROWS_REJECTED, ExitStatus.FAILED, ExitStatus.INTERRUPTED);

    private final CommandContext context;
    private final Lote lote;
    private final Terminal terminal;
    private final StatusPrinter summary;
    private final NextStepsPrinter nextSteps;
    private final ProgressLine line;

    public JobFollower(CommandContext context, Terminal terminal, boolean json) {
        this.context = context;
        this.lote = context.lote();
        this.terminal = terminal;
        this.summary = new StatusPrinter(lote, terminal, json);
        this.nextSteps = new NextStepsPrinter(lote, terminal);
        this.line = new ProgressLine(terminal);
    }

    public static int worse(int status, int other) {
        return SEVERITY.indexOf(other) > SEVERITY.indexOf(status) ? other : status;
    }

    public int follow(List<JobStatus> jobs) {
        int worst = ExitStatus.DONE;
        for (JobStatus accepted : jobs) {
            if (accepted.state().isActive()
                    && accepted.undo() == null
                    && accepted.counts().cursor() > 0) {
                terminal.say(
                        "cli.continuing",
                        Long.toString(accepted.id()),
                        accepted.counts().cursor());
            }
            if (accepted.state().isActive()) {
                context.needWorker().run();
            }
            JobStatus job = awaitStop(accepted);
            if (job.state().isActive()) {
                return giveUp(job, jobs);
            }
            worst = worse(worst, conclude(job));
        }
        return worst;
    }

    /** Those that have followed these finished jobs of a supplier that has a shop. */
    public int followPublishesOf(List<JobStatus> jobs) {
        return follow(jobs.stream()
                .flatMap(job -> lote.lists().publishOf(job.id()).stream())
                .map(publish -> lote.jobs().attend(publish.id(), terminal.caller(true)))
                .toList());
    }

    /** Returns a job that is still active only if the command has to stop. */
    private JobStatus awaitStop(JobStatus accepted) {
        JobStatus job = accepted;
        long read = -1;
        try {
            while (true) {
                long seen = lote.changes().version();
                if (seen != read) {
                    job = lote.jobs().status(job.id());
                    read = seen;
                }
                if (!job.state().isActive() || terminal.stop().isPresent()) {
                    return job;
                }
                Optional<Failure> trouble = lote.worker().trouble();
                if (trouble.isPresent()) {
                    line.clear();
                    summary.full(job);
                    throw trouble.get();
                }
                show(job);
                lote.changes().await(seen, TICK);
            }
        } finally {
            line.clear();
        }
    }

    private void show(JobStatus job) {
        Progress progress = lote.worker().progress().orElse(null);
        Instant start = job.schedule().notBefore();
        if (job.state() == JobState.QUEUED && start.isAfter(lote.clock().instant())) {
            line.note(
                    job.error() == null
                            ? Message.of("cli.waiting.start", start)
                            : Message.of("core.activity.waiting", job.error(), start));
        } else if (progress != null && progress.id() == job.id()) {
            line.show(progress);
        } else if (progress != null) {
            line.note(Message.of("cli.waiting.turn", Long.toString(progress.id())));
        }
    }

    private int giveUp(JobStatus current, List<JobStatus> all) {

        all.forEach(job -> lote.jobs().interrupt(job.id()));
        if (terminal.stop().orElseThrow() == Terminal.Stop.INTERRUPT) {
            conclude(lote.jobs().status(current.id()));
        }
        return ExitStatus.INTERRUPTED;
    }

    private int conclude(JobStatus job) {
        summary.full(job);
        if (job.job().spec().fetch() != null) {
            lote.jobs().timeline(job.id()).stream()
                    .map(TimelineStep::cause)
                    .filter(step -> step.code().startsWith("origin.step."))
                    .forEach(terminal::say);
        }
        for (Delivery failed : lote.outbox().sendNew(job.id())) {
            terminal.say(
                    failed.nextTry() == null ? "cli.callback.stopped" : "cli.callback.kept",
                    failed.shownDestination(),
                    requireNonNull(failed.error()));
        }
        String id = Long.toString(job.id());
        if (job.isUndone()) {
            summary.keptByUndo(job);
            nextSteps.heldByUndo(job);
            nextSteps.belowCost(job);
            return job.current().checkpoint().counts().rejected() + job.heldWaiting() > 0
                    ? ExitStatus.ROWS_REJECTED
                    : ExitStatus.DONE;
        }
        if (job.state() == JobState.SUCCEEDED) {
            nextSteps.afterSuccess(job);
            return job.counts().rejected() + job.counts().held() > 0 || job.awaitsOwner()
                    ? ExitStatus.ROWS_REJECTED
                    : ExitStatus.DONE;
        }
        terminal.say(
                switch (job.state()) {
                    case FAILED -> failure(job);
                    case CANCELLED -> Message.of(StatusPrinter.code(job, "end.cancelled"), id);
                    default ->
                        Message.of(
                                StatusPrinter.code(job, "end.stopped"),
                                id,
                                job.state().label());
                });
        return ExitStatus.FAILED;
    }

    private static Message failure(JobStatus job) {
        Message cause = requireNonNull(job.error());
        boolean fileAtFault = job.isImport() && job.layout() == null && job.reason() != Reason.UNAUTHORIZED;
        return fileAtFault || job.reason() == Reason.DAMAGED
                ? cause
                : Message.of("cli.end.failed", cause, Long.toString(job.id()));
    }
}
