package app.lote.cli.command.mail;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.origin.MailAccount;
import app.lote.service.json.PublicJson;
import app.lote.service.origin.MailAccounts;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(name = "list")
final class MailListCommand extends LoteCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        MailAccounts mailboxes = context.lote().origins().mailboxes();
        List<MailAccount> all = mailboxes.all();
        if (json) {
            all.forEach(
                    account -> terminal.print(PublicJson.of(account, Map.of("suppliers", mailboxes.usersOf(account)))));
            return ExitStatus.DONE;
        }
        if (all.isEmpty()) {
            terminal.say("origin.mail.none");
        }
        try (TextTable table = TextTable.headed(terminal, "origin.mail.table")) {
            for (MailAccount account : all) {
                Object secret =
                        account.secretEnv() != null ? "$" + account.secretEnv() : Message.of("cli.source.keychain");
                table.add(
                        account.address(),
                        account.server(),
                        account.vouchedBy(),
                        secret,
                        String.join(", ", mailboxes.usersOf(account)));
            }
        }
        return ExitStatus.DONE;
    }
}
