package app.lote.testing.origin;

import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import com.icegreen.greenmail.Managers;
import com.icegreen.greenmail.imap.ImapHandler;
import com.icegreen.greenmail.server.AbstractServer;
import com.icegreen.greenmail.server.ProtocolHandler;
import com.icegreen.greenmail.store.FolderException;
import com.icegreen.greenmail.store.MailFolder;
import com.icegreen.greenmail.user.GreenMailUser;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.Flags;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.time.Instant;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;

/** A real IMAP server with TLS on loopback, which holds the owner's mailbox. */
public final class MailServer implements AutoCloseable {
    public static final String ADDRESS = "dona@loja.test";
    public static final String PASSWORD = "app-pa55-word";
    public static final String VOUCHER = "mx.loja.test";

    /** GreenMail's threads throw when a client hangs up, which would fail whichever test is waiting just then. */
    private static final ThreadGroup FORGIVING = new ThreadGroup("mail server") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (!(error.getCause() instanceof IOException)) {
                super.uncaughtException(thread, error);
            }
        }
    };

    private final PromptGreenMail server;
    private final GreenMailUser owner;

    public MailServer() {
        server = CompletableFuture.supplyAsync(MailServer::started, work -> new Thread(FORGIVING, work).start())
                .join();
        owner = server.setUser(ADDRESS, ADDRESS, PASSWORD);
    }

    public String address() {
        return "127.0.0.1:" + server.listener.getPort();
    }

    /** As Lote refuses the server's certificate, it says what that is. */
    public String fingerprint(LoteFixture lote) {
        lote.environment.put("MAIL_PASSWORD", PASSWORD);
        return Commands.expect(lote, 1, adding() + " --json")
                .json()
                .get("untrusted")
                .getAsString();
    }

    public void connect(LoteFixture lote) {
        Commands.expect(lote, 0, adding() + " --vouched-by " + VOUCHER + " --trust " + fingerprint(lote));
    }

    public String adding() {
        return "mail add " + ADDRESS + " --secret-env MAIL_PASSWORD --server " + address();
    }

    public void deliver(Letter letter, Instant arrived) {
        try {
            MimeMessage message =
                    new MimeMessage(Session.getInstance(new Properties()), new ByteArrayInputStream(letter.bytes()));
            inbox().appendMessage(message, new Flags(), Date.from(arrived));
        } catch (MessagingException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Every message gets a new number, as when a mailbox is rebuilt. */
    public void renumber() throws MessagingException {
        var messages = List.copyOf(inbox().getMessages());
        inbox().deleteAllMessages();
        for (var stored : messages) {
            inbox().appendMessage(stored.getMimeMessage(), new Flags(), stored.getReceivedDate());
        }
    }

    /** Each message's number and flags. */
    public List<String> contents() {
        return inbox().getMessages().stream()
                .map(stored -> stored.getUid() + " " + stored.getFlags())
                .toList();
    }

    @Override
    public void close() {
        server.stop();
    }

    private static PromptGreenMail started() {
        ServerSetup setup = new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_IMAPS).dynamicPort();
        setup.setServerStartupTimeout(30_000);
        PromptGreenMail server = new PromptGreenMail(setup);
        server.start();
        return server;
    }

    private MailFolder inbox() {
        try {
            return server.getManagers().getImapHostManager().getInbox(owner);
        } catch (FolderException e) {
            throw new IllegalStateException(e);
        }
    }

    /** GreenMail writes each line of a reply by itself, and Nagle's algorithm would hold the second back for 40 ms. */
    private static final class PromptGreenMail extends GreenMail {
        private AbstractServer listener;

        PromptGreenMail(ServerSetup setup) {
            super(setup);
        }

        @Override
        protected Map<String, AbstractServer> createServices(ServerSetup[] setups, Managers all) {
            listener = new AbstractServer(setups[0], all) {
                @Override
                protected void handleClientSocket(Socket client) throws SocketException {
                    client.setTcpNoDelay(true);
                    super.handleClientSocket(client);
                }

                @Override
                protected ProtocolHandler createProtocolHandler(Socket client) {
                    return new ImapHandler(all.getUserManager(), all.getImapHostManager(), client);
                }
            };
            return new HashMap<>(Map.of(setups[0].getProtocol(), listener));
        }
    }
}
