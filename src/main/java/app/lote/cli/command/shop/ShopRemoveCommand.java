package app.lote.cli.command.shop;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.text.Message;
import java.util.Optional;
import picocli.CommandLine.Command;

@Command(name = "remove")
final class ShopRemoveCommand extends ShopCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        Optional<Message> notRevoked = context.lote().shops().remove(name);
        terminal.say("shop.remove.done", name);
        notRevoked.ifPresent(terminal::say);
        return ExitStatus.DONE;
    }
}
