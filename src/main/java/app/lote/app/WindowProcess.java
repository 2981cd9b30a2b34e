package app.lote.app;

import app.lote.cli.output.ExitStatus;
import app.lote.model.run.Callbacks;
import app.lote.model.settings.Settings;
import app.lote.queue.Worker;
import app.lote.service.Lote;
import app.lote.service.settings.Arrivals;
import app.lote.support.Failure;
import app.lote.support.OperatingSystem;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.ui.LoteWindow;
import app.lote.ui.WindowHost;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The window's process. It must own the data folder, so it asks the user whether to take it from another process. */
final class WindowProcess {
    /** About a second, in which a short command ends without the user being asked. */
    private static final int TRIES_BEFORE_ASKING = 30;

    private static final String FILE_SEPARATOR = "\0";

    private final Startup startup;
    private final InstanceLock owner;
    private final Lote lote;
    private final FolderOwner host;
    private boolean acquired;

    WindowProcess(Startup startup) {
        this.startup = startup;
        this.owner = InstanceLock.owner(startup.folder());
        this.lote = FolderOwner.loteIn(startup.folder());
        this.host = new FolderOwner(owner, lote, Worker.Duty.EVERYTHING);
    }

    int run() {
        if (!hasDisplay()) {
            throw Failure.of(Reason.INVALID, "cli.no-display");
        }
        startup.folder().prepare();
        try (InstanceLock window = InstanceLock.window(startup.folder())) {
            for (int tries = 0; !window.tryTake(); tries++) {
                if (window.call().filter(this::raise).isPresent()) {
                    return ExitStatus.DONE;
                }
                if (window.lacksSockets() && tries > TRIES_BEFORE_ASKING) {
                    throw Failure.of(Reason.CONFLICT, "startup.window.open");
                }
                InstanceLock.pause();
            }
            window.listen(channel -> channel.receive().ifPresent(frame -> LoteWindow.raise(files(frame.text()))));
            return show();
        }
    }

    private int show() {
        Runtime.getRuntime().addShutdownHook(new Thread(host::close));
        try {
            LoteWindow.show(
                    new WindowHost(lote, startup.files(), this::acquire, this::takeOver, this::startAutomation),
                    startup.inBackground());
            return ExitStatus.DONE;
        } catch (UnsupportedOperationException e) { // what JavaFX says when the display or GTK is not there
            throw new Failure(Reason.INVALID, Message.of("cli.no-display"), e);
        } finally {
            host.close();
        }
    }

    /** Each "Try again" asks anew, and must not open a second log or socket. */
    private synchronized boolean acquire() {
        for (int tries = 0; tries < TRIES_BEFORE_ASKING && !acquired; tries++) {
            acquired = owner.tryTake();
            if (acquired) {
                Logs.writeTo(startup.folder().logs());
                host.admitGuests(() -> {});
            } else {
                InstanceLock.pause();
            }
        }
        return acquired;
    }

    private void takeOver() {
        do {
            owner.call().ifPresent(channel -> {
                try (channel) {
                    channel.send(IpcChannel.Kind.YIELD, "");
                }
            });
        } while (!acquire());
    }

    private void startAutomation(Consumer<Message> complaints) {
        lote.outbox().start();
        lote.startSchedules(Callbacks.NONE);
        AtomicReference<Settings.Automation> applied = new AtomicReference<>(Settings.Automation.OFF);
        Consumer<Settings> apply = settings -> {
            if (!applied.getAndSet(settings.automation()).equals(settings.automation())) {
                host.intake().open(Arrivals.of(settings.automation(), lote.sources(), complaints));
            }
        };
        lote.preferences().follow(apply);
        apply.accept(lote.preferences().get());
    }

    private boolean raise(IpcChannel channel) {
        try (channel) {
            // A start in the background has nothing to raise: it only makes sure that Lote runs.
            return startup.inBackground()
                    || channel.send(
                            IpcChannel.Kind.RAISE,
                            startup.files().stream().map(Path::toString).collect(Collectors.joining(FILE_SEPARATOR)));
        }
    }

    private static List<Path> files(String joined) {
        return Stream.of(joined.split(FILE_SEPARATOR, -1))
                .filter(name -> !name.isEmpty())
                .map(Path::of)
                .toList();
    }

    private static boolean hasDisplay() {
        return OperatingSystem.current() != OperatingSystem.LINUX
                || !System.getenv().getOrDefault("DISPLAY", "").isEmpty();
    }
}
