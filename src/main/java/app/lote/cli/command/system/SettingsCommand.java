package app.lote.cli.command.system;

import static java.util.Objects.requireNonNullElse;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.command.option.Choices;
import app.lote.cli.command.option.QueueOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.cli.output.TextTable;
import app.lote.model.run.Callbacks;
import app.lote.model.settings.Settings;
import app.lote.service.callback.Destinations;
import app.lote.service.desktop.Autostart;
import app.lote.service.json.PublicJson;
import app.lote.service.settings.Preferences;
import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shows the settings, after changing those that are given. Empty text turns one off. */
@Command
public final class SettingsCommand extends LoteCommand {
    @Option(names = "--language", paramLabel = "system|en|pt", order = 1)
    @Nullable
    String language;

    @Option(names = "--keep-days", paramLabel = "N", order = 2)
    @Nullable
    Integer keepDays;

    @Option(names = "--on-success", paramLabel = "DEST", order = 3)
    @Nullable
    String onSuccess;

    @Option(names = "--on-failure", paramLabel = "DEST", order = 4)
    @Nullable
    String onFailure;

    @Option(names = "--autostart", paramLabel = "on|off", order = 5)
    @Nullable
    String autostart;

    @Option(names = "--keep-running", paramLabel = "on|off", order = 6)
    @Nullable
    String keepRunning;

    @Option(names = "--notifications", paramLabel = "on|off", order = 7)
    @Nullable
    String notifications;

    @Option(names = "--restore", order = 8)
    boolean restore;

    @Option(names = "--reset", order = 9)
    boolean reset;

    private enum Switch implements Keyed {
        ON,
        OFF
    }

    @Override
    public void validate(Terminal terminal) {
        if (restore && reset) {
            throw Failure.of(Reason.INVALID, "startup.settings.restore-or-reset");
        }
        Destinations.require(changed(Settings.DEFAULT, terminal).callbacks(), null);
    }

    @Override
    public boolean needsDatabase() {
        return false;
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Preferences preferences = context.lote().preferences();
        Optional<Failure> trouble = preferences.trouble();
        if (reset || (restore && trouble.isPresent())) {
            replaceFile(preferences, terminal);
        } else if (trouble.isPresent()) {
            throw trouble.get();
        }
        Settings settings = changed(preferences.get(), terminal);
        Autostart atLogin =
                Autostart.of(context.lote().dataFolder(), terminal.invocation().environment());
        if (autostart != null) {
            atLogin.set(isOn(autostart, false));
        }
        if (!settings.equals(preferences.get())) {
            preferences.save(settings);
        }
        Map<String, @Nullable Object> shown = new LinkedHashMap<>();
        shown.put("data-dir", context.lote().dataFolder().toString());
        shown.put("language", settings.language().key());
        shown.put("keep-days", settings.keepDays());
        shown.put("on-success", shown(settings.callbacks().onSuccess()));
        shown.put("on-failure", shown(settings.callbacks().onFailure()));
        shown.put("autostart", shown(atLogin.isOn()));
        shown.put("keep-running", shown(settings.background().keepsRunning()));
        shown.put("notifications", shown(settings.background().notifies()));
        if (json) {
            terminal.print(PublicJson.of(shown));
            return ExitStatus.DONE;
        }
        try (TextTable table = TextTable.indented(terminal)) {
            shown.forEach((name, value) -> table.add(name, requireNonNullElse(value, "–")));
        }
        return ExitStatus.DONE;
    }

    private void replaceFile(Preferences preferences, Terminal terminal) {
        Settings replacement = reset
                ? Settings.DEFAULT
                : preferences.lastGood().orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "startup.settings.no-copy"));
        preferences.replaceFile(replacement).ifPresent(aside -> terminal.say("startup.settings.set-aside", aside));
    }

    private Settings changed(Settings saved, Terminal terminal) {
        // Autostart switches this on too: its user does not expect closing the window to end Lote.
        boolean keepsRunning = isOn(autostart, false) || saved.background().keepsRunning();
        return saved.with(language == null ? saved.language() : Choices.parse(Settings.Language.class, language))
                .withKeepDays(keepDays == null ? saved.keepDays() : keepDays)
                .with(new Settings.Background(
                        isOn(keepRunning, keepsRunning),
                        isOn(notifications, saved.background().notifies())))
                .with(QueueOptions.over(saved.callbacks(), onSuccess, onFailure, terminal));
    }

    private static boolean isOn(@Nullable String word, boolean otherwise) {
        return word == null ? otherwise : Choices.parse(Switch.class, word) == Switch.ON;
    }

    private static String shown(boolean on) {
        return (on ? Switch.ON : Switch.OFF).key();
    }

    private static @Nullable String shown(@Nullable String destination) {
        return destination == null ? null : Callbacks.shown(destination);
    }
}
