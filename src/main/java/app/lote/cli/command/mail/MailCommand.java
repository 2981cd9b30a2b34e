package app.lote.cli.command.mail;

import app.lote.cli.command.CommandGroup;
import picocli.CommandLine.Command;

@Command(subcommands = {MailAddCommand.class, MailListCommand.class, MailTestCommand.class, MailRemoveCommand.class})
public final class MailCommand extends CommandGroup {}
