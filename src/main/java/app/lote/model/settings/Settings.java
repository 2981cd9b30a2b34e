package app.lote.model.settings;

import app.lote.model.catalog.CatalogName;
import app.lote.model.importing.SaveOptions;
import app.lote.model.run.Callbacks;
import app.lote.support.Keyed;
import app.lote.support.Limits;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the user has set. Secrets are kept elsewhere.
 *
 * @param keepDays how long a job that is over keeps its file and rows, and so can be undone
 * @param callbacks for jobs that name none of their own
 */
public record Settings(
        Language language,
        Theme theme,
        int keepDays,
        Callbacks callbacks,
        Automation automation,
        Background background) {
    public static final Settings DEFAULT =
            new Settings(Language.SYSTEM, Theme.LIGHT, 90, Callbacks.NONE, Automation.OFF, Background.DEFAULT);

    public enum Language implements Keyed {
        SYSTEM,
        EN,
        PT;

        public Locale locale(Locale system) {
            return switch (this) {
                case SYSTEM -> system;
                case EN -> system.getLanguage().equals("en") ? system : Locale.US;
                case PT -> Texts.PORTUGUESE;
            };
        }
    }

    public enum Theme implements Keyed {
        LIGHT,
        DARK
    }

    /**
     * What runs with nobody watching.
     *
     * @param folder the watched folder's absolute path, or null for none
     * @param catalog for files that arrive by the folder or the API, as is {@code source}
     * @param source a saved price source's name, or null for the sheet's prices
     * @param port of the HTTP API, or null to keep it off
     * @param resumes whether the window continues interrupted jobs without asking
     * @param maxChange in percent, for files that arrive; null for the limit that is remembered with their columns
     */
    public record Automation(
            @Nullable String folder,
            String catalog,
            @Nullable String source,
            @Nullable Integer port,
            boolean resumes,
            @Nullable BigDecimal maxChange) {
        public static final Automation OFF = new Automation(null, CatalogName.MAIN, null, null, false, null);

        public Automation {
            catalog = CatalogName.of(catalog);
            if (port != null) {
                Limits.require("port", port, 1, 65_535);
            }
            saving(maxChange); // refuses a limit that no import could take
        }

        /** How the rows of a file that arrives are saved, under this limit. */
        public static SaveOptions saving(@Nullable BigDecimal maxChange) {
            return new SaveOptions(SaveOptions.DEFAULT.batchSize(), false, maxChange);
        }
    }

    /**
     * What Lote does outside its window.
     *
     * @param keepsRunning whether Lote goes on when its window is closed
     * @param notifies whether the system's notifications tell of what needs a look
     */
    public record Background(boolean keepsRunning, boolean notifies) {
        public static final Background DEFAULT = new Background(false, true);
    }

    public Settings {
        Limits.require("keep-days", keepDays, 1, 36_500);
    }

    public Settings with(Language other) {
        return new Settings(other, theme, keepDays, callbacks, automation, background);
    }

    public Settings with(Theme other) {
        return new Settings(language, other, keepDays, callbacks, automation, background);
    }

    public Settings withKeepDays(int other) {
        return new Settings(language, theme, other, callbacks, automation, background);
    }

    public Settings with(Callbacks other) {
        return new Settings(language, theme, keepDays, other, automation, background);
    }

    public Settings with(Automation other) {
        return new Settings(language, theme, keepDays, callbacks, other, background);
    }

    public Settings with(Background other) {
        return new Settings(language, theme, keepDays, callbacks, automation, other);
    }
}
