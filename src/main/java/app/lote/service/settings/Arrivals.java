package app.lote.service.settings;

import app.lote.model.importing.ImportOptions;
import app.lote.model.settings.Settings;
import app.lote.model.source.Pricing;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How files reach Lote with nobody at the keyboard.
 *
 * @param folder to watch, or null for none
 * @param port of the HTTP API, or null to keep it off
 * @param options for each file, asked when it arrives, so that it gets its price source as that is saved by then
 * @param complaints told when a dropped file, or the whole folder, is held up with no import to say so
 */
public record Arrivals(
        @Nullable Path folder, @Nullable Integer port, Supplier<ImportOptions> options, Consumer<Message> complaints) {

    public static Arrivals of(Settings.Automation settings, Sources sources, Consumer<Message> complaints) {
        String source = settings.source();
        return new Arrivals(
                folderOf(settings),
                settings.port(),
                () -> ImportOptions.into(settings.catalog())
                        .with(Settings.Automation.saving(settings.maxChange()))
                        .with(source == null ? Pricing.SHEET : Pricing.from(sources.get(source), false)),
                complaints);
    }

    /** Null if none is set. */
    public static @Nullable Path folderOf(Settings.Automation settings) {
        String folder = settings.folder();
        try {
            return folder == null ? null : Path.of(folder);
        } catch (InvalidPathException e) {
            throw Failure.of(Reason.INVALID, "cli.bad-path", e.getInput());
        }
    }
}
