package app.lote.service.origin;

import app.lote.job.origin.OriginAccess;
import app.lote.store.db.Database;
import app.lote.support.ChangeNotifier;
import java.time.Clock;

/** All that a user can ask about where lists come from, apart from fetching them. */
public record Origins(OriginEditor editor, OriginTests tests, MailAccounts mailboxes) {
    public static Origins of(Database database, OriginAccess access, ChangeNotifier changes, Clock clock) {
        OriginEditor editor = new OriginEditor(database, access);
        return new Origins(
                editor, new OriginTests(database, access, editor, clock), new MailAccounts(database, access, changes));
    }
}
