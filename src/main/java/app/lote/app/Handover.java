package app.lote.app;

import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Threads;
import com.google.gson.Gson;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Runs this process's command in the process that owns the data folder. The command is sent only after the owner has
 * answered with the same version. So no other version runs it, and neither does a suspended owner after the user has
 * given up.
 */
final class Handover implements AutoCloseable {
    /**
     * The owner's silence is counted in ticks, since a clock would also count time while this process was suspended.
     */
    private static final long TICK_MILLIS = 250;

    private static final int TICKS_BEFORE_TELLING = 12;
    private static final int TICKS_BEFORE_LEAVING = 6;
    /** About two seconds. A new owner writes its process id just after it has taken the lock. */
    private static final int TRIES_WITH_UNKNOWN_HOLDER = 50;

    private final InstanceLock owner;
    private final Terminal terminal;
    private final OutputStream out;
    private final OutputStream err;
    private final ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor(Threads.named("wait"));
    private final AtomicInteger silentTicks = new AtomicInteger();
    private volatile boolean printing;
    private volatile @Nullable IpcChannel current;
    private int triesWithUnknownHolder;

    @SuppressWarnings("FutureReturnValueIgnored") // it runs until closed
    Handover(InstanceLock owner, Terminal terminal, OutputStream out, OutputStream err) {
        this.owner = owner;
        this.terminal = terminal;
        this.out = out;
        this.err = err;
        ticker.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Empty if no owner answered, or it left before the command had a result, which makes it safe to run again. */
    OptionalInt attempt() {
        refuseUnknownHolder();
        Optional<IpcChannel> call = owner.call();
        if (call.isEmpty()) {
            return OptionalInt.empty();
        }
        try (IpcChannel channel = call.get()) {
            current = channel;
            return greet(channel) && terminal.stop().isEmpty() ? run(channel) : OptionalInt.empty();
        } catch (IOException e) {
            terminal.outputFailed(e);
            return OptionalInt.of(ExitStatus.FAILED);
        }
    }

    @Override
    public void close() {
        ticker.shutdown();
    }

    private boolean greet(IpcChannel channel) {
        channel.send(IpcChannel.Kind.HELLO, IpcChannel.VERSION);
        Optional<String> version = channel.receive().map(IpcChannel.Frame::text);
        if (version.isEmpty()) {
            return false;
        }
        triesWithUnknownHolder = 0;
        silentTicks.set(0);
        if (!version.get().equals(IpcChannel.VERSION)) {
            throw Failure.of(Reason.CONFLICT, "startup.owner.other-version", version.get(), IpcChannel.VERSION);
        }
        return true;
    }

    /** A program that neither names itself in the lock nor answers will never run the command, so waiting is useless. */
    private void refuseUnknownHolder() {
        triesWithUnknownHolder = owner.holder().isPresent() ? 0 : triesWithUnknownHolder + 1;
        if (triesWithUnknownHolder > TRIES_WITH_UNKNOWN_HOLDER) {
            throw Failure.of(Reason.CONFLICT, "startup.owner.unknown");
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the owner's reply is the answer to the interrupt
    private OptionalInt run(IpcChannel channel) throws IOException {
        channel.send(IpcChannel.Kind.COMMAND, new Gson().toJson(terminal.invocation()));
        terminal.whenStopped().thenRun(() -> channel.send(IpcChannel.Kind.INTERRUPT, ""));
        boolean printed = false;
        for (Optional<IpcChannel.Frame> next = channel.receive(); next.isPresent(); next = channel.receive()) {
            IpcChannel.Frame frame = next.get();
            silentTicks.set(0);
            if (frame.kind() == IpcChannel.Kind.EXIT) {
                return OptionalInt.of(Integer.parseInt(frame.text()));
            }
            if (frame.kind() != IpcChannel.Kind.HEARTBEAT) {
                printing = true; // a pager may hold this up for long, which is not the owner's silence
                frame.writeTo(frame.kind() == IpcChannel.Kind.OUT ? out : err);
                printing = false;
                printed |= frame.kind() == IpcChannel.Kind.OUT;
            }
        }
        if (printed && terminal.stop().isEmpty()) {
            throw Failure.of(Reason.INTERNAL, "cli.owner-left");
        }
        return OptionalInt.empty();
    }

    private void tick() {
        int ticks = printing ? 0 : silentTicks.incrementAndGet();
        IpcChannel channel = current;
        if (terminal.stop().isPresent()) {
            if (ticks >= TICKS_BEFORE_LEAVING && channel != null) {
                channel.close();
            }
        } else if (ticks == TICKS_BEFORE_TELLING && owner.lacksSockets()) {
            terminal.say("startup.owner.no-handover");
        } else if (ticks == TICKS_BEFORE_TELLING) {
            owner.holder()
                    .ifPresentOrElse(
                            pid -> terminal.say("startup.owner.silent-process", Long.toString(pid)),
                            () -> terminal.say("startup.owner.silent"));
        }
    }
}
