package app.lote.ui.kit.async;

import app.lote.support.Failure;
import app.lote.text.Texts;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.binding.StringExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** One piece of background work at a time, with what a screen shows of it: whether it is busy, and what went wrong. */
public final class AsyncAction {
    private final BackgroundWork background;
    private final Texts texts;
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final StringProperty error = new SimpleStringProperty("");
    private @Nullable Runnable next;

    public AsyncAction(BackgroundWork background, Texts texts) {
        this.background = background;
        this.texts = texts;
    }

    /** For reading. Of the requests made meanwhile only the last is carried out, and a stale reply is dropped. */
    public <T> void latest(Supplier<T> work, Consumer<T> then) {
        Runnable request = () -> background.ask(
                work, value -> settle("", () -> then.accept(value)), why -> settle(texts.get(why.message()), () -> {}));
        if (busy.get()) {
            next = request;
        } else {
            busy.set(true);
            request.run();
        }
    }

    /**
     * For writing: a second click does nothing.
     *
     * @param form reads what the user typed, on the FX thread, and may refuse it
     */
    public <I, T> void submit(Supplier<I> form, Function<I, T> work, Consumer<T> then) {
        if (busy.get()) {
            return;
        }
        try {
            I input = form.get();
            clear();
            latest(() -> work.apply(input), then);
        } catch (Failure e) {
            error.set(texts.get(e.message()));
        }
    }

    public void clear() {
        error.set("");
    }

    public BooleanExpression busy() {
        return busy;
    }

    /** Empty if nothing went wrong. */
    public StringExpression error() {
        return error;
    }

    private void settle(String why, Runnable outcome) {
        Runnable newer = next;
        next = null;
        if (newer != null) {
            newer.run();
        } else {
            error.set(why);
            busy.set(false);
            outcome.run();
        }
    }
}
