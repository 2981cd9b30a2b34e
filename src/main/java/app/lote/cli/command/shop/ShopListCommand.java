package app.lote.cli.command.shop;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.shop.Shop;
import app.lote.text.Message;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "list")
final class ShopListCommand extends LoteCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        List<Shop> shops = context.lote().shops().all();
        if (json) {
            shops.forEach(shop -> terminal.print(ShopsCommand.asJson(shop)));
            return ExitStatus.DONE;
        }
        if (shops.isEmpty()) {
            terminal.say("shop.none");
        }
        try (TextTable table = TextTable.headed(terminal, "shop.table")) {
            for (Shop shop : shops) {
                Object secret = shop.secretEnv() != null
                        ? "$" + shop.secretEnv()
                        : shop.isDemo() ? null : Message.of("cli.source.keychain");
                table.add(shop.name(), shop.kind().key(), shop.catalog().name(), secret, ShopsCommand.addressOf(shop));
            }
        }
        return ExitStatus.DONE;
    }
}
