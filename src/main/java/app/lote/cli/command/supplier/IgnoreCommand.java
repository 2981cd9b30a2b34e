package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Terminal;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "ignore")
class IgnoreCommand extends SupplierCommand {
    @Parameters(index = "1..*", arity = "1..*", paramLabel = "CODE", descriptionKey = "supplier-code")
    List<String> codes = new ArrayList<>();

    @Override
    public int run(CommandContext context, Terminal terminal) {
        return follow(
                context.lote().suppliers().ignore(supplier(context), codes, terminal.caller(true)), context, terminal);
    }

    @Command(name = "unignore")
    static final class Unignore extends IgnoreCommand {
        @Override
        public int run(CommandContext context, Terminal terminal) {
            return follow(
                    context.lote().suppliers().unignore(supplier(context), codes, terminal.caller(true)),
                    context,
                    terminal);
        }
    }
}
