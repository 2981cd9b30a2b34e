package app.lote.model.origin;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What Lote remembers of a file server's folder.
 *
 * @param taken the file of the last list that was saved
 * @param sighted the newest file when Lote last looked, which has been just so since {@code sightedAt}
 * @param sightedAt in milliseconds, by Lote's own clock
 */
public record ServerState(
        @Nullable RemoteFile taken, @Nullable RemoteFile sighted, long sightedAt) {
    public static final ServerState NONE = new ServerState(null, null, 0);

    public ServerState taking(RemoteFile file) {
        return new ServerState(file, sighted, sightedAt);
    }

    /** The wait starts again if the file has changed, or the clock was set back. */
    public ServerState sighting(RemoteFile file, Instant now) {
        return file.equals(sighted) && sightedAt <= now.toEpochMilli()
                ? this
                : new ServerState(taken, file, now.toEpochMilli());
    }
}
