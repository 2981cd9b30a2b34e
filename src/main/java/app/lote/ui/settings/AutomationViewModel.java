package app.lote.ui.settings;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.settings.Settings;
import app.lote.model.source.PriceSource;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.async.QueueSnapshot;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.navigation.ScreenContext;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The watched folder, the HTTP API, and whether interrupted imports continue unasked. */
final class AutomationViewModel {
    private static final int SUGGESTED_PORT = 8765;

    final StringProperty folder = new SimpleStringProperty();
    final StringProperty catalog = new SimpleStringProperty();
    /** Empty stands for the sheet's own prices, here and in {@link #sources}. */
    final StringProperty source = new SimpleStringProperty();

    final StringProperty maxChange = new SimpleStringProperty("");
    final BooleanProperty api = new SimpleBooleanProperty();
    final StringProperty port = new SimpleStringProperty();
    final BooleanProperty resumes = new SimpleBooleanProperty();
    final SettingsForm form;

    private final ScreenContext context;
    private final ObjectProperty<List<String>> sources = new SimpleObjectProperty<>(List.of(""));

    AutomationViewModel(ScreenContext context) {
        this.context = context;
        form = new SettingsForm(context);
        form.follow(Settings::automation, this::fill);
        form.watch("automation", folder, catalog, source, maxChange, api, port, resumes);
        context.whenShown(() -> context.request(
                context.lote().sources()::usable,
                all -> sources.set(Stream.concat(Stream.of(""), all.stream().map(PriceSource::name))
                        .toList())));
    }

    ObservableValue<List<String>> catalogs() {
        return context.watch(context.queue().snapshot()).map(QueueSnapshot::catalogs);
    }

    ObservableValue<List<String>> sources() {
        return sources;
    }

    void chooseFolder() {
        context.desktop()
                .chooseFolder(context.text("automation.folder"))
                .map(Path::toString)
                .ifPresent(folder::set);
    }

    void copyToken() {
        context.request(context.lote().apiToken()::get, token -> {
            context.desktop().copy(token);
            context.tell(Notice.success(
                    context.text("automation.token-copied"), context.text("automation.token-copied.text"), null));
        });
    }

    void save() {
        form.save(this::read, Settings::with);
    }

    private void fill(Settings.Automation stored) {
        folder.set(requireNonNullElse(stored.folder(), ""));
        catalog.set(stored.catalog());
        source.set(requireNonNullElse(stored.source(), ""));
        BigDecimal limit = stored.maxChange();
        maxChange.set(limit == null ? "" : TypedValues.spell(limit, context.texts()));
        api.set(stored.port() != null);
        port.set(requireNonNullElse(stored.port(), SUGGESTED_PORT).toString());
        resumes.set(stored.resumes());
    }

    private Settings.Automation read() {
        String watched = TypedValues.orNull(folder.get());
        if (watched != null && !new File(watched).isAbsolute()) {
            throw Failure.of(Reason.INVALID, "automation.relative-folder");
        }
        return new Settings.Automation(
                watched,
                catalog.get(),
                source.get().isEmpty() ? null : source.get(),
                api.get() ? new TypedValues(port.get(), "automation.port").whole() : null,
                resumes.get(),
                new TypedValues(maxChange.get(), "ui.options.max-change")
                        .percentIfAny()
                        .orElse(null));
    }
}
