package app.lote.cli.command.mail;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.option.SecretOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TestPrinter;
import app.lote.model.origin.LoginChoices;
import app.lote.model.origin.MailAccount;
import app.lote.model.origin.MailForm;
import app.lote.service.origin.MailAccounts;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "add")
final class MailAddCommand extends MailboxCommand {
    @Option(names = "--server", paramLabel = "HOST[:PORT]", descriptionKey = "mail-server", order = 1)
    @Nullable
    String server;

    @Option(names = "--user", paramLabel = "NAME", descriptionKey = "mail-user", order = 2)
    @Nullable
    String user;

    @Option(names = "--folder", paramLabel = "NAME", descriptionKey = "mail-folder", order = 3)
    @Nullable
    String folder;

    @Option(names = "--vouched-by", paramLabel = "HOST", order = 4)
    @Nullable
    String vouchedBy;

    @Mixin
    SecretOptions secret;

    @Option(names = "--trust", paramLabel = "FINGERPRINT", order = 42)
    @Nullable
    String trust;

    @Override
    public void validate(Terminal terminal) {
        secret.validate();
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        LoginChoices login = new LoginChoices(secret.typed(terminal), secret.variable(), null, trust);
        MailAccounts.Tested added = context.lote()
                .origins()
                .mailboxes()
                .add(
                        new MailForm(address, server, user, folder, vouchedBy, login),
                        terminal.caller(false).environment());
        int status = TestPrinter.print(added.result(), Map.of("address", address), terminal, json);
        MailAccount saved = added.account();
        if (saved == null) {
            return status;
        }
        terminal.say(added.passwordLasts() ? "origin.mail.saved" : "origin.mail.no-keychain", saved.address());
        return added.passwordLasts() ? status : ExitStatus.FAILED;
    }
}
