package app.lote.ui.shell;

import app.lote.ui.background.QuitRequest;
import app.lote.ui.jobs.JobCommands;
import app.lote.ui.kit.navigation.Navigator;
import app.lote.ui.kit.navigation.Place.Screen;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.Map;
import javafx.event.EventHandler;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** The keys that work on every screen, each with Ctrl or, on a Mac, Command. */
final class Shortcuts implements EventHandler<KeyEvent> {
    private final Map<KeyCode, Runnable> effects;

    Shortcuts(ScreenContext context, Runnable focusScreen) {
        Navigator navigator = context.navigator();
        Window window = context.desktop().window();
        effects = Map.of(
                KeyCode.O, new JobCommands(context)::chooseFiles,
                KeyCode.DIGIT1, () -> navigator.go(Screen.TODAY),
                KeyCode.DIGIT2, () -> navigator.go(Screen.SUPPLIERS),
                KeyCode.DIGIT3, () -> navigator.go(Screen.PRODUCTS),
                KeyCode.DIGIT4, () -> navigator.go(Screen.HISTORY),
                KeyCode.DIGIT5, () -> navigator.go(Screen.SETTINGS),
                KeyCode.COMMA, () -> navigator.go(Screen.SETTINGS),
                KeyCode.F,
                        () -> {
                            navigator.go(Screen.PRODUCTS);
                            focusScreen.run();
                        },
                KeyCode.Q, () -> window.fireEvent(new QuitRequest()),
                KeyCode.W, () -> window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    @Override
    public void handle(KeyEvent event) {
        Runnable effect = effects.get(event.getCode());
        // Windows reports AltGr, which types "/" and "?" on a Brazilian keyboard, as Ctrl and Alt.
        if (effect != null && event.isShortcutDown() && !event.isAltDown() && !event.isShiftDown()) {
            event.consume();
            effect.run();
        }
    }
}
