package app.lote.store.job;

import app.lote.model.job.Delivery;
import app.lote.store.db.Database;
import app.lote.store.db.StoredJson;
import app.lote.text.Message;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Callbacks that have yet to be delivered. */
public final class OutboxStore {
    private final Database database;

    public OutboxStore(Database database) {
        this.database = database;
    }

    static void add(Handle handle, Delivery delivery, Instant now) {
        handle.execute(
                "INSERT INTO outbox (id, import_id, destination, body, next_try) VALUES (?, ?, ?, ?, ?)",
                delivery.id(),
                delivery.importId(),
                delivery.destination(),
                delivery.body(),
                now.toEpochMilli());
    }

    public List<Delivery> all() {
        return where("TRUE");
    }

    public List<Delivery> due(Instant now) {
        return where("next_try <= ?", now.toEpochMilli());
    }

    public boolean holds(Delivery delivery) {
        return !where("id = ?", delivery.id()).isEmpty();
    }

    public void remove(Delivery delivery) {
        database.write(handle -> handle.execute("DELETE FROM outbox WHERE id = ?", delivery.id()));
    }

    /** With no next try, it stays until the user sends it again. */
    public void failed(Delivery delivery, Message error, @Nullable Instant nextTry) {
        database.write(handle -> handle.execute(
                "UPDATE outbox SET attempts = attempts + 1, error = ?, next_try = ? WHERE id = ?",
                StoredJson.write(error),
                nextTry == null ? null : nextTry.toEpochMilli(),
                delivery.id()));
    }

    private List<Delivery> where(String condition, Object... arguments) {
        return database.read(handle -> handle.select(
                        "SELECT * FROM outbox WHERE " + condition + " ORDER BY import_id, _ROWID_", arguments)
                .map((row, context) -> new Delivery(
                        row.getString("id"),
                        row.getLong("import_id"),
                        row.getString("destination"),
                        row.getString("body"),
                        row.getInt("attempts"),
                        StoredJson.readNullable(row.getString("error"), Message.class)))
                .list());
    }
}
