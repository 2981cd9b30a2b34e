package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.option.ListOptions;
import app.lote.cli.command.option.OriginOptions;
import app.lote.cli.command.option.SupplierOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierRules;
import app.lote.service.Lote;
import app.lote.service.supplier.SupplierEditor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lays the given options over a new supplier's, or a saved one's. */
abstract class SupplierSaveCommand extends SupplierCommand {
    @Mixin
    SupplierOptions rules;

    @Mixin
    OriginOptions origin;

    @Mixin
    ListOptions list;

    @Override
    public void validate(Terminal terminal) {
        list.validate(terminal, true);
        origin.validate(terminal);
        rules.over(SupplierRules.DEFAULT); // refuses what does not fit
    }

    /** Choices of columns are the supplier's defaults too, unless they are for one named list. */
    SupplierEdit editOf(Supplier old, Lote lote, Terminal terminal) {
        ReadOptions reading = list.reading().over(ReadOptions.AUTOMATIC);
        ListSource.Answers answers = list.reading().answers();
        Integer named = origin.named(old);
        ImportOptions options = list.over(old.options(), lote.sources(), terminal);

        Supplier.Defaults defaults = new Supplier.Defaults(
                named == null ? options : options.with(old.options().reading()),
                rules.publishTo(old.defaults().publishTo(), lote.shops()));
        boolean choosesColumns = !reading.equals(ReadOptions.AUTOMATIC);
        Integer only = named == null && old.lists().size() == 1
                ? Integer.valueOf(old.lists().get(0).number())
                : named;
        return new SupplierEdit(
                old.with(rules.over(old.rules())).with(defaults),
                origin.over(old, answers.partial(), terminal),
                choosesColumns ? new SupplierEdit.Columns(reading, only) : null);
    }

    @Command(name = "add")
    static final class Add extends SupplierSaveCommand {
        @Override
        public int run(CommandContext context, Terminal terminal) {
            SupplierEdit edit = editOf(Supplier.named(name, CatalogName.MAIN), context.lote(), terminal);
            Supplier saved = context.lote()
                    .suppliers()
                    .editor()
                    .save(edit, terminal.caller(true))
                    .supplier();
            new SupplierPrinter(context.lote(), terminal, json).full(saved);
            context.lote().suppliers().remarksOn(saved).forEach(terminal::say);
            terminal.say(saved.fetched().isEmpty() ? "supplier.next.import" : "cli.next.refresh", saved.name());
            return ExitStatus.DONE;
        }
    }

    @Command(name = "edit")
    static final class Edit extends SupplierSaveCommand {
        @Option(names = "--dry-run", descriptionKey = "rules-dry-run", order = 41)
        boolean dryRun;

        @Override
        public int run(CommandContext context, Terminal terminal) {
            SupplierEditor editor = context.lote().suppliers().editor();
            SupplierEdit edit = editOf(editor.asQueued(supplier(context)), context.lote(), terminal);
            if (dryRun) {
                context.lote().suppliers().remarksOn(edit.supplier()).forEach(terminal::say);
                return follow(editor.tryRules(edit.supplier(), terminal.caller(true)), context, terminal);
            }
            SupplierEditor.Saved saved = editor.save(edit, terminal.caller(true));
            new SupplierPrinter(context.lote(), terminal, json).full(saved.supplier());
            context.lote().suppliers().remarksOn(saved.supplier()).forEach(terminal::say);
            return saved.job() == null ? ExitStatus.DONE : follow(saved.job(), context, terminal);
        }
    }
}
