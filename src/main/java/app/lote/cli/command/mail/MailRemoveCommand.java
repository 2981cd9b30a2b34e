package app.lote.cli.command.mail;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import picocli.CommandLine.Command;

@Command(name = "remove")
final class MailRemoveCommand extends MailboxCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        context.lote().origins().mailboxes().remove(address);
        terminal.say("origin.mail.removed", address);
        return ExitStatus.DONE;
    }
}
