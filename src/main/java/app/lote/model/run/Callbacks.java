package app.lote.model.run;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a job's result is announced: each a webhook's URL, a folder's absolute path, or null for nowhere. */
public record Callbacks(
        @Nullable String onSuccess, @Nullable String onFailure) {
    public static final Callbacks NONE = new Callbacks(null, null);

    public Callbacks orElse(Callbacks defaults) {
        return new Callbacks(
                onSuccess != null ? onSuccess : defaults.onSuccess, onFailure != null ? onFailure : defaults.onFailure);
    }

    public List<String> destinations() {
        return Stream.of(onSuccess, onFailure).filter(Objects::nonNull).toList();
    }

    public static boolean isWebhook(String destination) {
        return destination.contains("://");
    }

    /** A destination as it may be shown: the rest of a webhook's URL is often its password. */
    public static String shown(String destination) {
        return isWebhook(destination) ? destination.replaceFirst("(?s)^[^/]*//([^/?#\\\\]*).*", "$1") : destination;
    }
}
