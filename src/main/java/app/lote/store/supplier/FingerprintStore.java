package app.lote.store.supplier;

import app.lote.store.db.Database;
import java.util.Optional;

/** The host key or certificate that each server is known by. A server is named by its host, a colon and its port. */
public final class FingerprintStore {
    private final Database database;

    public FingerprintStore(Database database) {
        this.database = database;
    }

    public Optional<String> find(String server) {
        return database.read(
                handle -> handle.select("SELECT fingerprint FROM server_fingerprints WHERE server = ?", server)
                        .mapTo(String.class)
                        .findOne());
    }

    public void save(String server, String fingerprint) {
        database.write(handle -> handle.execute("MERGE INTO server_fingerprints VALUES (?, ?)", server, fingerprint));
    }
}
