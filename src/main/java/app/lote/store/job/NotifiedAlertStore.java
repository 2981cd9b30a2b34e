package app.lote.store.job;

import app.lote.store.db.Database;
import java.util.Set;

/** The keys of the alerts that the user has been notified of. */
public final class NotifiedAlertStore {
    private final Database database;

    public NotifiedAlertStore(Database database) {
        this.database = database;
    }

    public Set<String> all() {
        return database.read(handle -> handle.select("SELECT alert_key FROM notified_alerts")
                .map((row, context) -> row.getString(1))
                .set());
    }

    public void replaceAll(Set<String> keys) {
        database.write(handle -> {
            handle.execute("DELETE FROM notified_alerts");
            keys.forEach(key -> handle.execute("INSERT INTO notified_alerts VALUES (?)", key));
            return keys.size();
        });
    }
}
