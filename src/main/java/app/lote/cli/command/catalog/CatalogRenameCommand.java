package app.lote.cli.command.catalog;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.job.JobStatus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rename")
final class CatalogRenameCommand extends LoteCommand {
    @Parameters(index = "0", paramLabel = "NAME", descriptionKey = "catalog-name")
    String from;

    @Parameters(index = "1", paramLabel = "NEW", descriptionKey = "new-name")
    String to;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        JobStatus job = context.lote().edits().renameCatalog(CatalogName.of(from), to, terminal.caller(true));
        return follow(job, context, terminal);
    }
}
