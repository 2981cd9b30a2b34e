package app.lote.cli.command.job;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobCommand;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
import app.lote.service.Lote;

/** Sets work going for an earlier job, and waits for it. */
abstract class FollowingCommand extends JobCommand {
    abstract JobStatus start(Lote lote, Caller caller);

    @Override
    public int run(CommandContext context, Terminal terminal) {
        return follow(start(context.lote(), terminal.caller(true)), context, terminal);
    }
}
