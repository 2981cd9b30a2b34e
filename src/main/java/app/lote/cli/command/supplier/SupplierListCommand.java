package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.supplier.Supplier;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "list")
final class SupplierListCommand extends LoteCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        List<Supplier> suppliers = context.lote().suppliers().all();
        new SupplierPrinter(context.lote(), terminal, json).list(suppliers);
        if (suppliers.isEmpty() && !json) {
            terminal.say("supplier.none");
        }
        context.lote().warnings().forEach(warning -> terminal.say(warning.message()));
        return ExitStatus.DONE;
    }
}
