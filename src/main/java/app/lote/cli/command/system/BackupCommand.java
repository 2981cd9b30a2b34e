package app.lote.cli.command.system;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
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
        context.lote().backups().backUpTo(terminal.path(file));
        terminal.say("cli.backed-up", file);
        return ExitStatus.DONE;
    }
}
