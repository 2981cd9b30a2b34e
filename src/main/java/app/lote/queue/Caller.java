package app.lote.queue;

import app.lote.store.job.Asker;
import app.lote.support.Keyed;
import app.lote.text.Message;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who asks for a job to run.
 *
 * @param waits whether a terminal command stays until the job stops
 * @param key makes a request that is repeated count once
 * @param environment where the job finds secrets that are kept in variables; empty for this process's own
 */
public record Caller(Door door, boolean waits, @Nullable String key, Map<String, String> environment) {
    public static final Caller WINDOW = new Caller(Door.WINDOW, false, null, Map.of());
    public static final Caller FOLDER = new Caller(Door.FOLDER, false, null, Map.of());

    public static final Caller SCHEDULE = new Caller(Door.SCHEDULE, false, null, Map.of());

    public enum Door implements Keyed {
        WINDOW,
        TERMINAL,
        FOLDER,
        API,
        SCHEDULE
    }

    /** For one of several requests that a command makes, since requests with one key count as one. */
    public Caller step(String name) {
        return new Caller(door, waits, key == null ? null : key + " " + name, environment);
    }

    public Asker asker() {
        return new Asker(Message.of("core.door." + door.key()), waits, key == null ? null : door + ":" + key);
    }

    /** Leaves the environment out: it holds secrets. */
    @Override
    public String toString() {
        return door.key();
    }
}
