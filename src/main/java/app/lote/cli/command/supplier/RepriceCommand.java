package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
public final class RepriceCommand extends SupplierCommand {
    @Option(names = "--dry-run", order = 1)
    boolean dryRun;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        return follow(context.lote().suppliers().reprice(name, dryRun, terminal.caller(true)), context, terminal);
    }
}
