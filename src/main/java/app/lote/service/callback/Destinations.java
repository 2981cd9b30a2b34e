package app.lote.service.callback;

import app.lote.model.run.Callbacks;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Validates a callback's destinations. */
public final class Destinations {
    private Destinations() {}

    /** An event that landed in the watched folder could start an import, whose event could start the next. */
    public static void require(Callbacks callbacks, @Nullable String watchedFolder) {
        for (String destination : callbacks.destinations()) {
            if (Callbacks.isWebhook(destination)) {
                requireWebhook(destination);
                continue;
            }
            Path folder = path(destination);
            if (!folder.isAbsolute() || Files.isRegularFile(folder)) {
                throw Failure.of(Reason.INVALID, "core.callback.no-folder", destination);
            }
            if (watchedFolder != null && real(folder).equals(real(path(watchedFolder)))) {
                throw Failure.of(Reason.INVALID, "core.callback.is-watched", destination);
            }
        }
    }

    private static void requireWebhook(String destination) {
        HttpUrl url = HttpUrl.parse(destination);
        if (url == null) {
            throw Failure.of(Reason.INVALID, "core.callback.bad-url");
        }
        if (!url.username().isEmpty() || !url.password().isEmpty()) {
            throw Failure.of(Reason.INVALID, "core.callback.has-password");
        }
    }

    private static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw Failure.of(Reason.INVALID, "cli.bad-path", text);
        }
    }

    private static Path real(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException e) {
            return folder.normalize();
        }
    }
}
