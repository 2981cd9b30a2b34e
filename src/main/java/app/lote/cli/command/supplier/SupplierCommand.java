package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.Terminal;
import app.lote.model.supplier.Supplier;
import app.lote.service.supplier.TieSuggestions;
import app.lote.text.Message;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.Parameters;

/** A command about one supplier. */
abstract class SupplierCommand extends LoteCommand {
    @Parameters(index = "0", paramLabel = "NAME", descriptionKey = "supplier-name")
    String name;

    Supplier supplier(CommandContext context) {
        return context.lote().suppliers().get(name);
    }

    /** What to say where no offer waits for a product. */
    static Message noneUnmatched(Supplier supplier, CommandContext context) {
        int ignored = context.lote().suppliers().unmatched(supplier, true, 0, 0).total();
        return ignored == 0
                ? Message.of("supplier.all-matched", supplier.name())
                : Message.of("naming.all-matched-or-ignored", supplier.name(), ignored);
    }

    /** It takes a while for a long list, so Ctrl-C stops it. It says what its limits have left out. */
    static TieSuggestions.Found suggest(Supplier supplier, CommandContext context, Terminal terminal) {
        TieSuggestions.Found found = context.lote().suppliers().suggestions().of(supplier, () -> {
            if (terminal.stop().orElse(null) == Terminal.Stop.INTERRUPT) {
                throw new CancellationException();
            }
        });
        found.limits().forEach(terminal::say);
        return found;
    }
}
