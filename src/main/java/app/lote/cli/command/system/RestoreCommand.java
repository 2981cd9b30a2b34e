package app.lote.cli.command.system;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command
public final class RestoreCommand extends LoteCommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "backup-file")
    String file;

    @Override
    public boolean needsDatabase() {
        return false;
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        terminal.say("cli.restored", file, context.lote().backups().restore(terminal.path(file)));
        context.lote().backups().hostsWithoutKeys().forEach(host -> terminal.say("disk.restored-without-key", host));
        return ExitStatus.DONE;
    }
}
