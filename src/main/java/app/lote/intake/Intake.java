package app.lote.intake;

import app.lote.service.ApiToken;
import app.lote.service.Lote;
import app.lote.service.settings.Arrivals;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the watched folder and the HTTP API open as told. */
public final class Intake implements AutoCloseable {

    private final Lote lote;
    private final Map<String, String> environment;
    private @Nullable FolderWatcher watcher;
    private @Nullable LocalApi api;

    public Intake(Lote lote, Map<String, String> environment) {
        this.lote = lote;
        this.environment = environment;
    }

    /** Replaces whatever was open before. */
    public synchronized void open(Arrivals arrivals) {
        close();
        lote.preferences().watching(arrivals.folder());
        if (arrivals.folder() != null) {
            watcher = new FolderWatcher(lote, arrivals.folder(), arrivals.options(), arrivals.complaints());
            watcher.start();
        }
        if (arrivals.port() != null) {
            String token = ApiToken.givenIn(environment).orElseGet(lote.apiToken()::get);
            api = new LocalApi(arrivals.port(), token, new ImportRoutes(lote, arrivals.options()));
        }
    }

    @Override
    public synchronized void close() {
        if (watcher != null) {
            watcher.close();
            watcher = null;
        }
        if (api != null) {
            api.close();
            api = null;
        }
    }
}
