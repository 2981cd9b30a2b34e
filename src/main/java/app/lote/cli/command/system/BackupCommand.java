package app.lote.cli.command.system;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.text.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command
public final class BackupCommand extends LoteCommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "backup-file")
    String file;

    /** With the data folder's disk full, the database cannot be opened for writing. */
    @Override
    public boolean needsDatabase() {
        return false;
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        boolean closed = context.lote().backups().backUpTo(terminal.path(file));
        terminal.say(closed ? "cli.backed-up" : "cli.backed-up-open", file, Message.of("cli.backup-holds"));
        return ExitStatus.DONE;
    }
}
