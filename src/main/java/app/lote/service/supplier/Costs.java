package app.lote.service.supplier;

import app.lote.model.cost.CostChanges;
import app.lote.model.cost.CostPeriod;
import app.lote.model.cost.CostRewind;
import app.lote.model.cost.CostRow;
import app.lote.model.cost.CostTally;
import app.lote.model.cost.ListCosts;
import app.lote.model.cost.OfferMove;
import app.lote.model.cost.PastOffer;
import app.lote.model.cost.TiedOffer;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.supplier.Supplier;
import app.lote.service.job.OutputGuard;
import app.lote.sheet.export.CostSheet;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.job.JobStore;
import app.lote.store.supplier.CostCache;
import app.lote.store.supplier.CostStore;
import app.lote.store.supplier.ListSequence;
import app.lote.text.Texts;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What suppliers have raised, lowered, added and dropped. With {@code onlyTied}, only offers that have a product count. */
public final class Costs {
    private static final int ROWS_AT_ONCE = 5_000;

    private final Database database;
    private final CostStore store;
    private final CostCache<LastList> lastLists;
    private final CostCache<List<ListCosts>> histories;

    /** What a supplier's last list with costs has moved, and whether it had none before to be compared with. */
    record LastList(CostTally moved, boolean isFirst) {}

    Costs(Database database) {
        this.database = database;
        this.store = new CostStore(database);
        this.lastLists = new CostCache<>(database, supplier -> {
            CostChanges last = changes(supplier, CostPeriod.LAST_LIST, false);
            return new LastList(last.tally(), last.comparedWith() == null);
        });
        this.histories = new CostCache<>(database, supplier -> readHistory(supplier, false));
    }

    LastList lastList(Supplier supplier) {
        return lastLists.get(supplier);
    }

    public CostChanges changes(Supplier supplier, CostPeriod period, boolean onlyTied) {
        CostStore.Past past = store.pastOf(supplier, onlyTied);
        List<ListSequence.SavedList> lists = past.lists();
        CostCurrencies currencies = new CostCurrencies(database, supplier, lists);
        int end = endOf(period, lists);
        int start = period instanceof CostPeriod.Since since ? startOf(since.time(), lists) : Math.max(0, end - 1);
        Map<Integer, OfferMove> moves = new HashMap<>();
        double factor = 1;
        for (int at = lists.size() - 1; at >= start && start < end; at--) {
            CostRewind.Step step = takeBack(lists.get(at), past.offers(), currencies);
            if (at < end) {
                step.moves().forEach(move -> moves.merge(move.offer(), move, (later, earlier) -> earlier.then(later)));
                factor *= step.tally().factor();
            }
        }
        return new CostChanges(
                lists.subList(start, end).stream()
                        .map(ListSequence.SavedList::job)
                        .toList(),
                start < end ? lists.get(end - 1).came() : null,
                start > 0 ? lists.get(start - 1).came() : null,
                OfferMove.largestFirst(moves.values()),
                CostTally.of(moves.values(), factor));
    }

    /** Each list that stands, oldest first. */
    public List<ListCosts> history(Supplier supplier, boolean onlyTied) {
        return onlyTied ? readHistory(supplier, true) : histories.get(supplier);
    }

    private List<ListCosts> readHistory(Supplier supplier, boolean onlyTied) {
        CostStore.Past past = store.pastOf(supplier, onlyTied);
        List<ListSequence.SavedList> lists = past.lists();
        CostCurrencies currencies = new CostCurrencies(database, supplier, lists);
        CostTally[] tallies = new CostTally[lists.size()];
        for (int at = lists.size() - 1; at >= 0; at--) {
            tallies[at] = takeBack(lists.get(at), past.offers(), currencies).tally();
        }
        int unknown = unknownAmong(lists);
        List<ListCosts> history = new ArrayList<>();
        double index = 100;
        for (int at = 0; at < tallies.length; at++) {
            index *= tallies[at].factor();
            history.add(
                    new ListCosts(lists.get(at).job(), lists.get(at).came(), at < unknown ? null : tallies[at], index));
        }
        return List.copyOf(history);
    }

    /** These moves of that kind, with their offers and products. */
    public List<CostRow> rows(Supplier supplier, OfferMove.Kind kind, List<OfferMove> moves) {
        List<TiedOffer> offers = store.withProducts(
                supplier, moves.stream().mapToInt(OfferMove::offer).toArray());
        return IntStream.range(0, moves.size())
                .mapToObj(at -> new CostRow(kind, moves.get(at), offers.get(at)))
                .toList();
    }

    /** Kind after kind, a few read at a time. */
    public void forEachRow(Supplier supplier, CostChanges changes, Consumer<CostRow> consumer) {
        for (OfferMove.Kind kind : OfferMove.Kind.values()) {
            List<OfferMove> moves = changes.of(kind);
            for (int from = 0; from < moves.size(); from += ROWS_AT_ONCE) {
                rows(supplier, kind, moves.subList(from, Math.min(moves.size(), from + ROWS_AT_ONCE)))
                        .forEach(consumer);
            }
        }
    }

    /** Writes the rows as CSV, and returns how many there are. The file appears whole or not at all. */
    public int save(Supplier supplier, CostChanges changes, Path file, Texts texts) {
        TieFiles.requireCsv(file, "costs.file.only-csv");
        OutputGuard.require(file, database.folder(), null);
        Disk.save(file, out -> {
            try (CostSheet sheet = new CostSheet(out, texts)) {
                forEachRow(supplier, changes, sheet::write);
            }
        });
        return changes.tally().counts().values().stream()
                .mapToInt(count -> count)
                .sum();
    }

    private static CostRewind.Step takeBack(ListSequence.SavedList list, CostRewind offers, CostCurrencies currencies) {
        for (int batch = list.batches().size() - 1; batch >= 0; batch--) {
            List<PastOffer> changed = list.batches().get(batch).offers();
            for (int at = changed.size() - 1; at >= 0; at--) {
                offers.takeBack(changed.get(at));
            }
        }
        return offers.endList(currencies.before(list.job()), currencies.after(list.job()));
    }

    /** The index after that of the period's last list; 0 if there is none. */
    private int endOf(CostPeriod period, List<ListSequence.SavedList> lists) {
        JobStore jobs = new JobStore(database);
        int end = lists.size();
        if (period instanceof CostPeriod.OneList one) {
            while (end > 0 && lists.get(end - 1).job() != one.job()) {
                end--;
            }
        }
        // A list that has been undone since it was chosen gives way to the last one.
        if (period instanceof CostPeriod.LastList || end == 0) {
            end = lists.size();
            while (end > 0 && !((ImportSpec) jobs.get(lists.get(end - 1).job()).spec()).givesCosts()) {
                end--;
            }
            return end > 0 ? end : lists.size();
        }
        return end;
    }

    /** The first list whose costs are known has nothing to be compared with, so no period of several starts with it. */
    private static int startOf(Instant time, List<ListSequence.SavedList> lists) {
        int start = Math.min(lists.size(), Math.max(1, unknownAmong(lists)));
        while (start < lists.size() && lists.get(start).came().isBefore(time)) {
            start++;
        }
        return start;
    }

    /** How many of the first lists have left no record. A first list always adds offers, so these are older than the records. */
    private static int unknownAmong(List<ListSequence.SavedList> lists) {
        return (int) lists.stream()
                .takeWhile(list -> list.pruned() && list.batches().isEmpty())
                .count();
    }
}
