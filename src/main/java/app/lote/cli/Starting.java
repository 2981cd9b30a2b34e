package app.lote.cli;

import app.lote.model.ImportJob;
import app.lote.service.Caller;
import app.lote.service.Lote;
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

    /** Starts something from an earlier import. */
    abstract static class FromImport extends ImportAction {
        abstract ImportJob start(Lote lote, Caller caller);

        @Override
        int run(Context context, Terminal terminal) {
            return new Follower(context, terminal, json).follow(List.of(start(context.lote(), terminal.caller(true))));
        }
    }

    @Command
    static final class Start extends FromImport {
        @Override
        ImportJob start(Lote lote, Caller caller) {
            return lote.imports().startNow(id, caller);
        }
    }

    @Command
    static final class Retry extends FromImport {
        @Option(names = "--accept-changes", order = 1)
        boolean acceptChanges;

        @Override
        ImportJob start(Lote lote, Caller caller) {
            return lote.submissions().retry(id, acceptChanges, caller);
        }
    }

    @Command
    static final class Apply extends FromImport {
        @Override
        ImportJob start(Lote lote, Caller caller) {
            return lote.submissions().apply(id, caller);
        }
    }

    @Command
    static final class TakeBack extends FromImport {
        @Override
        ImportJob start(Lote lote, Caller caller) {
            return lote.imports().undo(id, caller);
        }
    }
}
