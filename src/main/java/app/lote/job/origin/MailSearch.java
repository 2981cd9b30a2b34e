package app.lote.job.origin;

import static java.util.Objects.requireNonNull;

import app.lote.model.origin.MailFilter;
import app.lote.model.origin.MailMessage;
import app.lote.model.origin.MailSelection;
import app.lote.model.origin.MailState;
import app.lote.model.origin.ReceivedMail;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.remote.mail.ImapMailbox;
import app.lote.store.db.Database;
import app.lote.store.job.JobStore;
import app.lote.store.supplier.ListStore;
import app.lote.store.supplier.MailAccountStore;
import app.lote.store.supplier.SupplierStore;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a mailbox has for one of a supplier's lists. It changes nothing, so a test can use it too. */
public final class MailSearch {
    /** How far the mail server's clock may be behind Lote's. */
    private static final Duration CLOCK_SLACK = Duration.ofMinutes(10);

    private final Database database;
    private final Supplier supplier;
    private final int list;
    private final MailSelection selection;

    /**
     * What a look has found.
     *
     * @param state the one that it went by, which is new on a first look
     * @param messages those of the sender that it has seen
     */
    public record Look(MailState state, List<MailMessage> messages, MailSelection.Result result) {}

    public MailSearch(Database database, Supplier supplier, int list, MailFilter filter) {
        this.database = database;
        this.supplier = supplier;
        this.list = list;
        List<MailFilter> rivals = filtersIn(
                        filter.mailbox(), supplier.lists().stream().filter(other -> other.number() != list))
                .toList();
        List<MailSelection.Neighbour> neighbours = new SupplierStore(database)
                .all().stream()
                        .filter(other -> other.id() != supplier.id()
                                && other.catalog().id() == supplier.catalog().id())
                        .flatMap(other -> filtersIn(filter.mailbox(), other.lists().stream())
                                .map(theirs -> new MailSelection.Neighbour(other.name(), theirs)))
                        .toList();
        this.selection =
                new MailSelection(new MailAccountStore(database).get(filter.mailbox()), filter, rivals, neighbours);
    }

    public MailSelection selection() {
        return selection;
    }

    /** A first look takes nothing that arrived before the list's last file was imported. */
    public Look look(ImapMailbox mailbox, @Nullable MailState saved, Instant now, Runnable stillAlive) {
        Instant reach = now.minus(MailState.REACH);
        Instant since = saved == null ? reach : Collections.min(List.of(reach, Instant.ofEpochMilli(saved.since())));
        List<MailMessage> messages = mailbox.from(selection.filter().sender(), since, stillAlive);
        Instant floor = new ListStore(database)
                .lastFileAt(supplier.id(), list)
                .map(last -> last.minus(CLOCK_SLACK))
                .filter(reach::isBefore)
                .orElse(reach);
        MailState state = saved != null ? saved : selection.start(messages, floor);
        int room = MailSelection.MOST_DOUBTED
                - new JobStore(database).doubtedOf(supplier.ref()).size();
        return new Look(state, messages, selection.of(messages, state, key -> takenAs(key, saved == null), room));
    }

    /** No two jobs can have one request key, so an attachment is taken once, and by one of the supplier's lists. */
    String requestKeyOf(String attachment) {
        return "MAIL:" + supplier.id() + " " + attachment;
    }

    /** What was another supplier's list does not become this one's when that is removed, or gets another filter. */
    private Optional<ReceivedMail> takenAs(String attachment, boolean firstLook) {
        return new JobStore(database)
                .withRequestKeyLike("MAIL:% " + attachment).stream()
                        .filter(job -> requireNonNull(job.supplier()).id() == supplier.id()
                                || (!firstLook
                                        && !job.isDryRun()
                                        && job.job().catalog().id()
                                                == supplier.catalog().id()))
                        .findFirst()
                        .map(job -> job.importSpec().source().mail());
    }

    private static Stream<MailFilter> filtersIn(String mailbox, Stream<SupplierList> lists) {
        return lists.flatMap(list ->
                        list.origin() instanceof Origin.Mailbox mail ? Stream.of(mail.filter()) : Stream.empty())
                .filter(filter -> filter.mailbox().equals(mailbox));
    }
}
