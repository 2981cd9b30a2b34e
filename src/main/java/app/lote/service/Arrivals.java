package app.lote.service;

import app.lote.model.importing.ImportOptions;
import app.lote.model.settings.Settings;
import app.lote.model.source.Pricing;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How files reach Lote with nobody at the keyboard.
 *
 * @param folder to watch, or null for none
 * @param port of the HTTP API, or null to keep it off
 * @param options for each file, asked when it arrives, so that it gets its price source as that is saved by then
 */
public record Arrivals(@Nullable Path folder, @Nullable Integer port, Supplier<ImportOptions> options) {

    public static Arrivals of(Settings.Automation settings, Sources sources) {
        String source = settings.source();
        return new Arrivals(
                settings.folder() == null ? null : Path.of(settings.folder()),
                settings.port(),
                () -> ImportOptions.into(settings.catalog())
                        .with(source == null ? Pricing.SHEET : Pricing.from(sources.get(source), false)));
    }
}
