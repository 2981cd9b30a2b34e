package app.lote.app;

import app.lote.cli.Cli;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Invocation;
import app.lote.cli.output.Terminal;
import app.lote.queue.Worker;
import app.lote.store.db.Database;
import app.lote.store.files.DataFolder;
import app.lote.support.Threads;
import java.io.FileDescriptor;
import java.io.OutputStream;
import java.util.OptionalInt;
import java.util.logging.Logger;

/** A terminal command: it runs here if the data folder is free, and is otherwise handed to the folder's owner. */
final class CommandProcess {
    private static final Logger LOG = Logger.getLogger(CommandProcess.class.getName());

    private final DataFolder folder;
    private final OutputStream out = WindowsConsole.streamOf(FileDescriptor.out);
    private final OutputStream err = WindowsConsole.streamOf(FileDescriptor.err);
    private final Invocation invocation;
    private final Terminal terminal;
    private final InstanceLock owner;

    CommandProcess(DataFolder folder, Invocation invocation, Shutdown shutdown) {
        this.folder = folder;
        this.invocation = invocation;
        this.terminal = new Terminal(invocation, out, err);
        this.owner = InstanceLock.owner(folder);
        shutdown.onSignal(() -> terminal.requestStop(Terminal.Stop.INTERRUPT));
    }

    int run() {
        Threads.start("preload", Database::preload);
        Cli cli = new Cli(terminal);
        OptionalInt early = cli.parse();
        if (early.isPresent()) {
            return early.getAsInt();
        }
        folder.prepare();
        return cli.isServe() ? serve() : runOrHandOver(cli);
    }

    private int runOrHandOver(Cli cli) {
        if (!owner.tryTake()) {
            OptionalInt status = handOver();
            if (status.isPresent()) {
                return status.getAsInt();
            }
        }
        if (terminal.stop().isPresent()) {
            return ExitStatus.INTERRUPTED;
        }
        return runHere(cli, Worker.Duty.ASKED, () -> {
            terminal.say("cli.window-took-over");
            terminal.requestStop(Terminal.Stop.INTERRUPT);
        });
    }

    /** Empty if the data folder has become this process's, or the user has stopped waiting. */
    private OptionalInt handOver() {
        try (Handover handover = new Handover(owner, terminal, out, err)) {
            while (terminal.stop().isEmpty() && !owner.tryTake()) {
                OptionalInt status = handover.attempt();
                if (status.isPresent()) {
                    return status;
                }
                InstanceLock.pause();
            }
            return OptionalInt.empty();
        }
    }

    private int runHere(Cli cli, Worker.Duty duty, Runnable onYield) {
        Logs.writeTo(folder.logs());
        try (FolderOwner host = new FolderOwner(owner, FolderOwner.loteIn(folder), duty)) {
            host.admitGuests(onYield);
            return cli.run(host.context());
        }
    }

    /**
     * Runs {@code serve}, which is never handed to another process. It waits for the data folder, gives it up to a
     * window, and takes it again when that closes.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // the round's own end is what is waited for
    private int serve() {
        while (awaitFolder()) {
            Terminal round = new Terminal(invocation, out, err);
            terminal.whenStopped().thenAccept(round::requestStop);
            Cli cli = new Cli(round);
            int status = cli.parse()
                    .orElseGet(() ->
                            runHere(cli, Worker.Duty.EVERYTHING, () -> round.requestStop(Terminal.Stop.HANDOVER)));
            if (round.stop().orElse(null) != Terminal.Stop.HANDOVER) {
                return status;
            }
            LOG.info("Gave the data folder to a window");
            Logs.silence();
        }
        return ExitStatus.DONE;
    }

    private boolean awaitFolder() {
        for (boolean told = false; terminal.stop().isEmpty(); told = true) {
            try (InstanceLock window = InstanceLock.window(folder)) {
                if (window.tryTake() && owner.tryTake()) {
                    return true;
                }
            }
            if (!told) {
                terminal.say("cli.serve.waiting");
            }
            InstanceLock.pause();
        }
        return false;
    }
}
