package app.lote.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Backup and restore. */
final class Archiving {
    private Archiving() {}

    @Command
    static final class Backup extends Action {
        @Parameters(paramLabel = "FILE", descriptionKey = "backup-file")
        String file;

        @Override
        int run(Context context, Terminal terminal) {
            context.lote().backups().backUpTo(terminal.path(file));
            terminal.say("cli.backed-up", file);
            return Exit.DONE;
        }
    }

    @Command
    static final class Restore extends Action {
        @Parameters(paramLabel = "FILE", descriptionKey = "backup-file")
        String file;

        @Override
        boolean needsDatabase() {
            return false;
        }

        @Override
        int run(Context context, Terminal terminal) {
            terminal.say("cli.restored", file, context.lote().backups().restore(terminal.path(file)));
            return Exit.DONE;
        }
    }
}
