package app.lote.cli.command.job;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobFollower;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import java.util.List;
import picocli.CommandLine.Command;

@Command
public final class DemoCommand extends LoteCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        JobStatus job = context.lote().submissions().demo(terminal.caller(true));
        return new JobFollower(context, terminal, json).follow(List.of(job));
    }
}
