package app.lote.job.supplier;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowPlace;
import app.lote.model.change.Value;
import app.lote.model.sheet.CurrencySign;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.SheetRow;
import app.lote.model.supplier.ListTrial;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferRule;
import app.lote.model.supplier.Supplier;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.RowReader;
import app.lote.sheet.value.Currencies;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.job.RememberedAnswers;
import app.lote.store.supplier.OfferStore;
import app.lote.support.Failure;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries a supplier's list against the catalog before anything is saved. */
public final class ListTrials {
    private static final int SAMPLES = 30;

    private final Database database;
    private final OfferStore offers;

    /** One code of the list, and what is known of it in the catalog and among the supplier's offers. */
    private static final class Listed {
        private Product row;
        private long byCode;
        private long byBarcode;
        private long tie;
        private boolean newCost = true;
        private boolean newStock = true;

        Listed(Product row) {
            this.row = row;
        }

        /** A row shows the rules at work best if it has a product, and a cost that has changed. */
        int interest() {
            boolean matches = byCode != Entity.NONE || byBarcode != Entity.NONE;
            return (matches ? 4 : 0) + (newCost && row.price() != null ? 2 : 0) + (newStock ? 1 : 0);
        }
    }

    /** @param named the codes of the rows that are rejected or skipped, which are listed all the same */
    private record Rows(
            Map<String, Listed> byCode,
            Set<String> named,
            @Nullable CurrencySign sign,
            boolean whole) {}

    public ListTrials(Database database) {
        this.database = database;
        this.offers = new OfferStore(database);
    }

    /** The supplier need not be saved. Its options say how to read the file. */
    public ListTrial of(Path file, Supplier draft) {
        PriceUse prices = draft.options().pricing().use();
        SheetAnswers.Memory memory =
                new RememberedAnswers(database).answersIn(draft.ref().offersCatalog());
        List<String> costChoices = new ArrayList<>();
        ReadOptions reading = CostColumn.chosenIn(file, draft.options().reading(), prices, memory, costChoices::addAll);
        Preview preview = Sheets.preview(file, reading, prices, memory);
        Rows rows = firstRows(file, preview.layout(), prices);
        int unlisted = compareWithOffers(rows, draft);
        Collection<Listed> listed = rows.byCode().values();
        findProducts(listed, draft.catalog().name());
        Optional<TaxColumn> tax = taxIn(preview.layout(), draft);
        String currency = offers.currencyOf(draft.catalog().name());
        CurrencySign sign = rows.sign();
        return new ListTrial(
                preview,
                costChoices,
                tax.isEmpty(),
                listed.size(),
                rows.whole(),
                (int) listed.stream().filter(one -> one.byCode != Entity.NONE).count(),
                (int) listed.stream()
                        .filter(one -> one.byBarcode != Entity.NONE)
                        .count(),
                rows.whole() ? unlisted : 0,
                listed.stream()
                        .map(one -> one.row.currency())
                        .filter(Objects::nonNull)
                        .collect(Collectors.toCollection(TreeSet::new)),
                sign,
                sign != null && currency != null && Currencies.isSeldomWritten(currency, sign),
                samples(
                        listed,
                        tax.orElseGet(() -> new TaxColumn(null, preview.layout())),
                        draft.catalog().name()),
                currency);
    }

    /** Without their descriptions, which may be long. */
    private static Rows firstRows(Path file, Layout layout, PriceUse prices) {
        Map<String, Listed> rows = new LinkedHashMap<>();
        Set<String> named = new HashSet<>();
        if (!layout.columns().containsKey(Field.SKU)) {
            return new Rows(rows, named, null, false);
        }
        CurrencySign sign = null;
        try (RowReader reader = Sheets.open(file, layout, prices)) {
            SheetRow next = reader.next();
            for (int read = 0; next != null && read < ListTrial.MOST_ROWS; read++) {
                if (next.product() == null) {
                    Optional.ofNullable(next.problems().get(0).sku()).ifPresent(named::add);
                } else {
                    Product row = next.product().toBuilder()
                            .set(Field.DESCRIPTION, null)
                            .build();
                    rows.computeIfAbsent(row.sku(), code -> new Listed(row)).row = row;
                    sign = sign == null ? next.sign() : sign;
                }
                next = reader.next();
            }
            return new Rows(rows, named, sign, next == null);
        }
    }

    /** Notes each row's tie, and whether it has changed. Returns how many standing offers have no row. */
    private int compareWithOffers(Rows rows, Supplier draft) {
        AtomicInteger unlisted = new AtomicInteger();
        if (draft.id() != 0) {
            offers.forEachOffer(draft, offer -> {
                Listed listed = rows.byCode().get(offer.code());
                if (listed != null) {
                    listed.tie = offer.product();
                    listed.newCost = offer.withdrawn() || differ(offer.cost(), listed.row.price());
                    listed.newStock = differ(offer.stock(), listed.row.stock());
                } else if (!offer.withdrawn() && !rows.named().contains(offer.code())) {
                    unlisted.incrementAndGet();
                }
            });
        }
        return unlisted.get();
    }

    private static boolean differ(@Nullable BigDecimal saved, @Nullable BigDecimal listed) {
        return listed != null && (saved == null || saved.compareTo(listed) != 0);
    }

    /** As in an import, a tie comes before either way of matching, and a barcode that two products share finds neither. */
    private void findProducts(Collection<Listed> listed, String catalog) {
        Map<String, Long> byCode = new HashMap<>();
        Map<String, List<Long>> byBarcode = new HashMap<>();
        for (Listed one : listed) {
            byCode.put(one.row.sku(), Entity.NONE);
            byBarcode.put(OfferRule.barcodeKey(one.row.barcode()), List.of());
        }
        byBarcode.remove("");
        offers.forEachCode(catalog, (entity, sku, barcode) -> {
            byCode.replace(sku, entity);
            byBarcode.computeIfPresent(
                    OfferRule.barcodeKey(barcode),
                    (key, found) -> found.isEmpty() ? List.of(entity) : List.of(found.get(0), entity));
        });
        for (Listed one : listed) {
            List<Long> found = byBarcode.getOrDefault(OfferRule.barcodeKey(one.row.barcode()), List.of());
            one.byCode = one.tie != Entity.NONE ? one.tie : byCode.getOrDefault(one.row.sku(), Entity.NONE);
            one.byBarcode = one.tie != Entity.NONE || found.size() != 1 ? one.tie : found.get(0);
        }
    }

    private static Optional<TaxColumn> taxIn(Layout layout, Supplier draft) {
        try {
            return Optional.of(new TaxColumn(draft.rules().taxColumn(), layout));
        } catch (Failure e) {
            return Optional.empty();
        }
    }

    private List<ListTrial.Sample> samples(Collection<Listed> listed, TaxColumn tax, String catalog) {
        List<Listed> chosen = listed.stream()
                .sorted(Comparator.comparingInt(Listed::interest).reversed())
                .limit(SAMPLES)
                .toList();
        Map<Long, ProductState> products = new CatalogStore(database)
                .states(chosen.stream()
                        .flatMap(one -> Stream.of(one.byCode, one.byBarcode))
                        .filter(entity -> entity != Entity.NONE)
                        .toList());
        Map<String, List<Offer>> present = offers.of(
                catalog,
                products.values().stream().map(state -> state.product().sku()).toList());
        Map<Long, ListTrial.Target> targets = new HashMap<>();
        products.forEach((entity, state) -> targets.put(
                entity,
                new ListTrial.Target(state, present.getOrDefault(state.product().sku(), List.of()))));
        return chosen.stream()
                .map(one -> new ListTrial.Sample(
                        one.row.sku(), valuesOf(one.row, tax), targets.get(one.byCode), targets.get(one.byBarcode)))
                .toList();
    }

    private static Map<FieldKey, @Nullable Value> valuesOf(Product row, TaxColumn tax) {
        Map<FieldKey, @Nullable Value> values = ProductState.valuesOf(row);
        tax.read(RowPlace.NONE, row, values);
        values.put(FieldKey.WITHDRAWN, null);
        return values;
    }
}
