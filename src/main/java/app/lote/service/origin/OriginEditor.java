package app.lote.service.origin;

import static java.util.Objects.requireNonNull;

import app.lote.job.origin.OriginAccess;
import app.lote.model.origin.LoginChoices;
import app.lote.model.origin.MailAccount;
import app.lote.model.origin.MailFilter;
import app.lote.model.origin.ServerLogin;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierList;
import app.lote.remote.secret.Secrets;
import app.lote.remote.server.ServerLink;
import app.lote.store.db.Database;
import app.lote.store.supplier.MailAccountStore;
import app.lote.store.supplier.OriginFile;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what the user has said about a list's origin into the origin, and keeps its link and its password. */
public final class OriginEditor {
    private final OriginAccess access;
    private final MailAccountStore accounts;

    public OriginEditor(Database database, OriginAccess access) {
        this.access = access;
        this.accounts = new MailAccountStore(database);
    }

    /** Null if the list is to have none. Refuses whatever does not fit its kind. */
    public @Nullable Origin originOf(Supplier supplier, SupplierEdit.ListEdit edit) {
        Origin old = supplier.list(edit.number()).map(SupplierList::origin).orElse(null);
        Integer hours = edit.everyHours() == null ? null : Origin.requireHours(edit.everyHours());
        Origin origin =
                edit.mail() != null ? new Origin.Mailbox(inSavedMailbox(edit.mail()), hours) : linked(old, edit, hours);
        if (origin == null && hours != null) {
            throw Failure.of(Reason.INVALID, "supplier.link.needed");
        }
        if (!(origin instanceof Origin.FileServer) && !edit.login().equals(LoginChoices.NONE)) {
            throw Failure.of(Reason.INVALID, "origin.server.only");
        }
        if (edit.login().password() != null) {
            Secrets.requireUsable(edit.login().password());
        }
        if (!edit.login().equals(LoginChoices.NONE)) {
            linkOf(supplier, edit); // fails if it was lost, before anything is saved
        }
        return origin;
    }

    /** Once the supplier is saved with that edit. */
    public void saveLink(Supplier saved, SupplierEdit.ListEdit edit) {
        if (edit.replacesOrigin() || !edit.login().equals(LoginChoices.NONE)) {
            String link = edit.mail() != null ? "" : linkOf(saved, edit);
            access.saveLink(OriginFile.keyOf(saved.ref(), edit.number()), link.isEmpty() ? null : link, edit.login());
        }
    }

    public void saveForOneImport(String key, String link, LoginChoices login) {
        access.saveLink(key, link, login);
    }

    /** Removes the link under that key, and its password. */
    public void forget(String key) {
        access.saveLink(key, null, LoginChoices.NONE);
    }

    /** The typed link, or else the saved one. */
    String linkOf(Supplier supplier, SupplierEdit.ListEdit edit) {
        String key = OriginFile.keyOf(supplier.ref(), edit.number());
        return edit.link() != null ? access.withKeptPassword(key, edit.link().strip()) : access.link(key);
    }

    /** What was allowed for one server does not follow the list to another. */
    private static @Nullable Origin linked(@Nullable Origin old, SupplierEdit.ListEdit edit, @Nullable Integer hours) {
        String link = edit.link();
        if (link == null && old instanceof Origin.Mailbox mailbox) {
            return new Origin.Mailbox(mailbox.filter(), hours);
        }
        if (link == null ? old == null : link.isBlank()) {
            return null;
        }
        String host =
                link != null ? OriginAccess.hostOf(link) : requireNonNull(old).host();
        if (link != null ? !ServerLink.isOne(link) : old instanceof Origin.WebLink) {
            return new Origin.WebLink(host, hours);
        }
        ServerLogin kept = old != null && old.host().equals(host) ? old.login() : ServerLogin.USUAL;
        boolean ownPassword = link != null && !ServerLink.of(link).password().isEmpty();
        return new Origin.FileServer(
                host, hours, edit.login().over(ownPassword ? new ServerLogin(null, kept.unencrypted()) : kept));
    }

    private MailFilter inSavedMailbox(MailFilter filter) {
        if (!filter.mailbox().isEmpty()) {
            return filter.in(accounts.get(filter.mailbox()).address());
        }
        List<MailAccount> all = accounts.all();
        if (all.size() != 1) {
            throw Failure.of(Reason.INVALID, all.isEmpty() ? "origin.mail.none" : "origin.mail.which");
        }
        return filter.in(all.get(0).address());
    }
}
