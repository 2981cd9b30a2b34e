package app.lote.cli;

import app.lote.model.ImportJob;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The short commands that start work and wait for it. */
final class Starting {
    private Starting() {}

    @Command
    static final class Demo extends Action {
        @Override
        int run(Context context, Terminal terminal) {
            ImportJob job = context.lote().submissions().demo(terminal.caller(true));
            return new Follower(context, terminal, json).follow(List.of(job));
        }
    }

    @Command
    static final class Retry extends ImportAction {
        @Option(names = "--accept-changes", order = 1)
        boolean acceptChanges;

        @Override
        int run(Context context, Terminal terminal) {
            ImportJob job = context.lote().submissions().retry(id, acceptChanges, terminal.caller(true));
            return new Follower(context, terminal, json).follow(List.of(job));
        }
    }

    @Command
    static final class Apply extends ImportAction {
        @Override
        int run(Context context, Terminal terminal) {
            ImportJob job = context.lote().submissions().apply(id, terminal.caller(true));
            return new Follower(context, terminal, json).follow(List.of(job));
        }
    }

    @Command
    static final class TakeBack extends ImportAction {
        @Override
        int run(Context context, Terminal terminal) {
            ImportJob job = context.lote().imports().undo(id, terminal.caller(true));
            return new Follower(context, terminal, json).follow(List.of(job));
        }
    }
}
