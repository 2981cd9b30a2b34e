package app.lote.cli.command.job;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.StatusPrinter;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import app.lote.service.job.Jobs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
public final class CancelCommand extends JobCommand {
    @Option(names = "--undo", order = 1)
    boolean undo;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Jobs jobs = context.lote().jobs();
        JobStatus job = undo && jobs.status(id).isUndoing() ? jobs.status(id) : jobs.cancel(id);
        if (undo) {
            return follow(jobs.undo(id, terminal.caller(true)), context, terminal);
        }
        new StatusPrinter(context.lote(), terminal, json).line(job);
        if (job.savedRows() > 0 && job.whyNoUndo().isEmpty()) {
            terminal.say("cli.next.undo", Long.toString(id));
        }
        return ExitStatus.DONE;
    }
}
