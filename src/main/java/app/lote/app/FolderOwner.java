package app.lote.app;

import app.lote.cli.Cli;
import app.lote.cli.ExitStatus;
import app.lote.cli.Invocation;
import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Terminal;
import app.lote.intake.Intake;
import app.lote.queue.Worker;
import app.lote.remote.secret.Secrets;
import app.lote.service.Arrivals;
import app.lote.service.Lote;
import app.lote.store.files.DataFolder;
import app.lote.support.Threads;
import com.google.gson.Gson;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The process that owns the data folder. It runs the commands of other processes beside its own work. */
final class FolderOwner implements AutoCloseable {
    /** For a guest's command that cannot be handed back, such as an export. */
    private static final long PATIENCE_SECONDS = 60;

    private final InstanceLock seat;
    private final Lote lote;
    private final Intake intake;
    private final CommandContext context;
    private final Map<Terminal, CompletableFuture<Void>> guests = new HashMap<>();
    private boolean leaving;

    /** With the duty {@code EVERYTHING}, whoever made this host starts the worker. */
    FolderOwner(InstanceLock seat, Lote lote, Worker.Duty duty) {
        this.seat = seat;
        this.lote = lote;
        this.intake = new Intake(lote, System.getenv());
        Runnable needWorker = duty == Worker.Duty.ASKED ? () -> lote.worker().start(duty) : () -> {};
        this.context = new CommandContext(lote, needWorker, this::serve);
    }

    static Lote loteIn(DataFolder folder) {
        return new Lote(folder, Clock.systemUTC(), System.getenv(), new Secrets(folder.root()));
    }

    CommandContext context() {
        return context;
    }

    Intake intake() {
        return intake;
    }

    /** The action is for when a window asks for the data folder. */
    void admitGuests(Runnable onYield) {
        seat.listen(link -> link.receive().ifPresent(frame -> {
            if (frame.kind() == IpcChannel.Kind.COMMAND) {
                runFor(link, new Gson().fromJson(frame.text(), Invocation.class));
            } else if (frame.kind() == IpcChannel.Kind.YIELD) {
                onYield.run();
            }
        }));
    }

    /** Guests that wait for an import get it back, interrupted, and carry on by themselves. */
    @Override
    public void close() {
        seat.stopListening();
        intake.close();
        CompletableFuture<?>[] running;
        synchronized (guests) {
            leaving = true;
            guests.keySet().forEach(guest -> guest.requestStop(Terminal.Stop.HANDOVER));
            running = guests.values().toArray(CompletableFuture[]::new);
        }
        if (running.length > 0) {
            CompletableFuture.allOf(running)
                    .completeOnTimeout(null, PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .join();
        }
        lote.close();
        seat.close();
    }

    private void serve(Arrivals arrivals) {
        intake.open(arrivals);
        lote.outbox().start();
        lote.worker().start(Worker.Duty.EVERYTHING);
    }

    private void runFor(IpcChannel link, Invocation invocation) {
        Terminal terminal =
                new Terminal(invocation, link.stream(IpcChannel.Kind.OUT), link.stream(IpcChannel.Kind.ERR));
        CompletableFuture<Void> done = new CompletableFuture<>();
        synchronized (guests) {
            if (leaving) {
                return;
            }
            guests.put(terminal, done);
        }
        try {
            // The guest sends one more thing at most: its Ctrl-C, or its death.
            Threads.start("guest-signal", () -> {
                link.receive();
                terminal.requestStop(Terminal.Stop.INTERRUPT);
            });
            Cli cli = new Cli(terminal);
            int status = cli.parse().orElseGet(() -> cli.run(context));
            if (status != ExitStatus.INTERRUPTED || terminal.stop().orElse(null) != Terminal.Stop.HANDOVER) {
                link.send(IpcChannel.Kind.EXIT, Integer.toString(status));
            }
        } finally {
            synchronized (guests) {
                guests.remove(terminal);
            }
            done.complete(null);
        }
    }
}
