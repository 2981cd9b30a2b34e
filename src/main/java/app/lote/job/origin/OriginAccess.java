package app.lote.job.origin;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.origin.LoginChoices;
import app.lote.model.origin.MailAccount;
import app.lote.model.origin.ServerLogin;
import app.lote.remote.link.Link;
import app.lote.remote.secret.SecretUnavailable;
import app.lote.remote.secret.Secrets;
import app.lote.remote.server.ServerLink;
import app.lote.remote.socket.ServerIdentity;
import app.lote.remote.socket.ServerSockets;
import app.lote.store.db.Database;
import app.lote.store.supplier.FingerprintStore;
import app.lote.store.supplier.OriginFile;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What it takes to reach an origin: its link, its password, and the fingerprint that its server is known by. */
public final class OriginAccess {
    private final OriginFile links;
    private final FingerprintStore fingerprints;
    private final Secrets secrets;

    public OriginAccess(Database database, Secrets secrets) {
        this.links = new OriginFile(database.folder());
        this.fingerprints = new FingerprintStore(database);
        this.secrets = secrets;
    }

    /** Refuses a link that is of no known kind. */
    public static String hostOf(String link) {
        return ServerLink.isOne(link)
                ? ServerLink.of(link).host()
                : Link.of(link).host();
    }

    public String link(String key) {
        return links.find(key).orElseThrow(() -> Failure.of(Reason.BAD_SOURCE, "supplier.link.lost"));
    }

    /** Another file of the same user on the same server needs no new password, even if that was kept in the old link. */
    public String withKeptPassword(String key, String typed) {
        ServerLink next = ServerLink.isOne(typed) ? ServerLink.of(typed) : null;
        if (next == null || !next.password().isEmpty()) {
            return typed;
        }
        return links.find(key)
                .filter(ServerLink::isOne)
                .map(ServerLink::of)
                .filter(old -> keychainKey(key, old).equals(keychainKey(key, next)))
                .map(old -> next.withPassword(old.password()).written())
                .orElse(typed);
    }

    /**
     * Keeps a link under that key, with what the user has said about its login. A typed password goes into the keychain or,
     * where there is none, into the link. Null removes the link.
     */
    public void saveLink(String key, @Nullable String link, LoginChoices login) {
        ServerLink server = link != null && ServerLink.isOne(link) ? ServerLink.of(link) : null;
        String account = server == null ? null : keychainKey(key, server);
        links.find(key)
                .filter(ServerLink::isOne)
                .map(old -> keychainKey(key, ServerLink.of(old)))
                .filter(old -> !old.equals(account) || login.secretEnv() != null)
                .ifPresent(secrets::remove);
        if (server == null || account == null) {
            links.save(key, link);
            return;
        }
        String password = login.password();
        if (password != null && !OriginFile.servesOneImport(key) && secrets.save(account, password)) {
            server = server.withPassword("");
        } else if (password != null || login.secretEnv() != null) {
            secrets.remove(account);
            server = server.withPassword(requireNonNullElse(password, ""));
        }
        links.save(key, server.written());
        trust(server.server(), login);
    }

    /** Returns false if there is no keychain, so that a typed password is only kept until Lote ends. */
    public boolean saveLogin(MailAccount account, LoginChoices login) {
        trust(serverOf(account), login);
        if (login.secretEnv() != null) {
            forget(account);
        }
        return login.password() == null || secrets.save(keychainKey(account), login.password());
    }

    public void forget(MailAccount account) {
        secrets.remove(keychainKey(account));
    }

    /** With the password from the variable, else its own, else the keychain's. */
    public ServerLink withPassword(String key, ServerLink link, ServerLogin login, Map<String, String> environment) {
        if (login.secretEnv() == null && !link.password().isEmpty()) {
            return link;
        }
        return password(keychainKey(key, link), login.secretEnv(), link.host(), environment)
                .map(link::withPassword)
                .or(() -> Optional.of(link).filter(ServerLink::isAnonymous))
                .orElseThrow(() -> Failure.of(Reason.UNAUTHORIZED, "origin.server.no-password", link.host()));
    }

    public String passwordOf(MailAccount account, Map<String, String> environment) {
        return password(keychainKey(account), account.secretEnv(), account.address(), environment)
                .orElseThrow(() -> Failure.of(Reason.UNAUTHORIZED, "origin.mail.no-password", account.address()));
    }

    /** {@code trust} is a fingerprint to go by in place of the saved one, or null. */
    public ServerSockets socketsFor(ServerLink link, @Nullable String trust) {
        return new ServerSockets(link.host(), link.port(), identityOf(link.server(), trust));
    }

    public ServerSockets socketsFor(MailAccount account, @Nullable String trust) {
        return new ServerSockets(account.host(), account.port(), identityOf(serverOf(account), trust));
    }

    /** Keeps the key of an SFTP host that has been met for the first time, and returns what to tell the user of that. */
    public Optional<Message> keepFirstKey(ServerLink link, ServerSockets sockets) {
        String shown = sockets.identity().shown();
        if (link.protocol() != ServerLink.Protocol.SFTP || sockets.identity().known() != null || shown == null) {
            return Optional.empty();
        }
        fingerprints.save(link.server(), shown);
        return Optional.of(Message.of("origin.step.first-key", link.host(), shown));
    }

    private ServerIdentity identityOf(String server, @Nullable String trust) {
        return new ServerIdentity(
                trust != null ? trust : fingerprints.find(server).orElse(null));
    }

    private void trust(String server, LoginChoices login) {
        if (login.trust() != null) {
            fingerprints.save(server, login.trust());
        }
    }

    /** A locked keychain counts as an outage, so that a scheduled run goes on trying until the owner has logged in. */
    private Optional<String> password(
            String account, @Nullable String variable, String owner, Map<String, String> environment) {
        if (variable != null) {
            String password = environment.getOrDefault(variable, "");
            if (password.isBlank()) {
                throw Failure.of(Reason.UNAUTHORIZED, "origin.variable-unset", owner, variable);
            }
            Secrets.requireUsable(password);
            return Optional.of(password);
        }
        try {
            return secrets.find(account);
        } catch (SecretUnavailable e) {
            throw Failure.of(Reason.UNAVAILABLE, "origin.keychain-locked", owner);
        }
    }

    /** It names the server and the user, so a password never follows a list to another. */
    private static String keychainKey(String key, ServerLink link) {
        return Secrets.keyOf(key + " as " + link.user(), link.protocol().key() + "://" + link.server());
    }

    private static String keychainKey(MailAccount account) {
        return Secrets.keyOf("mailbox " + account.address(), "imap://" + serverOf(account));
    }

    private static String serverOf(MailAccount account) {
        return account.host() + ":" + account.port();
    }
}
