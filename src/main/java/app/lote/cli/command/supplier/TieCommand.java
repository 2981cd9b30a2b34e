package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.naming.Suggestion;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.Units;
import app.lote.service.supplier.Suppliers;
import app.lote.service.supplier.TieFiles;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "tie")
final class TieCommand extends SupplierCommand {
    @Parameters(index = "1", arity = "0..1", paramLabel = "CODE", descriptionKey = "supplier-code")
    @Nullable
    String code;

    @Parameters(index = "2", arity = "0..1", paramLabel = "SKU", descriptionKey = "code")
    @Nullable
    String sku;

    @Option(names = "--units", paramLabel = "6|1/12", order = 1)
    @Nullable
    String units;

    @Option(names = "--likely", order = 2)
    boolean likely;

    @Option(names = "--file", paramLabel = "FILE", descriptionKey = "ties-file", order = 3)
    @Nullable
    String file;

    @Override
    public void validate(Terminal terminal) {
        if (likely && file != null) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "--likely", "--file");
        }
        if (likely || file != null) {
            if (code != null || units != null) {
                throw Failure.of(
                        Reason.INVALID,
                        "cli.usage.either",
                        code != null ? "CODE SKU" : "--units",
                        likely ? "--likely" : "--file");
            }
        } else if (sku == null) {
            throw code == null
                    ? Failure.of(Reason.INVALID, "naming.tie-what")
                    : Failure.of(Reason.INVALID, "cli.usage.missing", "SKU");
        }
        units(); // refuses what is no number
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Supplier supplier = supplier(context);
        Suppliers suppliers = context.lote().suppliers();
        if (code != null && sku != null) {
            context.lote().catalog().get(supplier.catalog().name(), sku); // refuses a product that is not there
            return follow(suppliers.tie(supplier, code, sku, units(), terminal.caller(true)), context, terminal);
        }
        Map<String, String> ties;
        if (file != null) {
            TieFiles.Read read = suppliers.tieFiles().read(supplier, terminal.path(file));
            ties = read.skusByCode();
            if (read.blank() > 0) {
                terminal.say("naming.file.blank", read.blank());
            }
        } else {
            ties = Suggestion.likelyTies(suggest(supplier, context, terminal).suggestions());
        }
        if (ties.isEmpty()) {
            terminal.say("naming.none-likely", supplier.name());
            return ExitStatus.DONE;
        }
        return follow(suppliers.tieAll(supplier, ties, terminal.caller(true)), context, terminal);
    }

    private @Nullable Units units() {
        return units == null ? null : Units.parse(units);
    }
}
