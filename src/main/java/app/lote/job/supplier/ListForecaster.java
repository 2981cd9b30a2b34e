package app.lote.job.supplier;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.importing.ListPlan;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.PricedRow;
import app.lote.model.importing.SaveOptions;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.Job;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetRow;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.ListQuestion;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.RuledSupplier;
import app.lote.model.supplier.Sourcing;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.FilledRow;
import app.lote.sheet.row.ReadBudget;
import app.lote.sheet.row.RowReader;
import app.lote.sheet.survey.Previewer;
import app.lote.sheet.survey.SurveyResult;
import app.lote.store.catalog.CatalogCurrency;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.change.ChangeWriter;
import app.lote.store.change.OpenBatch;
import app.lote.store.change.WorkingCatalog;
import app.lote.store.db.Database;
import app.lote.store.job.RememberedMends;
import app.lote.store.supplier.OfferStore;
import app.lote.support.Failure;
import app.lote.text.Message;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Runs the first rows of a supplier's list as an import would, in memory. The supplier need not be saved. */
public final class ListForecaster {
    private static final int LINES = 30;
    private static final int UNMATCHED_SAMPLES = 500;
    /** The id that stands in for a supplier which is not saved yet. */
    private static final int UNSAVED = Integer.MAX_VALUE - 1;

    private final Database database;
    private final Supplier supplier;
    private final Path file;
    private final ImportSpec spec;

    /** What came of the rows under one way of matching. */
    private record Outcome(int matched, RoaringBitmap listed, Collection<ListForecast.Line> lines) {}

    /** The reading holds what the user has chosen for this file. */
    public ListForecaster(
            Database database,
            Supplier draft,
            Path file,
            ReadOptions reading,
            ListSource.Answers answers,
            ListSource.@Nullable Fetch fetch) {
        this(
                database,
                withIds(database, draft),
                file,
                ImportSpec.of(
                        new SubmittedFile("", "", null, null),
                        draft.options().with(reading),
                        ImportSpec.LimitMemory.RECALLS,
                        new ListSource(withIds(database, draft).ref(), false, fetch, false, answers, null)));
    }

    /** For the import with that spec. */
    ListForecaster(Database database, Supplier supplier, Path file, ImportSpec spec) {
        this.database = database;
        this.supplier = supplier;
        this.file = file;
        this.spec = spec.with(spec.options().with(new SaveOptions(1, true, null)));
    }

    private static Supplier withIds(Database database, Supplier draft) {
        CatalogRef catalog = new CatalogRef(
                new CatalogStore(database).idOf(draft.catalog().name()),
                draft.catalog().name());
        return new Supplier(
                draft.id() == 0 ? UNSAVED : draft.id(),
                draft.name(),
                catalog,
                draft.rules(),
                draft.defaults(),
                draft.lists());
    }

    /** With {@code wholeFile} it looks for questions in all of the file, as its import does. */
    public ListForecast forecast(Instant now, boolean wholeFile) {
        PriceUse prices = spec.options().pricing().use();
        ListReading reading = new ListReading(database, supplier, file, spec);
        SurveyResult survey = reading.survey(now, wholeFile ? count -> {} : null);
        survey = survey.with(new RememberedMends(database)
                .forFile(
                        supplier.catalog().name(),
                        supplier.ref(),
                        survey.layout().headers()));
        Preview preview = new Previewer(survey, prices).preview(file);
        List<PricedRow> rows = firstRows(preview.layout(), prices);
        boolean whole = rows.size() <= ListForecast.MOST_ROWS;
        rows = rows.subList(0, Math.min(rows.size(), ListForecast.MOST_ROWS));

        ListPlan plan = reading.plan();

        ImportSpec planned = spec.with(preview.layout()).with(spec.source().with(plan));
        Outcome own = run(planned, rows, supplier.rules().match());
        boolean byCode = supplier.rules().match() == SupplierRules.Match.SKU;
        Outcome other = supplier.id() == UNSAVED
                ? run(planned, rows, byCode ? SupplierRules.Match.BARCODE : SupplierRules.Match.SKU)
                : own;
        CatalogCurrency currency =
                new CatalogStore(database).currencyOf(supplier.catalog().name());
        List<Product> products =
                rows.stream().map(PricedRow::product).filter(Objects::nonNull).toList();
        Message fault = currencyFault(rows, currency);
        return new ListForecast(
                preview,
                plan,
                questions(survey, plan, own),
                reading.goneColumns(),
                fault != null && currency.code() == null && currency.needed(),
                fault,
                (int) products.stream().map(Product::sku).distinct().count(),
                whole,
                (byCode ? own : other).matched(),
                (byCode ? other : own).matched(),
                whole && !plan.partial() && !preview.layout().hasUnreadLines()
                        ? RoaringBitmap.andNotCardinality(
                                new OfferStore(database).numbers(supplier.id(), false), own.listed())
                        : 0,
                products.stream()
                        .map(Product::currency)
                        .filter(Objects::nonNull)
                        .collect(Collectors.toCollection(TreeSet::new)),
                currency.code(),
                own.lines().stream()
                        .sorted(Comparator.comparingInt(ListForecaster::interest)
                                .reversed())
                        .limit(LINES)
                        .toList());
    }

    /** The survey's doubts that only a supplier's list raises, with their answers worked out. It reads nothing if there are none. */
    List<ListQuestion> questions(SurveyResult survey, ListPlan plan) {
        if (survey.doubts().stream().noneMatch(doubt -> doubt.kind().isOfList())) {
            return List.of();
        }
        ImportSpec planned = spec.with(survey.layout()).with(spec.source().with(plan));
        boolean readable = survey.doubts().stream().noneMatch(doubt -> doubt.kind() == Doubt.Kind.UNREADABLE);
        List<PricedRow> rows =
                readable ? firstRows(survey.layout(), spec.options().pricing().use()) : List.of();
        return questions(survey, plan, run(planned, rows, supplier.rules().match()));
    }

    private List<ListQuestion> questions(SurveyResult survey, ListPlan plan, Outcome tried) {
        Map<Integer, List<Doubt>> byTable = survey.doubts().stream()
                .filter(doubt -> doubt.kind().isOfList())
                .collect(Collectors.groupingBy(Doubt::table, TreeMap::new, Collectors.toList()));
        if (byTable.isEmpty()) {
            return List.of();
        }
        Map<Integer, List<SampleRows.Sample>> samples = samples(survey.layout(), byTable.keySet(), tried);
        String currency =
                new CatalogStore(database).currencyOf(supplier.catalog().name()).code();
        return byTable.entrySet().stream()
                .flatMap(table -> new WorkedAnswers(
                                survey.layout(),
                                table.getValue(),
                                plan.reading(),
                                new SampleRows(
                                        supplier.ruled(), currency, samples.getOrDefault(table.getKey(), List.of())))
                        .questions().stream())
                .toList();
    }

    /** By table: those of its first rows that match a product, and some that do not. */
    private Map<Integer, List<SampleRows.Sample>> samples(Layout layout, Set<Integer> tables, Outcome tried) {
        Map<String, ProductState> present = new HashMap<>();
        tried.lines().stream()
                .filter(line -> line.before().exists())
                .forEach(line -> present.put(line.offer().code(), line.before()));
        Map<String, Offer.Terms> kept = new HashMap<>();
        tried.lines().forEach(line -> kept.put(line.offer().code(), line.offer().terms()));
        Map<Integer, List<SampleRows.Sample>> samples = new HashMap<>();
        try (RowReader reader =
                new RowReader(file, layout, spec.options().pricing().use(), ReadBudget.preview())) {
            for (SheetRow row = reader.next(); row != null; row = reader.next()) {
                FilledRow filled = reader.lastCells().filled();
                boolean skipped = row.product() == null && row.problems().get(0).kind() == Problem.Kind.SKIPPED;
                String code = filled.columns().code(filled.row()).value();
                List<SampleRows.Sample> ofTable = samples.computeIfAbsent(filled.table(), any -> new ArrayList<>());
                if (!skipped
                        && tables.contains(filled.table())
                        && (present.containsKey(code) || ofTable.size() < UNMATCHED_SAMPLES)) {
                    ofTable.add(new SampleRows.Sample(
                            filled.row(),
                            present.getOrDefault(code, ProductState.absent(code)),
                            kept.getOrDefault(code, Offer.Terms.NONE)));
                }
            }
        } catch (Failure e) {
            return samples; // the survey has a doubt about that fault, and the rows before it will do
        }
        return samples;
    }

    /** Reads one row more than is tried, to tell whether the list goes on. Descriptions may be long, and are dropped. */
    private List<PricedRow> firstRows(Layout layout, PriceUse prices) {
        List<PricedRow> rows = new ArrayList<>();
        if (!layout.columns().containsKey(Field.SKU)) {
            return rows;
        }
        try (RowReader reader = Sheets.open(file, layout, prices)) {
            for (SheetRow next = reader.next();
                    next != null && rows.size() <= ListForecast.MOST_ROWS;
                    next = reader.next()) {
                PricedRow row = PricedRow.asInSheet(next);
                Product brief = row.product() == null
                        ? null
                        : row.product().toBuilder().set(Field.DESCRIPTION, null).build();
                rows.add(new PricedRow(row.place(), brief, row.problems(), row.sign(), false, row.terms()));
            }
        }
        return rows;
    }

    private @Nullable Message currencyFault(List<PricedRow> rows, CatalogCurrency currency) {
        for (PricedRow row : rows) {
            Value.Price cost = row.product() == null ? null : new ProductState(row.product(), true, false).price();
            Message why = cost == null
                    ? null
                    : CostCurrency.fault(
                            cost,
                            row.sign(),
                            supplier.ruled(),
                            currency,
                            supplier.catalog().name());
            if (why != null) {
                return why;
            }
        }
        return null;
    }

    private Outcome run(ImportSpec planned, List<PricedRow> rows, SupplierRules.Match match) {
        RuledSupplier ruled = new RuledSupplier(
                supplier.id(), supplier.name(), supplier.rules().with(match));
        return ChangeWriter.inMemory(database, Job.unsaved(planned, supplier.catalog()), batch -> {
            batch.pricing().assume(ruled);
            Set<@Nullable String> codes = rows.stream().map(PricedRow::code).collect(Collectors.toSet());
            OfferSaver saver =
                    new OfferSaver(supplier.catalog(), planned, product -> FieldMerge.LaterJobs.NONE, codes::contains);
            saver.begin(batch, rows, true);
            WorkingCatalog offers = batch.catalog(supplier.id());
            Map<Long, ListForecast.Line> lines = new LinkedHashMap<>();
            RoaringBitmap listed = new RoaringBitmap();
            for (PricedRow row : rows) {
                long offer = saver.save(batch, row, any -> FieldMerge.LaterJobs.NONE);
                if (offer != Entity.NONE) {
                    lines.put(
                            offer,
                            lineOf(
                                    batch,
                                    Offer.of(offer, ruled, offers.state(offer)),
                                    Offer.tieOf(offers.state(offer))));
                }
                String code = row.code();
                listed.add(code == null ? 0 : Entity.number(offers.entityOf(code)));
            }
            return new Outcome(
                    (int) lines.values().stream()
                            .filter(line -> line.before().exists())
                            .count(),
                    listed,
                    lines.values());
        });
    }

    private ListForecast.Line lineOf(OpenBatch batch, Offer offer, int tie) {
        long product = Entity.of(supplier.catalog().id(), tie);
        ProductState absent = ProductState.absent(offer.code());
        return tie == 0
                ? new ListForecast.Line(offer, absent, new Sourcing(absent, List.of(), null))
                : new ListForecast.Line(
                        offer,
                        batch.catalog().stateAtStart(product),
                        batch.pricing().sourcingOf(product));
    }

    /** The rows most worth showing are those that would be held, and then those whose product would change. */
    private static int interest(ListForecast.Line line) {
        ProductState before = line.before();
        ProductState after = line.after().product();
        return (after.derived().waits() ? 8 : 0)
                + (before.exists() ? 4 : 0)
                + (Objects.equals(before.derived().price(), after.derived().price()) ? 0 : 2)
                + (Objects.equals(before.get(FieldKey.STOCK), after.get(FieldKey.STOCK)) ? 0 : 1);
    }
}
