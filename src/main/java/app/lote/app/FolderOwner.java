package app.lote.app;

import app.lote.cli.Cli;
import app.lote.cli.command.CommandContext;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Invocation;
import app.lote.cli.output.Terminal;
import app.lote.intake.Intake;
import app.lote.queue.Worker;
import app.lote.remote.secret.Secrets;
import app.lote.service.Lote;
import app.lote.service.settings.Arrivals;
import app.lote.store.files.DataFolder;
import app.lote.store.migration.Migration;
import app.lote.support.Sleeper;
import app.lote.support.Threads;
import com.google.gson.Gson;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The process that owns the data folder. Beside its own work it runs the commands of other processes, its guests. */
final class FolderOwner implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(FolderOwner.class.getName());
    private static final long HEARTBEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(400);
    /** How long closing waits for a guest's command that cannot be resumed, such as an export. */
    private static final long STOP_TIMEOUT_SECONDS = 60;

    private final InstanceLock lock;
    private final Lote lote;
    private final Intake intake;
    private final CommandContext context;
    private final Map<Terminal, CompletableFuture<Void>> guests = new HashMap<>();
    private boolean leaving;

    /** With the duty {@code EVERYTHING}, whoever made this owner starts the worker. */
    FolderOwner(InstanceLock lock, Lote lote, Worker.Duty duty) {
        this.lock = lock;
        this.lote = lote;
        this.intake = new Intake(lote, System.getenv());
        Runnable needWorker = duty == Worker.Duty.ASKED ? () -> lote.worker().start(duty) : () -> {};
        this.context = new CommandContext(lote, needWorker, this::serve);
    }

    static Lote loteIn(DataFolder folder) {
        Secrets secrets = new Secrets(folder.root(), Migration.usedSharedKeychainEntries(folder.root()));
        return Wiring.lote(folder, Clock.systemUTC(), Sleeper.REAL, System.getenv(), secrets);
    }

    CommandContext context() {
        return context;
    }

    Intake intake() {
        return intake;
    }

    /** Starts to accept other processes' commands. {@code onYield} runs when a window asks for the data folder. */
    void admitGuests(Runnable onYield) {
        lock.listen(channel -> channel.receive().ifPresent(frame -> {
            if (frame.kind() == IpcChannel.Kind.HELLO) {
                channel.send(IpcChannel.Kind.HELLO, IpcChannel.VERSION);
                channel.receive()
                        .filter(next -> next.kind() == IpcChannel.Kind.COMMAND)
                        .ifPresent(command -> runFor(channel, terminalOf(channel, command)));

            } else if (frame.kind() == IpcChannel.Kind.YIELD) {
                onYield.run();
            }
        }));
    }

    /** A guest that waits for an import finds it interrupted, takes the data folder, and resumes it. */
    @Override
    public void close() {
        lock.stopListening();
        intake.close();
        CompletableFuture<?>[] running;
        synchronized (guests) {
            leaving = true;
            guests.keySet().forEach(guest -> guest.requestStop(Terminal.Stop.HANDOVER));
            running = guests.values().toArray(CompletableFuture[]::new);
        }
        if (running.length > 0) {
            CompletableFuture.allOf(running)
                    .completeOnTimeout(null, STOP_TIMEOUT_SECONDS, TimeUnit.SECONDS)
                    .join();
        }
        lote.close();
        lock.close();
    }

    private void serve(Arrivals arrivals) {
        intake.open(arrivals);
        lote.outbox().start();
        lote.startSchedules(arrivals.options().get().callbacks());
        lote.worker().start(Worker.Duty.EVERYTHING);
    }

    private static Terminal terminalOf(IpcChannel channel, IpcChannel.Frame command) {
        Invocation invocation = new Gson().fromJson(command.text(), Invocation.class);
        return new Terminal(invocation, channel.stream(IpcChannel.Kind.OUT), channel.stream(IpcChannel.Kind.ERR));
    }

    private void runFor(IpcChannel channel, Terminal terminal) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        synchronized (guests) {
            if (leaving) {
                return;
            }
            guests.put(terminal, done);
        }
        try {
            // This returns only when the guest sends its Ctrl-C or its process ends. Both stop the command.
            Threads.start("guest-signal", () -> {
                channel.receive();
                terminal.requestStop(Terminal.Stop.INTERRUPT);
            });
            Threads.start("guest-heartbeat", () -> {
                while (!done.isDone() && channel.send(IpcChannel.Kind.HEARTBEAT, "")) {
                    LockSupport.parkNanos(HEARTBEAT_NANOS);
                }
            });
            Cli cli = new Cli(terminal);
            int status = cli.parse().orElseGet(() -> cli.run(context));
            if (status != ExitStatus.INTERRUPTED || terminal.stop().orElse(null) != Terminal.Stop.HANDOVER) {
                channel.send(IpcChannel.Kind.EXIT, Integer.toString(status));
            }
        } catch (RuntimeException | Error e) {
            // A guest that got no exit status would send the same command again, without end.
            LOG.log(Level.SEVERE, "A command met an unexpected error", e);
            terminal.say("core.unexpected", lote.logFolder());
            channel.send(IpcChannel.Kind.EXIT, Integer.toString(ExitStatus.FAILED));
        } finally {
            synchronized (guests) {
                guests.remove(terminal);
            }
            done.complete(null);
        }
    }
}
