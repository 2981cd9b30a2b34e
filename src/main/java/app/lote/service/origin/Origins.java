package app.lote.service.origin;

import app.lote.job.origin.OriginAccess;
import app.lote.remote.secret.Secrets;
import app.lote.store.db.Database;
import app.lote.support.ChangeNotifier;
import java.time.Clock;

/** All that a user can ask about where lists come from, apart from fetching them. */
public record Origins(OriginEditor editor, OriginTests tests, MailAccounts mailboxes) {
    public static Origins of(Database database, Secrets secrets, ChangeNotifier changes, Clock clock) {
        OriginAccess access = new OriginAccess(database, secrets);
        OriginEditor editor = new OriginEditor(database, access);
        return new Origins(
                editor, new OriginTests(database, access, editor, clock), new MailAccounts(database, access, changes));
    }
}
