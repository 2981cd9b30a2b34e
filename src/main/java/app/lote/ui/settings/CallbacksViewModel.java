package app.lote.ui.settings;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.run.Callbacks;
import app.lote.model.settings.Settings;
import app.lote.service.settings.Preferences;
import app.lote.text.Message;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Where results go unless an import says otherwise, and the secret that signs them. */
final class CallbacksViewModel {
    final StringProperty onSuccess = new SimpleStringProperty();
    final StringProperty onFailure = new SimpleStringProperty();
    final StringProperty secret = new SimpleStringProperty("");
    final SettingsForm form;

    private final ScreenContext context;
    private final BooleanProperty hasSecret = new SimpleBooleanProperty();

    CallbacksViewModel(ScreenContext context) {
        this.context = context;
        form = new SettingsForm(context);
        form.follow(Settings::callbacks, stored -> {
            onSuccess.set(requireNonNullElse(stored.onSuccess(), ""));
            onFailure.set(requireNonNullElse(stored.onFailure(), ""));
        });
        form.watch("callbacks", onSuccess, onFailure, secret);
        // Asking the keychain may prompt the user, so it is asked only if there is a webhook.
        if (typed().destinations().stream().anyMatch(Callbacks::isWebhook)) {
            context.request(context.lote().outbox()::hasSigningSecret, hasSecret::set);
        }
    }

    ObservableValue<Boolean> hasSecret() {
        return hasSecret;
    }

    void save() {
        Preferences preferences = context.lote().preferences();
        Optional<String> typedSecret = Optional.ofNullable(TypedValues.orNull(secret.get()));
        form.submit(this::typed, callbacks -> {
            preferences.save(preferences.get().with(callbacks));
            return typedSecret.map(this::keep).orElse(Message.of("ui.settings.saved"));
        });
    }

    void removeSecret() {
        context.request(() -> keep(""));
    }

    private Message keep(String text) {
        boolean lasts = context.lote().outbox().saveSigningSecret(text);
        context.session().background().reply(() -> {
            secret.set("");
            hasSecret.set(!text.isEmpty());
        });
        return Message.of(lasts ? "ui.settings.saved" : "ui.no-keychain");
    }

    private Callbacks typed() {
        return new Callbacks(TypedValues.orNull(onSuccess.get()), TypedValues.orNull(onFailure.get()));
    }
}
