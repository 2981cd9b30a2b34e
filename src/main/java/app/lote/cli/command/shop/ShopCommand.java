package app.lote.cli.command.shop;

import app.lote.cli.command.LoteCommand;
import picocli.CommandLine.Parameters;

/** A command about one shop. */
abstract class ShopCommand extends LoteCommand {
    @Parameters(paramLabel = "NAME", descriptionKey = "shop-name")
    String name;
}
