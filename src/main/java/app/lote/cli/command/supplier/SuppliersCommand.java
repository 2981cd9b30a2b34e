package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandGroup;
import picocli.CommandLine.Command;

@Command(
        subcommands = {
            SupplierSaveCommand.Add.class,
            SupplierSaveCommand.Edit.class,
            SupplierListCommand.class,
            SupplierShowCommand.class,
            SupplierTestCommand.class,
            SupplierRemoveCommand.class,
            UnmatchedCommand.class,
            SuggestCommand.class,
            AddProductsCommand.class,
            TieCommand.class,
            UntieCommand.class,
            IgnoreCommand.class,
            IgnoreCommand.Unignore.class,
            WithdrawCommand.class
        })
public final class SuppliersCommand extends CommandGroup {}
