package app.lote.job.supplier;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowPlace;
import app.lote.model.change.Value;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.SheetRow;
import app.lote.model.supplier.ListTrial;
import app.lote.model.supplier.OfferRule;
import app.lote.model.supplier.Supplier;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.RowReader;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.job.Lessons;
import app.lote.store.supplier.OfferStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Tries a supplier's list against the catalog before anything is saved. */
public final class ListTrials {
    private static final int SAMPLES = 6;

    private final Database database;

    public ListTrials(Database database) {
        this.database = database;
    }

    /** The supplier need not be saved. Its options say how to read the file. */
    public ListTrial of(Path file, Supplier draft) {
        PriceUse prices = draft.options().pricing().use();
        SheetAnswers.Memory memory = new Lessons(database).answersIn(draft.ref().offersCatalog());
        List<String> costChoices = new ArrayList<>();
        ReadOptions reading = CostColumn.chosenIn(file, draft.options().reading(), prices, memory, costChoices::addAll);
        Preview preview = Sheets.preview(file, reading, prices, memory);
        List<Product> rows = preview.layout().columns().containsKey(Field.SKU)
                ? firstRows(file, preview.layout(), prices)
                : List.of();
        Map<String, Long> byCode = new HashMap<>();
        Map<String, Long> byBarcode = new HashMap<>();
        for (Product row : rows) {
            byCode.put(row.sku(), Entity.NONE);
            byBarcode.put(OfferRule.barcodeKey(row.barcode()), Entity.NONE);
        }
        OfferStore offers = new OfferStore(database);
        offers.forEachCode(draft.catalog().name(), (entity, sku, barcode) -> {
            byCode.replace(sku, entity);
            byBarcode.replace(OfferRule.barcodeKey(barcode), entity);
        });
        byBarcode.put("", Entity.NONE);
        ToLongFunction<Product> withCode = row -> byCode.getOrDefault(row.sku(), Entity.NONE);
        ToLongFunction<Product> withBarcode =
                row -> byBarcode.getOrDefault(OfferRule.barcodeKey(row.barcode()), Entity.NONE);
        TaxColumn tax = new TaxColumn(draft.rules().taxColumn(), preview.layout());
        List<ListTrial.Sample> samples = rows.stream()
                .filter(row -> row.price() != null)
                .sorted(Comparator.comparing(
                        row -> withCode.applyAsLong(row) == Entity.NONE && withBarcode.applyAsLong(row) == Entity.NONE))
                .limit(SAMPLES)
                .map(row -> new ListTrial.Sample(
                        offerOf(row, tax),
                        productOf(withCode.applyAsLong(row)),
                        productOf(withBarcode.applyAsLong(row))))
                .toList();
        return new ListTrial(
                preview,
                reading,
                costChoices,
                rows.size(),
                matches(rows, withCode),
                matches(rows, withBarcode),
                samples,
                offers.currencyOf(draft.catalog().name()));
    }

    /** Without their descriptions, which may be long. */
    private static List<Product> firstRows(Path file, Layout layout, PriceUse prices) {
        List<Product> rows = new ArrayList<>();
        try (RowReader reader = Sheets.open(file, layout, prices)) {
            for (SheetRow row = reader.next(); row != null && rows.size() < ListTrial.MOST_ROWS; row = reader.next()) {
                if (row.product() != null) {
                    rows.add(row.product().toBuilder()
                            .set(Field.DESCRIPTION, null)
                            .build());
                }
            }
        }
        return rows;
    }

    private static int matches(List<Product> rows, ToLongFunction<Product> product) {
        return (int) rows.stream()
                .filter(row -> product.applyAsLong(row) != Entity.NONE)
                .count();
    }

    private static ProductState offerOf(Product row, TaxColumn tax) {
        Map<FieldKey, @Nullable Value> values = ProductState.valuesOf(row);
        tax.read(new RowPlace(0, 0), row, values);
        ProductState absent = ProductState.absent(row.sku());
        return absent.with(
                FieldMerge.saving(absent, values, FieldMerge.LaterJobs.NONE).changes());
    }

    private @Nullable Product productOf(long entity) {
        return entity == Entity.NONE
                ? null
                : new CatalogStore(database).products(new long[] {entity}).get(0);
    }
}
