package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.catalog.Product;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Supplier;
import app.lote.service.json.OfferJson;
import app.lote.service.json.PublicJson;
import app.lote.service.supplier.Suppliers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "unmatched")
final class UnmatchedCommand extends SupplierCommand {
    private static final int PAGE = 5_000;

    @Option(names = "--ignored", order = 1)
    boolean ignored;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            descriptionKey = "ties-output",
            order = 2)
    @Nullable
    String output;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Supplier supplier = supplier(context);
        if (output == null) {
            print(supplier, context, terminal);
        } else {
            int written = context.lote()
                    .suppliers()
                    .tieFiles()
                    .save(supplier, ignored, terminal.path(output), terminal.texts());
            terminal.say("naming.file.written", written, output, supplier.name());
        }
        return ExitStatus.DONE;
    }

    private void print(Supplier supplier, CommandContext context, Terminal terminal) {
        try (TextTable table = TextTable.headed(terminal, "supplier.table.unmatched")) {
            for (int offset = 0, total = 1; offset < total; offset += PAGE) {
                Suppliers.OfferPage page = context.lote().suppliers().unmatched(supplier, ignored, offset, PAGE);
                total = page.total();
                for (Offer offer : page.offers()) {
                    Product listed = offer.listed();
                    if (json) {
                        terminal.print(PublicJson.of(OfferJson.of(offer), new Listed(listed.name(), listed.barcode())));
                    } else {
                        table.add(
                                offer.code(),
                                listed.name(),
                                listed.barcode(),
                                offer.listedCost(),
                                offer.stock() == null ? null : terminal.texts().number(offer.stock()));
                    }
                }
            }
            if (table.isEmpty() && !json && ignored) {
                terminal.say("naming.none-ignored", supplier.name());
            } else if (table.isEmpty() && !json) {
                terminal.say(noneUnmatched(supplier, context));
            }
        }
    }

    private record Listed(@Nullable String name, @Nullable String barcode) {}
}
