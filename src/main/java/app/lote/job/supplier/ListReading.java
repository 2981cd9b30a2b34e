package app.lote.job.supplier;

import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.importing.ListPlan;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.SheetRow;
import app.lote.model.supplier.Supplier;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.RowReader;
import app.lote.store.catalog.CatalogCurrency;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.job.RememberedAnswers;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Settles how a supplier's file is read, and asks whatever has to be known before any of it is saved. */
public final class ListReading {
    private static final int ROWS_FOR_CURRENCY = 200;

    private final Database database;
    private final Supplier supplier;
    private final Path file;
    private final ImportSpec spec;
    private final ListPlanner.Result planned;

    /** The supplier need not be saved. */
    public ListReading(Database database, Supplier supplier, Path file, ImportSpec spec) {
        this.database = database;
        this.supplier = supplier;
        this.file = file;
        this.spec = spec;
        this.planned =
                new ListPlanner(database, supplier, file, spec).plan(spec.file().version());
    }

    public ListPlan plan() {
        return planned.plan();
    }

    /** With the cost column chosen. Fails if that is in doubt, or if a column that the list had is gone. */
    public ReadOptions requireOptions() {
        Message gone = whichColumnsAreGone();
        if (gone != null) {
            throw new Failure(Reason.NEEDS_DECISION, gone, null);
        }
        return options(headers -> {
            throw Failure.of(Reason.NEEDS_DECISION, "supplier.which-cost", String.join(", ", headers), headers.get(0));
        });
    }

    /** Fails if the list lacks its tax column, or if its costs have a currency and the catalog's prices have none. */
    public void requireFit(Layout layout) {
        TaxColumn.requireIn(layout, plan().taxColumn());
        CatalogCurrency currency =
                new CatalogStore(database).currencyOf(supplier.catalog().name());
        if (currency.code() != null || !currency.needed()) {
            return;
        }
        try (RowReader reader =
                Sheets.open(file, layout, spec.options().pricing().use())) {
            SheetRow row = reader.next();
            for (int read = 0; row != null && read < ROWS_FOR_CURRENCY; read++, row = reader.next()) {
                Value.Price cost = row.product() == null ? null : new ProductState(row.product(), true, false).price();
                Message why = cost == null
                        ? null
                        : CostCurrency.fault(
                                cost,
                                null,
                                supplier.ruled(),
                                currency,
                                supplier.catalog().name());
                if (why != null) {
                    throw new Failure(Reason.NEEDS_DECISION, why, null);
                }
            }
        }
    }

    /** {@code ask} is given the headers between which the user must choose the cost. */
    ReadOptions options(Consumer<List<String>> ask) {
        return CostColumn.chosenIn(
                file, plan().reading(), spec.options().pricing().use(), memory(), ask);
    }

    SheetAnswers.Memory memory() {
        return new RememberedAnswers(database).answersIn(supplier.ref().offersCatalog());
    }

    /** The headers of the columns that fed the list last time and are gone, by the name of what each fed. */
    Map<String, String> goneColumns() {
        return planned.gone();
    }

    /** Null if none is. */
    @Nullable
    Message whichColumnsAreGone() {
        Map<String, String> gone = planned.gone();
        if (gone.isEmpty()) {
            return null;
        }
        return Message.of(
                "supplier.column-gone",
                gone.size(),
                gone.values().stream().map(header -> "“" + header + "”").collect(Collectors.joining(", ")),
                gone.keySet().stream().map(name -> "--map " + name + "=…").collect(Collectors.joining(" ")));
    }
}
