package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobFollower;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import app.lote.service.Lote;
import picocli.CommandLine.Command;

@Command
public final class RefreshCommand extends SupplierCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        Lote lote = context.lote();
        JobStatus list = lote.links().refresh(supplier(context), terminal.caller(true));
        int status = follow(list, context, terminal);
        JobStatus publish = status == ExitStatus.INTERRUPTED
                ? null
                : lote.links().publishOf(list.id()).orElse(null);
        return publish == null
                ? status
                : JobFollower.worse(
                        status, follow(lote.jobs().attend(publish.id(), terminal.caller(true)), context, terminal));
    }
}
