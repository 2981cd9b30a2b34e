package app.lote.cli;

import static java.util.Objects.requireNonNull;

import app.lote.model.Delivery;
import app.lote.model.Failure;
import app.lote.model.ImportJob;
import app.lote.model.ImportState;
import app.lote.model.Message;
import app.lote.model.Progress;
import app.lote.model.Reason;
import app.lote.service.Lote;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Waits for imports, shows how they get on, and turns their outcome into an exit status. */
final class Follower {
    private static final Duration TICK = Duration.ofMillis(100);
    /** From best to worst. */
    private static final List<Integer> SEVERITY = List.of(Exit.DONE, Exit.ROWS_REJECTED, Exit.FAILED, Exit.INTERRUPTED);

    private final Context context;
    private final Lote lote;
    private final Terminal terminal;
    private final Summary summary;
    private final ProgressLine line;

    Follower(Context context, Terminal terminal, boolean json) {
        this.context = context;
        this.lote = context.lote();
        this.terminal = terminal;
        this.summary = new Summary(lote, terminal, json);
        this.line = new ProgressLine(terminal);
    }

    int follow(List<ImportJob> jobs) {
        int worst = Exit.DONE;
        for (ImportJob accepted : jobs) {
            if (accepted.state().isActive()
                    && accepted.undo() == null
                    && accepted.counts().cursor() > 0) {
                terminal.say(
                        "cli.continuing",
                        Long.toString(accepted.id()),
                        accepted.counts().cursor());
            }
            context.needWorker().run();
            ImportJob job = awaitStop(accepted);
            if (job.state().isActive()) {
                return giveUp(job, jobs);
            }
            int status = conclude(job);
            worst = SEVERITY.indexOf(status) > SEVERITY.indexOf(worst) ? status : worst;
        }
        return worst;
    }

    /** Returns an import that is still active only if the command has to stop. */
    private ImportJob awaitStop(ImportJob accepted) {
        ImportJob job = accepted;
        long read = -1;
        try {
            while (true) {
                long seen = lote.changes().version();
                if (seen != read) {
                    job = lote.imports().status(job.id());
                    read = seen;
                }
                if (!job.state().isActive()
                        || terminal.stop().isPresent()
                        || lote.worker().trouble().isPresent()) {
                    return job;
                }
                show(job);
                lote.changes().await(seen, TICK);
            }
        } finally {
            line.clear();
        }
    }

    private void show(ImportJob job) {
        Progress progress = lote.worker().progress().orElse(null);
        Instant start = job.schedule().notBefore();
        if (job.state() == ImportState.QUEUED && start.isAfter(lote.clock().instant())) {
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

    private int giveUp(ImportJob current, List<ImportJob> all) {
        if (terminal.stop().isEmpty()) {
            summary.full(current);
            throw lote.worker().trouble().orElseGet(() -> Failure.of(Reason.STORAGE, "core.database.closed"));
        }
        all.forEach(job -> lote.imports().interrupt(job.id()));
        if (terminal.stop().get() == Terminal.Stop.INTERRUPT) {
            conclude(lote.imports().status(current.id()));
        }
        return Exit.INTERRUPTED;
    }

    private int conclude(ImportJob job) {
        summary.full(job);
        for (Delivery failed : lote.outbox().sendNew(job.id())) {
            terminal.say("cli.callback.kept", failed.shownDestination(), requireNonNull(failed.error()));
        }
        String id = Long.toString(job.id());
        if (job.isUndone()) {
            summary.keptByUndo(job);
            return Exit.DONE;
        }
        if (job.state() == ImportState.SUCCEEDED) {
            summary.nextSteps(job);
            return job.counts().rejected() > 0 ? Exit.ROWS_REJECTED : Exit.DONE;
        }
        terminal.say(
                switch (job.state()) {
                    case FAILED -> failure(job);
                    case CANCELLED -> Message.of("cli.end.cancelled", id);
                    default -> Message.of("cli.end.stopped", id, job.state().label());
                });
        return Exit.FAILED;
    }

    private static Message failure(ImportJob job) {
        Message cause = requireNonNull(job.error());
        boolean fileAtFault = job.layout() == null && job.reason() != Reason.UNAUTHORIZED;
        return fileAtFault ? cause : Message.of("cli.end.failed", cause, Long.toString(job.id()));
    }
}
