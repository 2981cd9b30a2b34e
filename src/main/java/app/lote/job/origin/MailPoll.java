package app.lote.job.origin;

import static java.util.Objects.requireNonNull;

import app.lote.job.supplier.SupplierRecognition;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.SaveOptions;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.origin.MailAccount;
import app.lote.model.origin.MailFilter;
import app.lote.model.origin.MailSelection;
import app.lote.model.origin.ReceivedMail;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierFit;
import app.lote.model.supplier.SupplierList;
import app.lote.remote.mail.ImapMailbox;
import app.lote.remote.socket.ServerSockets;
import app.lote.store.files.FileCopies;
import app.lote.store.job.Asker;
import app.lote.store.job.JobRequest;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A job's look into a mailbox. It downloads each new attachment, and has an import queued for it in the transaction in which
 * the look succeeds. So after a kill, either all of them are queued or none is.
 */
final class MailPoll {
    private static final int MOST_MENTIONED = 10;

    private final OriginRun run;
    private final Supplier supplier;
    private final SupplierList list;
    private final Clock clock;
    private final MailSearch search;

    MailPoll(OriginRun run, Supplier supplier, SupplierList list, Clock clock) {
        this.run = run;
        this.supplier = supplier;
        this.list = list;
        this.clock = clock;
        MailFilter filter = ((Origin.Mailbox) requireNonNull(list.origin())).filter();
        this.search = new MailSearch(run.database(), supplier, list.number(), filter);
    }

    Fetched poll() {
        MailAccount account = search.selection().account();
        String password = run.access().passwordOf(account, run.context().environment());
        try (ServerSockets sockets = run.access().socketsFor(account, null)) {
            run.context().signal().onTrip(sockets::close);
            try (ImapMailbox mailbox = new ImapMailbox(account, password, sockets)) {
                MailSearch.Look look =
                        search.look(mailbox, run.last().mail(), clock.instant(), run.context()::stillAlive);
                queueAll(mailbox, look.result().picks());
                return conclude(look);
            }
        }
    }

    /** If one download breaks off, those before it are given up too: the next look gets them all again, in their order. */
    private void queueAll(ImapMailbox mailbox, List<MailSelection.Pick> picks) {
        List<FileCopies.Copy> copies = new ArrayList<>();
        try {
            picks.forEach(pick -> take(mailbox, pick).ifPresent(copies::add));
        } catch (RuntimeException e) {
            copies.forEach(run.downloads()::delete);
            throw e;
        }
    }

    /** An attachment that is too large or damaged gets an import that fails, and so keeps no other from being taken. */
    private Optional<FileCopies.Copy> take(ImapMailbox mailbox, MailSelection.Pick pick) {
        FileCopies.Copy copy;
        try {
            copy = run.downloads().of(mailbox, pick);
        } catch (Failure e) {
            if (e.reason() != Reason.BAD_FILE && e.reason() != Reason.TOO_LARGE) {
                throw e;
            }
            queue(pick, null, e.reason() == Reason.BAD_FILE ? e.message() : null);
            return Optional.empty();
        }
        queue(pick, copy, null);
        return Optional.of(copy);
    }

    private void queue(MailSelection.Pick pick, FileCopies.@Nullable Copy copy, @Nullable Message damage) {
        String name = pick.attachment().name();
        ReceivedMail mail = pick.mail().doubt() == null && copy != null && hasUnknownColumns(copy)
                ? pick.mail().doubted(Message.of("origin.doubt.stranger", name, supplier.name()))
                : pick.mail();
        SubmittedFile file = copy == null ? new SubmittedFile(name, "", null, null) : fileOf(pick, copy);
        SaveOptions saving = run.spec().options().saving();
        ImportOptions options = run.spec()
                .options()
                .with(new SaveOptions(saving.batchSize(), mail.doubt() != null, saving.maxChange()));
        ListSource source = run.spec().source().with(run.fetch().with(new ListSource.Found(null, mail, damage)));
        run.context()
                .followWith(
                        JobRequest.childOf(
                                run.context().job(),
                                ImportSpec.of(file, options, ImportSpec.LimitMemory.RECALLS, source),
                                false),
                        new Asker(Message.of("origin.door.mail"), false, search.requestKeyOf(pick.key())));
    }

    /** Anybody may have sent one that is not vouched for, so it is left to its own job to read it, and to fail by itself. */
    private SubmittedFile fileOf(MailSelection.Pick pick, FileCopies.Copy copy) {
        String name = pick.attachment().name();
        return pick.vouched()
                ? run.fileOf(name, copy, null, null)
                : new SubmittedFile(name, copy.name(), copy.fingerprint(), null);
    }

    /** Suppliers also send invoices and order confirmations, whose codes, prices and quantities would pass for a list. */
    private boolean hasUnknownColumns(FileCopies.Copy copy) {
        if (list.shapes().isEmpty()) {
            return false;
        }
        SupplierFit fit =
                new SupplierRecognition(run.database()).fit(run.downloads().path(copy), ReadOptions.AUTOMATIC);
        return Stream.concat(fit.exact().stream(), fit.near().stream()).noneMatch(known -> known.id() == supplier.id());
    }

    private Fetched conclude(MailSearch.Look look) {
        MailSelection.Result result = look.result();
        result.listless().stream()
                .limit(MOST_MENTIONED)
                .forEach(message -> run.say(Message.of("origin.step.no-list", message.subject(), message.arrived())));
        long looked = look.messages().stream()
                .mapToLong(message -> message.arrived().toEpochMilli())
                .max()
                .orElse(0);
        run.note(last -> last.startingMail(look.state(), clock.instant())
                .withMail(state -> state.afterLook(looked, result.waiting())));
        String sender = search.selection().filter().sender();
        if (result.picks().isEmpty() && !result.listless().isEmpty()) {
            return Fetched.nothing(
                    sender, Message.of("origin.found.no-list", result.listless().size(), sender));
        }
        return Fetched.nothing(
                sender, Message.of("origin.found.mail", result.picks().size(), sender));
    }
}
