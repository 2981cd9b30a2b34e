package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.job.JobContext;
import app.lote.job.Recency;
import app.lote.job.RowTarget;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.HeldChange;
import app.lote.model.change.Value;
import app.lote.model.importing.ListPlan;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowSample;
import app.lote.model.sheet.Table;
import app.lote.model.supplier.ListShape;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.model.supplier.SupplierRules;
import app.lote.sheet.Sheets;
import app.lote.store.change.OpenBatch;
import app.lote.store.db.Database;
import app.lote.store.files.FileCopies;
import app.lote.store.job.HeldChanges;
import app.lote.store.supplier.ListStore;
import app.lote.store.supplier.SupplierStore;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What an import does with a supplier's list: it judges it as a whole, saves its rows as offers, and deals with what it left out. */
public final class ListImport implements RowTarget {
    private final Database database;
    private final JobContext context;
    private final ImportSpec spec;
    private final SupplierRef supplier;
    private final ListPlan plan;
    private final Recency recency;
    private final OfferSaver offers;
    /** That of {@code recency} at the last batch. It starts at 0, so that any later job voids the early index. */
    private int version;

    /**
     * The spec has its layout and its plan.
     *
     * @param earlyIndex one that this run has begun to read before it made {@code recency}, or null
     */
    public ListImport(
            Database database,
            JobContext context,
            ImportSpec spec,
            Recency recency,
            @Nullable CompletableFuture<CatalogIndex> earlyIndex) {
        this.database = database;
        this.context = context;
        this.spec = spec;
        this.supplier = requireNonNull(spec.supplier());
        this.plan = requireNonNull(spec.source().plan());
        this.recency = recency;
        ListedCodes codes = new ListedCodes(
                new FileCopies(database.folder()).path(spec.file().copy()), spec, context::stillAlive);
        this.offers = new OfferSaver(context.job().catalog(), spec, recency::of, codes::has, earlyIndex);
    }

    /** Holds the list if it looks wrong as a whole, and otherwise goes on to its rows. A dry run goes on in any case. */
    public void admit(Path file, RowSample sample) {
        RuledSupplier saved = new SupplierStore(database).get(supplier).ruled();
        BigDecimal limit = Optional.ofNullable(spec.options().saving().maxChange())
                .orElse(saved.rules().maxChange());
        Message why = plan.accepted() ? null : new ListAudit(database, context, spec, limit).judge(file, sample);
        context.commit(batch -> {
            Value own = new Value.Quantity(BigDecimal.valueOf(listNumber(batch)));
            boolean replacesAny = !plan.partial() && spec.givesCosts() && spec.feeds(Field.STOCK);
            batch.holds().overtake(supplier.id(), HeldChange.Target.LIST, list -> replacesAny || list.equals(own));
            requireNonNull(spec.layout())
                    .notices()
                    .forEach(notice -> batch.report(Problem.ofWholeJob(Problem.Kind.WARNING, notice.message())));
            if (saved.rules().standing() == SupplierRules.Standing.PAUSED) {
                batch.report(
                        Problem.ofWholeJob(Problem.Kind.WARNING, Message.of("supplier.list.of-paused", saved.name())));
            }
            if (why != null) {
                batch.holds()
                        .hold(
                                Problem.ofWholeJob(Problem.Kind.HELD, why),
                                HeldChange.Target.LIST,
                                Entity.of(supplier.id(), 0),
                                FieldKey.EXISTS,
                                own);
            }
            return context.checkpoint()
                    .at(why == null || spec.isDryRun() ? Checkpoint.Phase.ROWS : Checkpoint.Phase.HELD, 0);
        });
    }

    @Override
    public void begin(OpenBatch batch, List<PricedRow> rows) {
        recency.catchUp(batch);
        offers.begin(batch, rows, version != recency.version());
        version = recency.version();
    }

    @Override
    public long save(OpenBatch batch, PricedRow row, LongFunction<FieldMerge.LaterJobs> later) {
        return offers.save(batch, row, later);
    }

    /** Call it after the last row, on each run that gets so far. */
    public void settleUnlisted() {
        Job job = context.job();
        if (spec.retry() != null) {
            long list = requireNonNull(job.parent());
            if (new HeldChanges(database).hasAcceptedWithdrawal(job.id(), list)) {
                new Withdrawal(database, context, recency, list).withdraw();
            }
            return;
        }
        SupplierRules rules = new SupplierStore(database).get(supplier).rules();
        boolean whole = !plan.partial() && !holdsRejectedRows() && (spec.givesCosts() || spec.feeds(Field.STOCK));
        boolean mayHaveRecoded = spec.givesCosts()
                && !requireNonNull(spec.layout()).hasUnreadLines()
                && rules.match() == SupplierRules.Match.BARCODE;
        ListedOffers noted = job.checkpoint().counts().cursor() == 0 ? offers.noted() : null;
        if (whole && rules.missing() == SupplierRules.Missing.WITHDRAW) {
            new Withdrawal(database, context, recency, job.id(), noted).withdrawUnlessCutOff();
        } else if (whole || mayHaveRecoded) {
            new Withdrawal(database, context, recency, job.id(), noted).keep(mayHaveRecoded, whole);
        }
    }

    /** So that the list's next file needs no answers. A file of rejected rows is no file of the list. */
    public void remember(OpenBatch batch) {
        if (holdsRejectedRows()) {
            return;
        }
        Layout layout = requireNonNull(spec.layout());
        Map<String, String> fed = new LinkedHashMap<>();
        Table first = layout.tables().get(0);
        first.columnsByName().forEach((name, columns) -> fed.put(name, first.headersOf(columns)));
        fed.values().removeIf(header -> header.isBlank() || !ListShape.names(layout.headers(), header));
        int number = listNumber(batch);
        SupplierList list = listsIn(batch).list(number).orElseGet(() -> SupplierList.numbered(number));
        if (list.shapes().isEmpty()) {
            ListStore.save(batch.handle(), supplier.id(), number, plan.partial(), list.origin());
        }
        // A file that was held has said nothing yet, so it is still news when it comes again.
        String fingerprint = context.checkpoint().phase() == Checkpoint.Phase.HELD
                ? null
                : spec.file().version();
        ListStore.remember(
                batch.handle(),
                context.job().id(),
                supplier.id(),
                new ListShape(number, layout.headers(), plan.reading(), fed, layout.newWords(), fingerprint));
    }

    /** A new list gets the next number, unless another file with its headers has come first. */
    private int listNumber(OpenBatch batch) {
        if (plan.list() != 0) {
            return plan.list();
        }
        Supplier saved = listsIn(batch);
        return saved.lists().stream()
                .filter(list ->
                        list.headers().equals(requireNonNull(spec.layout()).headers()))
                .findFirst()
                .orElseGet(saved::newList)
                .number();
    }

    private Supplier listsIn(OpenBatch batch) {
        return SupplierStore.get(batch.handle(), supplier);
    }

    private boolean holdsRejectedRows() {
        return Sheets.holdsRejectedRows(requireNonNull(spec.layout()));
    }
}
