package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.option.ListOptions;
import app.lote.cli.command.option.SupplierOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.supplier.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lays the given options over a new supplier's, or a saved one's. */
abstract class SupplierSaveCommand extends SupplierCommand {
    @Mixin
    SupplierOptions rules;

    @Mixin
    ListOptions list;

    abstract Supplier base(CommandContext context);

    @Override
    public void validate(Terminal terminal) {
        list.validate(terminal, true);
        rules.over(Supplier.named(name, CatalogName.MAIN)); // refuses what does not fit
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Supplier old = base(context);
        Supplier draft =
                rules.over(old.with(list.over(old.options(), context.lote().sources(), terminal)));
        Supplier saved = context.lote()
                .suppliers()
                .save(draft.with(draft.rules().withTaxColumn(list.taxColumn())), rules.link());
        new SupplierPrinter(terminal, json).full(saved);
        boolean repricing = !saved.rules().formula().equals(old.rules().formula())
                || saved.rules().stock() != old.rules().stock();
        if (old.id() == 0) {
            terminal.say(saved.link().host() == null ? "supplier.next.import" : "cli.next.refresh", saved.name());
        } else if (repricing) {
            terminal.say("supplier.next.reprice", saved.name());
        }
        return ExitStatus.DONE;
    }

    @Command(name = "add")
    static final class Add extends SupplierSaveCommand {
        @Override
        Supplier base(CommandContext context) {
            return Supplier.named(name, CatalogName.MAIN);
        }
    }

    @Command(name = "edit")
    static final class Edit extends SupplierSaveCommand {
        @Override
        Supplier base(CommandContext context) {
            return supplier(context);
        }
    }
}
