package app.lote.ui.settings;

import app.lote.model.settings.Settings;
import app.lote.service.Preferences;
import app.lote.text.Message;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;

/** One panel's part of the settings: it saves only that, and says whether it did. */
final class SettingsForm {
    private final ScreenContext context;
    private final AsyncAction saving;
    private final StringProperty note = new SimpleStringProperty("");

    SettingsForm(ScreenContext context) {
        this.context = context;
        this.saving = context.errand();
    }

    /** Fills the panel now, and again when it comes into view after something else has changed its part. */
    <T> void follow(Function<Settings, T> part, Consumer<T> fill) {
        ObjectProperty<T> stored = new SimpleObjectProperty<>();
        stored.subscribe((before, now) -> fill.accept(now));
        context.whenShown(
                () -> stored.set(part.apply(context.lote().preferences().get())));
    }

    /** "Saved" holds only until one of these changes. */
    void watch(Observable... fields) {
        for (Observable field : fields) {
            field.addListener(changed -> note.set(""));
        }
    }

    <T> void save(Supplier<T> typed, BiFunction<Settings, T, Settings> change) {
        Preferences preferences = context.lote().preferences();
        submit(typed, part -> {
            preferences.save(change.apply(preferences.get(), part));
            return Message.of("ui.settings.saved");
        });
    }

    /** {@code work} returns what to tell the user. */
    <T> void submit(Supplier<T> typed, Function<T, Message> work) {
        note.set("");
        saving.submit(typed, work, said -> note.set(context.texts().get(said)));
    }

    void bind(Label noteLabel, Label errorLabel) {
        Bind.line(noteLabel, note);
        Bind.line(errorLabel, saving.error());
    }
}
