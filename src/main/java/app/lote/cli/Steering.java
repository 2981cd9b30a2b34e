package app.lote.cli;

import app.lote.model.ImportJob;
import app.lote.service.Imports;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The short commands that stop an import. */
final class Steering {
    private Steering() {}

    @Command
    static final class Pause extends ImportAction {
        @Override
        int run(Context context, Terminal terminal) {
            new Summary(context.lote(), terminal, json)
                    .line(context.lote().imports().pause(id));
            return Exit.DONE;
        }
    }

    @Command
    static final class Cancel extends ImportAction {
        @Option(names = "--undo", order = 1)
        boolean undo;

        @Override
        int run(Context context, Terminal terminal) {
            Imports imports = context.lote().imports();
            ImportJob job = undo && imports.status(id).isUndoing() ? imports.status(id) : imports.cancel(id);
            if (undo) {
                return new Follower(context, terminal, json).follow(List.of(imports.undo(id, terminal.caller(true))));
            }
            new Summary(context.lote(), terminal, json).line(job);
            if (job.savedRows() > 0 && job.whyNoUndo().isEmpty()) {
                terminal.say("cli.next.undo", Long.toString(id));
            }
            return Exit.DONE;
        }
    }

    @Command
    static final class Dismiss extends ImportAction {
        @Override
        int run(Context context, Terminal terminal) {
            new Summary(context.lote(), terminal, json)
                    .line(context.lote().imports().dismiss(id));
            return Exit.DONE;
        }
    }
}
