package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "untie")
final class UntieCommand extends SupplierCommand {
    @Parameters(index = "1", paramLabel = "CODE", descriptionKey = "supplier-code")
    String code;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        return follow(
                context.lote().suppliers().untie(supplier(context), code, terminal.caller(true)), context, terminal);
    }
}
