package app.lote.service.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.origin.MailState;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.OriginState;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.model.supplier.SupplierWarning;
import app.lote.store.db.Database;
import app.lote.store.supplier.ListStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.support.ChangeNotifier;
import app.lote.text.Message;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What needs a look about the lists that come from origins, although no job has failed. */
public final class ListWarnings {
    private final SupplierStore store;
    private final ListStore listStore;
    private final ScheduleLoop loop;
    private final ChangeNotifier changes;
    private final Clock clock;

    ListWarnings(Database database, ScheduleLoop loop, ChangeNotifier changes, Clock clock) {
        this.store = new SupplierStore(database);
        this.listStore = new ListStore(database);
        this.loop = loop;
        this.changes = changes;
        this.clock = clock;
    }

    /** At most one for each list: it cannot be queued, has more doubtful mail than has room, or has long not changed. */
    public List<SupplierWarning> all() {
        List<SupplierWarning> warnings = new ArrayList<>();
        for (Supplier supplier : store.all()) {
            for (SupplierList list : supplier.isActive() ? supplier.fetched() : List.<SupplierList>of()) {
                warningOf(supplier, list)
                        .ifPresent(message ->
                                warnings.add(new SupplierWarning(supplier, new SupplierWarning.OfList(list), message)));
            }
        }
        return warnings;
    }

    /** Gives up the doubtful mail that waits. A warning of a stale list comes back if that stays the same for as long again. */
    public void dismiss(Supplier supplier, SupplierList list) {
        listStore.changeOriginState(
                supplier.id(),
                list.number(),
                state -> state.doubtedWaiting() > 0
                        ? state.withMail(MailState::withoutWaiting)
                        : state.dismissedAt(clock.instant()));
        changes.signal();
    }

    private Optional<Message> warningOf(Supplier supplier, SupplierList list) {
        OriginState state = listStore.originState(supplier.id(), list.number());
        Origin origin = requireNonNull(list.origin());
        Optional<Message> refusal =
                loop.refusalOf(ListSchedule.keyOf(supplier, list)).filter(why -> origin.everyHours() != null);
        if (refusal.isPresent()) {
            return refusal.map(why -> Message.of("origin.not-queued", supplier.name(), why));
        }
        if (state.doubtedWaiting() > 0) {
            return Optional.of(Message.of("origin.mail.waiting", state.doubtedWaiting(), origin.host()));
        }
        String code = origin instanceof Origin.Mailbox ? "origin.mail.stale" : "supplier.link.stale";
        return state.staleSince(clock.instant())
                .filter(since -> origin.everyHours() != null)
                .map(since -> Message.of(code, supplier.name(), since));
    }
}
