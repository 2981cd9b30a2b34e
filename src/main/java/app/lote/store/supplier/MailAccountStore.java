package app.lote.store.supplier;

import app.lote.model.origin.MailAccount;
import app.lote.model.origin.MailAddresses;
import app.lote.store.db.Checksums;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The owner's mailboxes, without their passwords. */
public final class MailAccountStore {
    private final Database database;

    public MailAccountStore(Database database) {
        this.database = database;
    }

    /** By address. */
    public List<MailAccount> all() {
        return database.read(MailAccountStore::all);
    }

    public Optional<MailAccount> find(String address) {
        String wanted = MailAddresses.lowered(address);
        return all().stream()
                .filter(account -> account.address().equals(wanted))
                .findFirst();
    }

    public MailAccount get(String address) {
        return find(address).orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "origin.mail.not-found", address));
    }

    public void save(MailAccount account) {
        String json = StoredJson.write(account);
        database.write(handle -> handle.execute(
                "MERGE INTO mail_accounts VALUES (?, ?, ?)", account.address(), json, Checksums.add(0, json)));
    }

    public void remove(MailAccount account) {
        database.write(handle -> handle.execute("DELETE FROM mail_accounts WHERE address = ?", account.address()));
    }

    static List<MailAccount> all(Handle handle) throws SQLException {
        List<MailAccount> accounts = new ArrayList<>();
        Sql.forEach(handle, "SELECT * FROM mail_accounts ORDER BY address", row -> {
            String json = row.getString("account");
            DamagedDataException.unless(Checksums.add(0, json) == row.getInt("checksum"), "a mailbox");
            return accounts.add(StoredJson.read(json, MailAccount.class));
        });
        return accounts;
    }
}
