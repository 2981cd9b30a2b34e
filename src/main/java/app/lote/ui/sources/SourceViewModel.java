package app.lote.ui.sources;

import app.lote.model.source.Preset;
import app.lote.model.source.PriceSource;
import app.lote.service.settings.Sources;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** One price source as it is being edited: from a preset, which needs only an address and a key, or field by field. */
final class SourceViewModel {
    final StringProperty name = new SimpleStringProperty("");
    final ObjectProperty<Optional<Preset>> preset = new SimpleObjectProperty<>(Optional.empty());
    final StringProperty shop = new SimpleStringProperty("");
    final StringProperty key = new SimpleStringProperty("");
    final RequestForm request = new RequestForm();

    private final ScreenContext context;
    private final Sources sources;
    private final Optional<PriceSource> saved;
    private final Consumer<PriceSource> whenSaved;
    private final AsyncAction saving;
    private final BooleanProperty hasKey = new SimpleBooleanProperty();
    private final ObjectProperty<List<Optional<Preset>>> presets =
            new SimpleObjectProperty<>(List.of(Optional.empty()));

    private boolean edited;

    /** What the form holds at one moment. The key stays out of {@code toString}, and so out of any log. */
    record Draft(PriceSource source, @Nullable String key) {
        @Override
        public String toString() {
            return source.label();
        }
    }

    private record Stored(PriceSource source, boolean keyLasts) {}

    SourceViewModel(ScreenContext context, Optional<PriceSource> saved, Consumer<PriceSource> whenSaved) {
        this.context = context;
        this.sources = context.lote().sources();
        this.saved = saved;
        this.whenSaved = whenSaved;
        this.saving = context.asyncAction();
        name.set(saved.map(PriceSource::name).orElse(""));
        request.fill(saved.orElse(PriceSource.ofUrl("")), context.texts());
        preset.subscribe((before, now) -> saving.clear());
        Stream.concat(Stream.of(name, shop, key), request.fields())
                .forEach(field -> field.subscribe((before, now) -> {
                    edited = true;
                    saving.clear();
                }));
        saved.ifPresentOrElse(
                source -> context.request(() -> source.needsSecret() && sources.hasSecret(source.name()), hasKey::set),
                () -> context.request(sources::presets, this::offer));
    }

    boolean isNew() {
        return saved.isEmpty();
    }

    boolean isEdited() {
        return edited;
    }

    /** The empty one stands for any other service. */
    ObservableValue<List<Optional<Preset>>> presets() {
        return presets;
    }

    ObservableValue<Boolean> hasKey() {
        return hasKey;
    }

    /** Whether there is any use in allowing plain HTTP. A preset never does. */
    ObservableValue<Boolean> mayAllowHttp() {
        return preset.flatMap(known -> request.url.map(url -> known.isEmpty() && url.matches("(?i)\\s*http:.*")));
    }

    AsyncAction saving() {
        return saving;
    }

    Draft draft() {
        String typedName = name.get().strip();
        PriceSource source = preset.get()
                .map(known ->
                        sources.fromPreset(known.key(), typedName.isEmpty() ? known.title() : typedName, shop.get()))
                .orElseGet(() -> request.read(typedName));
        boolean takesKey = preset.get().map(Preset::needsSecret).orElse(true);
        String typedKey = takesKey ? TypedValues.orNull(key.get()) : null;
        if (typedKey != null && !source.needsSecret()) {
            throw Failure.of(Reason.INVALID, "price.invalid.secret-unused");
        }
        return new Draft(source, typedKey);
    }

    void save() {
        saving.submit(this::draft, this::store, stored -> {
            String heading =
                    context.text("sources.source.saved", stored.source().name());
            context.tell(
                    stored.keyLasts()
                            ? Notice.success(heading, "", null)
                            : Notice.warning(heading, context.text("ui.no-keychain"), null));
            whenSaved.accept(stored.source());
        });
    }

    private Stored store(Draft draft) {
        PriceSource source = draft.source();
        if (isNew() && sources.find(source.name()).isPresent()) {
            throw Failure.of(Reason.INVALID, "sources.source.name-taken", source.name());
        }
        if (isNew() && source.needsSecret() && source.auth().secretEnv() == null && draft.key() == null) {
            throw Failure.of(Reason.INVALID, "sources.source.key-missing");
        }
        sources.save(source);
        return new Stored(source, draft.key() == null || sources.saveSecret(source.name(), draft.key()));
    }

    private void offer(List<Preset> known) {
        presets.set(Stream.concat(known.stream().map(Optional::of), Stream.of(Optional.<Preset>empty()))
                .toList());
        preset.set(presets.get().get(0));
    }
}
