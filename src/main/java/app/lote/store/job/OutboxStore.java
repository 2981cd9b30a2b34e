package app.lote.store.job;

import app.lote.model.job.Delivery;
import app.lote.store.db.Database;
import app.lote.store.db.StoredJson;
import app.lote.text.Message;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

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
                delivery.jobId(),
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

    public Optional<Delivery> find(String id) {
        return where("id = ?", id).stream().findFirst();
    }

    /** Those for one destination that have failed, and are not due. */
    public List<Delivery> waitingFor(String destination, Instant now) {
        return where(
                "destination = ? AND error IS NOT NULL AND (next_try IS NULL OR next_try > ?)",
                destination,
                now.toEpochMilli());
    }

    public void remove(Delivery delivery) {
        database.write(handle -> handle.execute("DELETE FROM outbox WHERE id = ?", delivery.id()));
    }

    public void update(Delivery delivery) {
        Message error = delivery.error();
        Instant nextTry = delivery.nextTry();
        database.write(handle -> handle.execute(
                "UPDATE outbox SET attempts = ?, error = ?, next_try = ? WHERE id = ?",
                delivery.attempts(),
                error == null ? null : StoredJson.write(error),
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
                        StoredJson.readNullable(row.getString("error"), Message.class),
                        row.getObject("next_try") == null ? null : Instant.ofEpochMilli(row.getLong("next_try"))))
                .list());
    }
}
