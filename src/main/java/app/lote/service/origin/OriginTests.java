package app.lote.service.origin;

import static java.util.Objects.requireNonNull;

import app.lote.job.origin.Downloads;
import app.lote.job.origin.MailSearch;
import app.lote.job.origin.OriginAccess;
import app.lote.model.origin.MailAccount;
import app.lote.model.origin.MailFilter;
import app.lote.model.origin.MailMessage;
import app.lote.model.origin.MailSelection;
import app.lote.model.origin.MailState;
import app.lote.model.origin.RemoteFile;
import app.lote.model.origin.SenderCheck;
import app.lote.model.origin.ServerLogin;
import app.lote.model.origin.TestResult;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.OriginState;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierList;
import app.lote.remote.link.Download;
import app.lote.remote.link.Link;
import app.lote.remote.mail.ImapMailbox;
import app.lote.remote.server.ServerFolder;
import app.lote.remote.server.ServerLink;
import app.lote.remote.socket.ServerSockets;
import app.lote.sheet.Sheets;
import app.lote.store.db.Database;
import app.lote.store.files.FileCopies;
import app.lote.store.supplier.ListStore;
import app.lote.store.supplier.OriginFile;
import app.lote.support.Failure;
import app.lote.support.RawNames;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shows the file that an origin would give, saved or not. It imports nothing, and keeps only the key of an SFTP host that is
 * met for the first time. A call blocks until the file is here.
 */
public final class OriginTests {
    private static final int MOST_HEADERS = 8;
    private static final int MOST_ATTACHMENTS = 5;

    private final Database database;
    private final OriginAccess access;
    private final OriginEditor editor;
    private final Downloads downloads;
    private final Clock clock;

    public OriginTests(Database database, OriginAccess access, OriginEditor editor, Clock clock) {
        this.database = database;
        this.access = access;
        this.editor = editor;
        this.downloads = new Downloads(database, bytes -> {});
        this.clock = clock;
    }

    /** Of the list as it is saved. */
    public TestResult test(Supplier supplier, SupplierList list, Map<String, String> environment) {
        return test(supplier, new SupplierEdit.ListEdit(list.number(), list.partial(), null, null), environment);
    }

    /** Of the list as it would be with that edit. */
    public TestResult test(Supplier supplier, SupplierEdit.ListEdit edit, Map<String, String> environment) {
        try {
            Origin origin = editor.originOf(supplier, edit);
            if (origin == null) {
                throw Failure.of(Reason.INVALID, "origin.test.nothing");
            }
            if (origin instanceof Origin.Mailbox mailbox) {
                return ofMailbox(supplier, edit, mailbox.filter(), environment);
            }
            String link = editor.linkOf(supplier, edit);
            if (origin instanceof Origin.WebLink) {
                return ofWebLink(Link.of(link));
            }
            String typed = edit.login().password();
            ServerLogin login = origin.loginAt(ServerLink.of(link).host());
            ServerLink server = typed != null
                    ? ServerLink.of(link).withPassword(typed)
                    : access.withPassword(
                            OriginFile.keyOf(supplier.ref(), edit.number()), ServerLink.of(link), login, environment);
            return ofServer(server, login, edit.login().trust());
        } catch (Failure e) {
            return TestResult.failed(e, null);
        }
    }

    private TestResult ofWebLink(Link link) {
        try (Download download = new Download(link, OriginState.NONE)) {
            download.start();
            FileCopies.Copy copy = downloads.of(download);
            Message found = Message.of(
                    "origin.test.link",
                    link.host(),
                    sizeOf(downloads.path(copy).toFile().length()));
            return withColumns(copy, true, new ArrayList<>(List.of(found)), List.of());
        }
    }

    private TestResult ofServer(ServerLink link, ServerLogin login, @Nullable String trust) {
        ServerSockets sockets = access.socketsFor(link, trust);
        try (sockets;
                ServerFolder folder = new ServerFolder(link, login.unencrypted(), sockets)) {
            Message security = access.keepFirstKey(link, sockets)
                    .orElseGet(() -> link.protocol() == ServerLink.Protocol.SFTP
                            ? Message.of(
                                    "origin.test.key",
                                    requireNonNull(sockets.identity().shown()))
                            : Message.of(folder.isEncrypted() ? "origin.test.encrypted" : "origin.test.unencrypted"));
            ServerFolder.Newest newest = folder.newest(() -> {});
            RemoteFile file = newest.file();
            FileCopies.Copy copy = downloads.of(folder, file);
            Message size = sizeOf(downloads.path(copy).toFile().length());
            List<Message> lines =
                    new ArrayList<>(List.of(Message.of("origin.test.file", file.name(), size, newest.fitting())));
            if (newest.touchedLater() != null) {
                lines.add(Message.of(
                        "origin.step.touched-later",
                        file.name(),
                        newest.touchedLater().name()));
            }
            return withColumns(copy, true, lines, List.of(security));
        } catch (Failure e) {
            return TestResult.failed(e, sockets.identity().refused());
        }
    }

    private TestResult ofMailbox(
            Supplier supplier, SupplierEdit.ListEdit edit, MailFilter filter, Map<String, String> environment) {
        MailSearch search = new MailSearch(database, supplier, edit.number(), filter);
        MailAccount account = search.selection().account();
        MailState saved = edit.replacesOrigin()
                ? null
                : new ListStore(database)
                        .originState(supplier.id(), edit.number())
                        .mail();
        String password = access.passwordOf(account, environment);
        try (ServerSockets sockets = access.socketsFor(account, null);
                ImapMailbox mailbox = new ImapMailbox(account, password, sockets)) {
            MailSearch.Look look = search.look(mailbox, saved, clock.instant(), () -> {});
            List<MailSelection.Pick> picks = look.result().picks();
            if (picks.isEmpty()) {
                return ofNoNewMail(search.selection(), look);
            }
            List<Message> lines = new ArrayList<>();
            picks.stream()
                    .skip(Math.max(0, picks.size() - MOST_ATTACHMENTS))
                    .forEach(pick -> lines.add(Message.of(
                            "origin.test.attachment",
                            pick.attachment().name(),
                            sizeOf(pick.attachment().size()),
                            pick.mail().subject(),
                            pick.message().arrived())));
            if (picks.size() > MOST_ATTACHMENTS) {
                lines.add(0, Message.of("origin.test.earlier", picks.size() - MOST_ATTACHMENTS));
            }
            MailSelection.Pick last = picks.get(picks.size() - 1);
            Message doubt = last.mail().doubt();
            Message verdict = doubt != null
                    ? doubt
                    : Message.of("origin.test.vouched", last.mail().sender());
            return withColumns(downloads.of(mailbox, last), doubt == null, lines, List.of(verdict));
        }
    }

    private static TestResult ofNoNewMail(MailSelection selection, MailSearch.Look look) {
        MailFilter filter = selection.filter();
        if (look.result().waiting() > 0) {
            return TestResult.of(
                    false,
                    List.of(Message.of("origin.test.waiting", look.result().waiting())));
        }
        Optional<MailMessage> latest = look.messages().stream()
                .filter(message -> !selection.listsIn(message).isEmpty())
                .max(MailMessage.BY_ARRIVAL);
        if (latest.isEmpty()) {
            long own = look.messages().stream()
                    .filter(message -> message.from().stream().anyMatch(filter::isSender))
                    .count();
            return TestResult.of(
                    false, List.of(Message.of("origin.test.no-mail", own, filter.sender(), MailState.REACH.toDays())));
        }
        MailMessage message = latest.get();
        Message doubt = SenderCheck.doubt(message, selection.account());
        return TestResult.of(
                doubt == null,
                List.of(
                        Message.of(
                                "origin.test.nothing-new",
                                selection.listsIn(message).get(0).name(),
                                message.arrived()),
                        doubt != null
                                ? doubt
                                : Message.of(
                                        "origin.test.vouched", message.from().get(0))));
    }

    /** Its headers tell a list from a login page or an invoice. The copy is deleted. */
    private TestResult withColumns(FileCopies.Copy copy, boolean good, List<Message> lines, List<Message> last) {
        boolean readable = true;
        try {
            List<String> headers = Sheets.preview(
                            downloads.path(copy), ReadOptions.AUTOMATIC, PriceUse.SHEET, any -> Optional.empty())
                    .layout()
                    .headers()
                    .stream()
                    .filter(header -> !header.isBlank())
                    .map(RawNames::readable)
                    .toList();
            String first = String.join(", ", headers.subList(0, Math.min(headers.size(), MOST_HEADERS)));
            lines.add(Message.of("origin.test.columns", headers.size() > MOST_HEADERS ? first + ", …" : first));
        } catch (Failure e) {
            readable = false;
            lines.add(e.message());
        } finally {
            downloads.delete(copy);
        }
        lines.addAll(last);
        return TestResult.of(good && readable, lines);
    }

    private static Message sizeOf(long bytes) {
        return bytes < 1_000_000
                ? Message.of("origin.size.kb", Math.max(1, (bytes + 500) / 1000))
                : Message.of("origin.size.mb", BigDecimal.valueOf((bytes + 50_000) / 100_000, 1));
    }
}
