package app.lote.cli.command.mail;

import app.lote.cli.command.LoteCommand;
import picocli.CommandLine.Parameters;

/** A command about one mailbox. */
abstract class MailboxCommand extends LoteCommand {
    @Parameters(index = "0", paramLabel = "ADDRESS", descriptionKey = "mail-address")
    String address;
}
