package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobFollower;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.Supplier;
import java.util.List;
import picocli.CommandLine.Parameters;

/** A command about one supplier. */
abstract class SupplierCommand extends LoteCommand {
    @Parameters(index = "0", paramLabel = "NAME", descriptionKey = "supplier-name")
    String name;

    Supplier supplier(CommandContext context) {
        return context.lote().suppliers().get(name);
    }

    int follow(JobStatus job, CommandContext context, Terminal terminal) {
        return new JobFollower(context, terminal, json).follow(List.of(job));
    }
}
