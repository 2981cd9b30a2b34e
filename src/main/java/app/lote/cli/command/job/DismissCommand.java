package app.lote.cli.command.job;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.NextStepsPrinter;
import app.lote.cli.output.StatusPrinter;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import java.util.LinkedHashSet;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
public final class DismissCommand extends JobCommand {
    @Option(names = "--sku", paramLabel = "CODE", descriptionKey = "only-sku", order = 1)
    Set<String> skus = new LinkedHashSet<>();

    @Override
    public int run(CommandContext context, Terminal terminal) {
        StatusPrinter printer = new StatusPrinter(context.lote(), terminal, json);
        JobStatus job = context.lote().jobs().dismiss(id, skus, terminal.caller(true));
        printer.line(job);
        new NextStepsPrinter(context.lote(), terminal).belowCost(job);
        return ExitStatus.DONE;
    }
}
