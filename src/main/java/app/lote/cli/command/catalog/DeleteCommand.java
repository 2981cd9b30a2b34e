package app.lote.cli.command.catalog;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.job.JobStatus;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command
public final class DeleteCommand extends LoteCommand {
    @Parameters(paramLabel = "SKU", arity = "1..*", descriptionKey = "code")
    List<String> skus;

    @Option(names = "--catalog", paramLabel = "NAME", order = 1)
    String catalog = CatalogName.MAIN;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        JobStatus job = context.lote().edits().delete(CatalogName.of(catalog), skus, terminal.caller(true));
        return follow(job, context, terminal);
    }
}
