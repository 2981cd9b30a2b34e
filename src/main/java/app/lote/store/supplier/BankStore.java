package app.lote.store.supplier;

import app.lote.model.rate.BankState;
import app.lote.store.db.Checksums;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;

/** What the central banks have last answered. None of it is a rule: a job has to state a rate before it moves a price. */
public final class BankStore {
    private final Database database;

    public BankStore(Database database) {
        this.database = database;
    }

    /** Of the request that {@link Bank#requestFor} names. */
    public BankState stateOf(String request) {
        return database.read(handle -> handle.select(
                        "SELECT state, checksum FROM bank_states WHERE request = ?", request)
                .map((row, context) -> {
                    String json = row.getString(1);
                    // A damaged row is only forgotten, since the bank can be asked again.
                    return checksum(request, json) == row.getInt(2)
                            ? StoredJson.read(json, BankState.class)
                            : BankState.NONE;
                })
                .findOne()
                .orElse(BankState.NONE));
    }

    public void save(String request, BankState state) {
        String json = StoredJson.write(state);
        database.write(handle ->
                Sql.update(handle, "MERGE INTO bank_states VALUES (?, ?, ?)", request, json, checksum(request, json)));
    }

    private static int checksum(String request, String json) {
        return Checksums.add(Checksums.add(0, request), json);
    }
}
