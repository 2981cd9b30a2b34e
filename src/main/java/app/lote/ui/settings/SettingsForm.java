package app.lote.ui.settings;

import app.lote.model.settings.Settings;
import app.lote.service.settings.Preferences;
import app.lote.text.Message;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** One panel's part of the settings: it saves only that, and says whether what it shows is saved. */
final class SettingsForm {
    private final ScreenContext context;
    private final AsyncAction saving;
    private final StringProperty note = new SimpleStringProperty("");
    private final BooleanProperty unsaved = new SimpleBooleanProperty();
    private List<Property<?>> fields = List.of();
    private List<?> saved = List.of();
    private Runnable readStored = () -> {};

    SettingsForm(ScreenContext context) {
        this.context = context;
        this.saving = context.asyncAction();
    }

    /** Fills the panel now, and again when it comes into view after something else has changed its part. */
    <T> void follow(Function<Settings, T> part, Consumer<T> fill) {
        ObjectProperty<T> stored = new SimpleObjectProperty<>();
        stored.subscribe((before, now) -> {
            fill.accept(now);
            markSaved();
        });
        readStored = () -> stored.set(part.apply(context.lote().preferences().get()));
        context.whenShown(readStored);
    }

    /** Notices unsaved changes, and keeps them under the panel's name, since a change of language makes every screen anew. */
    void watch(String panel, Property<?>... watched) {
        fields = List.of(watched);
        markSaved();
        Map<String, List<?>> drafts = context.session().drafts();
        List<?> draft = drafts.getOrDefault(panel, saved);
        unsaved.subscribe((before, now) -> drafts.remove(panel));
        fields.forEach(field -> field.subscribe((before, now) -> {
            note.set("");
            saving.clear();
            unsaved.set(!values().equals(saved));
            if (unsaved.get()) {
                drafts.put(panel, values());
            }
        }));
        for (int i = 0; i < watched.length; i++) {
            restore(watched[i], draft.get(i));
        }
    }

    <T> void save(Supplier<T> typed, BiFunction<Settings, T, Settings> change) {
        Preferences preferences = context.lote().preferences();
        submit(typed, part -> {
            preferences.save(change.apply(preferences.get(), part));
            return Message.of("ui.settings.saved");
        });
    }

    /** {@code work} saves all of the panel, and returns what to tell the user. */
    <T> void submit(Supplier<T> typed, Function<T, Message> work) {
        note.set("");
        saving.submit(typed, work, said -> {
            readStored.run();
            markSaved();
            note.set(context.texts().get(said));
        });
    }

    /** For a long panel, whose button may be out of view: the mark stands in its heading. */
    void bind(Button save, Label noteLabel, Label errorLabel, Label unsavedMark) {
        bind(save, noteLabel, errorLabel);
        Bind.shown(unsavedMark, unsaved);
    }

    void bind(Button save, Label noteLabel, Label errorLabel) {
        Bind.line(
                noteLabel,
                unsaved.flatMap(pending -> pending
                        ? saving.error().map(error -> error.isEmpty() ? context.text("ui.settings.unsaved") : "")
                        : note));
        Bind.line(errorLabel, saving.error());
        Bind.styled(noteLabel, unsaved, "caution");
        Bind.styled(noteLabel, unsaved.map(pending -> !pending), "note");
        Bind.styled(save, unsaved, Styles.ACCENT);
    }

    private void markSaved() {
        saved = values();
        unsaved.set(false);
    }

    private List<?> values() {
        return fields.stream().map(Property::getValue).toList();
    }

    @SuppressWarnings("unchecked") // the value was read from the same field of the same panel
    private static <T> void restore(Property<T> field, Object value) {
        field.setValue((T) value);
    }
}
