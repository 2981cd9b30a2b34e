package app.lote.service.origin;

import app.lote.job.origin.OriginAccess;
import app.lote.model.origin.MailAccount;
import app.lote.model.origin.MailForm;
import app.lote.model.origin.MailMessage;
import app.lote.model.origin.SenderCheck;
import app.lote.model.origin.TestResult;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.Supplier;
import app.lote.remote.mail.ImapMailbox;
import app.lote.remote.secret.Secrets;
import app.lote.remote.socket.ServerSockets;
import app.lote.store.db.Database;
import app.lote.store.supplier.MailAccountStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The owner's mailboxes. A call that logs in blocks until the server has answered. */
public final class MailAccounts {
    /** So many of its latest messages are looked at to learn the name that a mailbox's server vouches by. */
    private static final int SAMPLE = 50;

    private final MailAccountStore store;
    private final SupplierStore suppliers;
    private final OriginAccess access;
    private final ChangeNotifier changes;

    /**
     * What a login has come to.
     *
     * @param account with what was learnt of its server; null if the test has failed
     * @param passwordLasts false if there is no keychain, so that a typed password is only kept until Lote ends
     */
    public record Tested(@Nullable MailAccount account, TestResult result, boolean passwordLasts) {}

    public MailAccounts(Database database, OriginAccess access, ChangeNotifier changes) {
        this.store = new MailAccountStore(database);
        this.suppliers = new SupplierStore(database);
        this.access = access;
        this.changes = changes;
    }

    public List<MailAccount> all() {
        return store.all();
    }

    public MailAccount get(String address) {
        return store.get(address);
    }

    /** The names of the suppliers whose lists come to it. */
    public List<String> usersOf(MailAccount account) {
        return suppliers.all().stream()
                .filter(supplier -> supplier.lists().stream()
                        .anyMatch(list -> list.origin() instanceof Origin.Mailbox mail
                                && mail.filter().mailbox().equals(account.address())))
                .map(Supplier::name)
                .toList();
    }

    /** Of a saved mailbox, which keeps the name that its server vouches by if that is learnt now. */
    public TestResult test(MailAccount saved, Map<String, String> environment) {
        return add(MailForm.of(saved.address()), environment).result();
    }

    /** Logs in, and saves nothing. */
    public Tested test(MailForm form, Map<String, String> environment) {
        MailAccount account = form.over(store.find(form.address()).orElse(null));
        String typed = form.login().password();
        String password = typed != null ? typed : access.passwordOf(account, environment);
        Secrets.requireUsable(password);
        ServerSockets sockets = access.socketsFor(account, form.login().trust());
        try (sockets;
                ImapMailbox mailbox = new ImapMailbox(account, password, sockets)) {
            List<MailMessage> latest = mailbox.latest(SAMPLE);
            String voucher = account.vouchedBy() != null ? account.vouchedBy() : SenderCheck.voucherOf(latest);
            Message opened = Message.of("origin.test.mailbox", account.address(), mailbox.folderName());
            return new Tested(
                    account.vouchedBy(voucher),
                    TestResult.of(voucher != null, List.of(opened, vouching(voucher, latest))),
                    true);
        } catch (Failure e) {
            return new Tested(null, TestResult.failed(e, sockets.identity().refused()), true);
        }
    }

    /** Tests a mailbox and, unless that fails, saves it in place of the one with that address. */
    public Tested add(MailForm form, Map<String, String> environment) {
        Tested tested = test(form, environment);
        MailAccount account = tested.account();
        if (account == null) {
            return tested;
        }
        store.find(account.address())
                .filter(old -> !old.server().equals(account.server()))
                .ifPresent(access::forget);
        store.save(account);
        boolean lasts = access.saveLogin(account, form.login());
        changes.signal();
        return new Tested(account, tested.result(), lasts);
    }

    /** Forgets it and its password. Nothing changes in the mailbox. */
    public void remove(String address) {
        MailAccount account = store.get(address);
        List<String> users = usersOf(account);
        if (!users.isEmpty()) {
            throw Failure.of(Reason.CONFLICT, "origin.mail.in-use", account.address(), String.join(", ", users));
        }
        store.remove(account);
        access.forget(account);
        changes.signal();
    }

    private static Message vouching(@Nullable String voucher, List<MailMessage> latest) {
        if (voucher != null) {
            return Message.of("origin.test.vouches", voucher);
        }
        return SenderCheck.lastNameIn(latest)
                .map(name -> Message.of("origin.test.may-vouch", name))
                .orElse(Message.of("origin.test.vouches-not"));
    }
}
