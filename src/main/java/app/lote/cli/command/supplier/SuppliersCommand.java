package app.lote.cli.command.supplier;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        subcommands = {
            SupplierSaveCommand.Add.class,
            SupplierSaveCommand.Edit.class,
            SupplierListCommand.class,
            SupplierShowCommand.class,
            SupplierRemoveCommand.class,
            UnmatchedCommand.class,
            AddProductsCommand.class,
            TieCommand.class,
            WithdrawCommand.class
        })
public final class SuppliersCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true)
    boolean help;
}
