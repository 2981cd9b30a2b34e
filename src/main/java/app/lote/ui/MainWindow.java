package app.lote.ui;

import app.lote.model.settings.Settings;
import app.lote.model.settings.WindowState;
import app.lote.service.sample.ShopSample;
import app.lote.support.Failure;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.async.QueueMonitor;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.navigation.Desktop;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.SettingsPanel;
import app.lote.ui.kit.navigation.WindowSession;
import app.lote.ui.shell.ShellController;
import app.lote.ui.startup.StartupController;
import app.lote.ui.startup.StartupViewModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The stage and its life: first the start-up screen, then the shell, made anew when the language changes. */
public final class MainWindow {
    private final Stage stage;
    private final WindowHost host;
    private final WindowSession session;
    private final WindowFrame frame;
    private final WindowCloser closer;
    private final BooleanProperty preloading = new SimpleBooleanProperty();
    private Runnable whenOpened = () -> {};
    private BooleanProperty showing = new SimpleBooleanProperty();
    private @Nullable ShellController shell;
    private Settings settings;
    private boolean opened;
    private boolean reporting;

    public MainWindow(Stage stage, WindowHost host, WindowState last, Desktop desktop) {
        this.stage = stage;
        this.host = host;
        this.session = WindowSession.of(host.lote(), last.catalog(), desktop);
        this.frame = new WindowFrame(stage, session.layers().root(), last);
        this.settings = host.lote().preferences().get();
        this.closer = new WindowCloser(stage, frame, this::context, () -> opened);
        closer.whenQuit(session.background()::close);
        frame.applyTheme(settings.theme());
    }

    public void show() {
        frame.raise();
        context().openFiles(host.files());
        StartupViewModel startup = new StartupViewModel(context(), host.acquire(), host.takeOver(), this::begin);
        startup.start();
        // Loading FXML takes a moment, which the user had better spend looking at a window.
        session.background().reply(() -> {
            if (!opened) {
                session.layers().show(context().load(new StartupController(startup, stage::close)));
            }
        });
    }

    /** Opens the data with the window closed. If anything stands in the way, the usual start shows what it is. */
    public void startClosed() {
        frame.putAway();
        session.background()
                .ask(
                        () -> host.acquire().getAsBoolean()
                                        && host.lote().preferences().trouble().isEmpty()
                                ? Optional.of(session.queue().open(percent -> {}))
                                : Optional.<QueueMonitor.Opened>empty(),
                        data -> data.ifPresentOrElse(this::begin, this::show),
                        failure -> show());
    }

    /** From now on, the main screens are built in idle moments, and not only when they are first opened. */
    public void preloadScreens() {
        preloading.bind(stage.showingProperty());
    }

    public boolean hasPreloaded() {
        return shell != null && shell.hasPreloaded();
    }

    public void raise(List<Path> files) {
        frame.raise();
        context().openFiles(files);
    }

    /** Tells the user of an error that nothing caught, on whichever thread. */
    public void report(Throwable error) {
        Failure failure = session.background().unexpected(error);
        session.background().reply(() -> {
            // An error in a layout comes back with every frame.
            if (!reporting) {
                reporting = true;
                context()
                        .complaint(failure)
                        .orElse(context().text("ui.close"))
                        .afterwards(() -> reporting = false)
                        .show();
            }
        });
    }

    public WindowState lastState() {
        return frame.state(session.navigator().catalog().get());
    }

    WindowCloser closer() {
        return closer;
    }

    /** The action runs once the data is open. */
    void whenOpened(Runnable action) {
        whenOpened = action;
    }

    private void begin(QueueMonitor.Opened data) {
        opened = true;
        session.queue().start(data.first());
        if (!data.first().hasOwnFile()
                && data.first().realShops().isEmpty()
                && data.first().scope(ShopSample.CATALOG).inDemo()) {
            session.navigator().catalog().set(ShopSample.CATALOG); // there is nothing else to look at
        }
        whenOpened.run();
        startOver();
        session.restores().subscribe((before, now) -> startOver());
        data.news()
                .ifPresent(news -> context()
                        .tell(new Notice(
                                Tone.GOOD,
                                context().text("startup.migrated"),
                                context().texts().get(news),
                                List.of(),
                                true)));
        host.lote()
                .preferences()
                .follow(next -> session.background()
                        .run(
                                this::awaitSaving,
                                this::follow,
                                failure -> context().explain(failure)));
        session.background().run(() -> host.startAutomation().accept(this::warnOfFolder), () -> {}, failure -> {
            ScreenContext context = context();
            LabelledAction mend = new LabelledAction(
                    context.text("ui.tab.settings"), () -> context.navigator().showSettings(SettingsPanel.AUTOMATION));
            context.tell(Notice.warning(
                    context.text("automation.failed"), context.texts().get(failure.message()), mend));
            if (frame.isAway()) { // the user counts on work that is not being done
                frame.raise();
            }
        });
    }

    /** May be called from any thread. */
    private void warnOfFolder(Message complaint) {
        session.background().reply(() -> {
            Notice notice = Notice.warning(
                    context().text("automation.folder"), context().texts().get(complaint), null);
            if (!session.notices().contains(notice)) {
                context().tell(notice);
            }
        });
    }

    /** Makes every screen anew, for data that has just been opened or restored. */
    private void startOver() {
        session.notices().clear();
        session.drafts().clear();
        settings = host.lote().preferences().get();
        frame.applyTheme(settings.theme());
        showShell();
    }

    /**
     * Followers are told before a change is stored, so a screen made at once would show the old settings. This call waits
     * for the lock that the saving thread holds.
     */
    private void awaitSaving() {
        host.lote().preferences().trouble();
    }

    private void follow() {
        Settings next = host.lote().preferences().get();
        Settings before = settings;
        settings = next;
        if (next.theme() != before.theme()) {
            frame.applyTheme(next.theme());
        }
        if (next.language() != before.language()) {
            showShell();
        }
    }

    private void showShell() {
        session.notices().removeIf(notice -> !notice.stays());
        showing.set(false);
        showing = new SimpleBooleanProperty(true);
        shell = new ShellController(context(), preloading);
        session.layers().show(context().load(shell));
    }

    private ScreenContext context() {
        return new ScreenContext(session, Texts.forWindow(settings.language().locale(Locale.getDefault())), showing);
    }
}
