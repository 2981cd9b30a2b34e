package app.lote.job.supplier;

import app.lote.model.catalog.CatalogRef;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.importing.ListPlan;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.PricedRow;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.sheet.survey.Previewer;
import app.lote.sheet.survey.SurveyResult;
import app.lote.store.catalog.CatalogCurrency;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.job.RememberedMends;
import app.lote.store.supplier.OfferStore;
import app.lote.text.Message;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Runs the first rows of a supplier's list as an import would, in memory. The supplier need not be saved. */
public final class ListForecaster {
    private static final int LINES = 30;
    /** The id that stands in for a supplier which is not saved yet. */
    private static final int UNSAVED = Integer.MAX_VALUE - 1;

    private final Database database;
    private final Supplier supplier;
    private final Path file;
    private final ImportSpec spec;

    /** The reading holds what the user has chosen for this file. */
    public ListForecaster(
            Database database,
            Supplier draft,
            Path file,
            ReadOptions reading,
            ListSource.Answers answers,
            ListSource.@Nullable Fetch fetch) {
        this.database = database;
        this.supplier = withIds(database, draft);
        this.file = file;
        this.spec = ImportSpec.of(
                new SubmittedFile("", "", null, null),
                draft.options().with(reading),
                ImportSpec.LimitMemory.RECALLS,
                new ListSource(supplier.ref(), false, fetch, false, answers, null));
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
        ListStart start = ListStart.read(file, survey, prices);
        List<PricedRow> rows = start.rows();
        ListPlan plan = reading.plan();
        ImportSpec planned = spec.with(preview.layout()).with(spec.source().with(plan));
        ListOutcome own = ListOutcome.of(database, supplier, planned, rows);
        boolean byCode = supplier.rules().match() == SupplierRules.Match.SKU;
        SupplierRules otherWay = supplier.rules().with(byCode ? SupplierRules.Match.BARCODE : SupplierRules.Match.SKU);
        ListOutcome other =
                supplier.id() == UNSAVED ? ListOutcome.of(database, supplier.with(otherWay), planned, rows) : own;
        CatalogCurrency currency =
                new CatalogStore(database).currencyOf(supplier.catalog().name());
        List<Product> products =
                rows.stream().map(PricedRow::product).filter(Objects::nonNull).toList();
        Message fault = currencyFault(rows, currency);
        return new ListForecast(
                preview,
                plan,
                new ListQuestioner(database, supplier, survey, plan).questions(start, own),
                reading.goneColumns(),
                fault != null && currency.code() == null && currency.needed(),
                fault,
                (int) products.stream().map(Product::sku).distinct().count(),
                start.isWhole(),
                (byCode ? own : other).matched(),
                (byCode ? other : own).matched(),
                start.isWhole() && !plan.partial() && !preview.layout().hasUnreadLines()
                        ? RoaringBitmap.andNotCardinality(
                                new OfferStore(database).standing(supplier.id()), own.listed())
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

    private @Nullable Message currencyFault(List<PricedRow> rows, CatalogCurrency currency) {
        for (PricedRow row : rows) {
            Message why = CostCurrency.faultOfRow(row.product(), row.sign(), supplier, currency);
            if (why != null) {
                return why;
            }
        }
        return null;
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
