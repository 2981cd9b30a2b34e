package app.lote.cli.command.mail;

import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TestPrinter;
import app.lote.model.origin.MailAccount;
import app.lote.service.origin.MailAccounts;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(name = "test")
final class MailTestCommand extends MailboxCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        MailAccounts mailboxes = context.lote().origins().mailboxes();
        MailAccount saved = mailboxes.get(address);
        return TestPrinter.print(
                mailboxes.test(saved, terminal.caller(false).environment()),
                Map.of("address", saved.address()),
                terminal,
                json);
    }
}
