package app.lote.cli.command;

import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.Supplier;
import app.lote.service.Lote;
import java.util.List;

/** Brings a supplier's exchange rates up to date for a command, since there may be no window or {@code serve} that does. */
public record RateFollower(CommandContext context, Terminal terminal, boolean json) {
    /** Waits for each move and for the publish that follows it, also for those that a killed command has left. Returns the exit status. */
    public int follow(Supplier supplier, boolean acceptsJumps) {
        Lote lote = context.lote();
        List<JobStatus> moves = lote.rates().refresh(supplier, acceptsJumps ? terminal.caller(true) : null).stream()
                .map(move -> lote.jobs().resume(move.id(), terminal.caller(true)))
                .toList();
        JobFollower follower = new JobFollower(context, terminal, json);
        int status = follower.follow(moves);
        if (status != ExitStatus.INTERRUPTED) {
            status = JobFollower.worse(status, follower.followPublishesOf(moves));
        }
        terminal.flush();
        lote.rates().warnings().stream()
                .filter(warning -> warning.supplier().id() == supplier.id())
                .forEach(warning -> terminal.say(warning.message()));
        return status;
    }
}
