package app.lote.cli.command.catalog;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.ProductQuery;
import app.lote.support.Failure;
import app.lote.support.Reason;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "remove")
final class CatalogRemoveCommand extends LoteCommand {
    @Parameters(paramLabel = "NAME", descriptionKey = "catalog-name")
    String catalog;

    @Option(names = "--yes", order = 1)
    boolean sure;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        String name = CatalogName.of(catalog);
        context.lote().catalog().require(name);
        int products = context.lote().catalog().count(ProductQuery.all(name));
        if (!sure) {
            throw Failure.of(Reason.INVALID, "cli.catalog.confirm", name, products);
        }
        context.lote().edits().removeCatalog(name);
        terminal.say("cli.catalog.removed", name, products);
        return ExitStatus.DONE;
    }
}
