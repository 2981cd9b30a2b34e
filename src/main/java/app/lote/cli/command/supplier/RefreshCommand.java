package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobFollower;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import app.lote.service.Lote;
import java.util.List;
import picocli.CommandLine.Command;

@Command
public final class RefreshCommand extends SupplierCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        Lote lote = context.lote();
        List<JobStatus> lists = lote.links().refresh(supplier(context), terminal.caller(true));
        int status = new JobFollower(context, terminal, json).follow(lists);
        if (status == ExitStatus.INTERRUPTED) {
            return status;
        }
        List<JobStatus> publishes = lists.stream()
                .flatMap(list -> lote.links().publishOf(list.id()).stream())
                .map(publish -> lote.jobs().attend(publish.id(), terminal.caller(true)))
                .toList();
        return JobFollower.worse(status, new JobFollower(context, terminal, json).follow(publishes));
    }
}
