package app.lote.remote.mail;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.origin.Attachment;
import app.lote.model.origin.MailAccount;
import app.lote.model.origin.MailMessage;
import app.lote.remote.socket.ServerSockets;
import app.lote.support.AttachedFile;
import app.lote.support.Failure;
import app.lote.support.RawNames;
import app.lote.support.Reason;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.FetchProfile;
import jakarta.mail.Folder;
import jakarta.mail.FolderNotFoundException;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Store;
import jakarta.mail.UIDFolder;
import jakarta.mail.internet.MimePart;
import jakarta.mail.search.AndTerm;
import jakarta.mail.search.ComparisonTerm;
import jakarta.mail.search.FromStringTerm;
import jakarta.mail.search.ReceivedDateTerm;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.apache.commons.io.input.ProxyInputStream;
import org.eclipse.angus.mail.imap.IMAPFolder;
import org.eclipse.angus.mail.imap.IMAPMessage;
import org.eclipse.angus.mail.imap.IMAPStore;
import org.eclipse.angus.mail.util.DecodingException;

/**
 * One visit to a mailbox. Its folder is opened with EXAMINE and read with PEEK, so not even a flag changes. Every error is a
 * {@link Failure}.
 */
public final class ImapMailbox implements AutoCloseable {
    /** On this port, TLS is started after the greeting. */
    private static final int STARTTLS_PORT = 143;

    private static final Logger LOG = Logger.getLogger(ImapMailbox.class.getName());
    private static final Pattern KNOWN_ENCODING =
            Pattern.compile("(?i)[78]bit|binary|base64|quoted-printable|(x-)?uuencode");
    private static final int PAGE = 200;

    private final ServerSockets sockets;
    private final IMAPFolder folder;

    /** The caller closes the sockets too. */
    public ImapMailbox(MailAccount account, String password, ServerSockets sockets) {
        this.sockets = sockets;
        try {
            Store store = new IMAPStore(Session.getInstance(settings(account, sockets)), null);
            store.connect(account.host(), account.port(), account.user(), password);
            folder = (IMAPFolder) (account.folder() != null ? store.getFolder(account.folder()) : allMail(store));
            folder.open(Folder.READ_ONLY);
        } catch (AuthenticationFailedException e) {
            throw String.valueOf(e.getMessage()).contains("[UNAVAILABLE]")
                    ? sockets.failure(e)
                    : Failure.of(Reason.UNAUTHORIZED, "origin.mail.wrong-password", account.host(), account.address());
        } catch (FolderNotFoundException e) {
            throw Failure.of(
                    Reason.BAD_SOURCE, "origin.mail.no-folder", account.address(), String.valueOf(account.folder()));
        } catch (MessagingException e) {
            throw sockets.failure(e);
        }
    }

    public String folderName() {
        return RawNames.readable(folder.getFullName());
    }

    /** The last so many messages, of any sender. */
    public List<MailMessage> latest(int count) {
        try {
            int all = folder.getMessageCount();
            return read(folder.getMessages(Math.max(1, all - count + 1), all), () -> {});
        } catch (MessagingException e) {
            throw sockets.brokeOff();
        }
    }

    /**
     * At least the messages of that sender that have arrived since then. A server searches by whole days, in its own time
     * zone, and in the senders' names too.
     */
    @SuppressWarnings("JavaUtilDate") // the library takes nothing else
    public List<MailMessage> from(String sender, Instant since, Runnable stillAlive) {
        try {
            Date day = Date.from(since.minus(Duration.ofDays(2)));
            String text = sender.startsWith("@") ? sender.substring(1) : sender;
            return read(
                    folder.search(new AndTerm(new FromStringTerm(text), new ReceivedDateTerm(ComparisonTerm.GE, day))),
                    stillAlive);
        } catch (MessagingException e) {
            throw sockets.brokeOff();
        }
    }

    /**
     * Reading it fails in a way that may pass if the connection breaks or the message is deleted meanwhile, and as a bad file
     * if it cannot be decoded.
     */
    public InputStream open(MailMessage message, Attachment attachment) {
        Failure damaged = Failure.of(Reason.BAD_FILE, "origin.mail.damaged", attachment.name());
        try {
            IMAPMessage found = (IMAPMessage) folder.getMessageByUID(message.uid());
            if (found == null) {
                throw sockets.brokeOff();
            }
            MimePart part = AttachedFile.in(found).get(attachment.index()).part();
            if (!KNOWN_ENCODING
                    .matcher(requireNonNullElse(part.getEncoding(), "7bit"))
                    .matches()) {
                throw damaged;
            }
            return new ProxyInputStream(part.getInputStream()) {
                @Override
                protected void handleIOException(IOException error) {
                    throw error instanceof DecodingException ? damaged : sockets.brokeOff();
                }
            };
        } catch (MessagingException | IOException e) {
            throw sockets.brokeOff();
        }
    }

    @Override
    public void close() {
        try {
            folder.getStore().close();
        } catch (MessagingException e) {
            sockets.close(); // all has been read, so a failed logout does no harm
        }
    }

    private static Properties settings(MailAccount account, ServerSockets sockets) {
        Properties settings = new Properties();
        settings.put(account.port() == STARTTLS_PORT ? "mail.imap.starttls.required" : "mail.imap.ssl.enable", "true");
        settings.put("mail.imap.starttls.enable", Boolean.toString(account.port() == STARTTLS_PORT));
        settings.put("mail.imap.socketFactory", sockets.plain());
        settings.put("mail.imap.socketFactory.fallback", "false");
        settings.put("mail.imap.ssl.socketFactory", sockets.tls());
        settings.put("mail.imap.ssl.checkserveridentity", "true");
        settings.put("mail.imap.connectiontimeout", Integer.toString(ServerSockets.LONGEST_SILENCE_MILLIS));
        settings.put("mail.imap.timeout", Integer.toString(ServerSockets.LONGEST_SILENCE_MILLIS));
        settings.put("mail.imap.peek", "true");
        settings.put("mail.imap.fetchsize", Integer.toString(1 << 20));
        // The library would otherwise download every message to search them itself.
        settings.put("mail.imap.throwsearchexception", "true");
        return settings;
    }

    /** Where there is such a folder, as at Gmail, a list is found even if the owner has archived it. */
    private static Folder allMail(Store store) throws MessagingException {
        for (Folder each : store.getDefaultFolder().list("*")) {
            if (List.of(((IMAPFolder) each).getAttributes()).contains("\\All")) {
                return each;
            }
        }
        return store.getFolder("INBOX");
    }

    private List<MailMessage> read(Message[] found, Runnable stillAlive) throws MessagingException {
        FetchProfile profile = new FetchProfile();
        profile.add(UIDFolder.FetchProfileItem.UID);
        profile.add(FetchProfile.Item.ENVELOPE);
        profile.add(FetchProfile.Item.CONTENT_INFO);
        MessageHeads.HEADERS.forEach(profile::add);
        List<MailMessage> messages = new ArrayList<>();
        for (int from = 0; from < found.length; from += PAGE) {
            Message[] page = Arrays.copyOfRange(found, from, Math.min(found.length, from + PAGE));
            folder.fetch(page, profile);
            for (Message message : page) {
                stillAlive.run();
                headOf((IMAPMessage) message).ifPresent(messages::add);
            }
        }
        return messages;
    }

    /** Anybody can send a message that cannot be read, and it must not keep the suppliers' own from being taken. */
    private Optional<MailMessage> headOf(IMAPMessage message) throws MessagingException {
        try {
            return Optional.of(MessageHeads.of(message, folder.getUID(message)));
        } catch (MessagingException e) {
            if (!folder.isOpen()) {
                throw e;
            }
            LOG.warning("A message in the mailbox was deleted meanwhile or cannot be read, and is passed over");
            return Optional.empty();
        } finally {
            message.invalidateHeaders();
        }
    }
}
