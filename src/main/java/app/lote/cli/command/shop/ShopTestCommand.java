package app.lote.cli.command.shop;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.service.shop.Shops;
import picocli.CommandLine.Command;

@Command(name = "test")
final class ShopTestCommand extends ShopCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        Shops shops = context.lote().shops();
        ShopsCommand.print(
                shops.get(name), shops.test(name, terminal.caller(false).environment()), terminal, json);
        return ExitStatus.DONE;
    }
}
