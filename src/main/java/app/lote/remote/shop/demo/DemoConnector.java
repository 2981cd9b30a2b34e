package app.lote.remote.shop.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteLimits;
import app.lote.model.shop.remote.WriteResult;
import app.lote.remote.connector.ShopConnector;
import app.lote.text.Message;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** The products come with Lote. Only the prices and stocks that were written since are stored, under keys such as "CAF-001.price". */
public final class DemoConnector implements ShopConnector {
    private static final String PRODUCTS = "demo-shop.csv";
    private static final String PRICE = "price";
    private static final String STOCK = "stock";

    private final Supplier<Map<String, BigDecimal>> stored;
    private final Consumer<Map<String, BigDecimal>> save;
    private volatile boolean closed;

    public DemoConnector(Supplier<Map<String, BigDecimal>> stored, Consumer<Map<String, BigDecimal>> save) {
        this.stored = stored;
        this.save = save;
    }

    @Override
    public ShopFacts facts() {
        long products = itemsWith(written()).stream()
                .map(item -> item.ref().owner())
                .distinct()
                .count();
        return new ShopFacts("BRL", 2, products, List.of());
    }

    @Override
    public ItemPage list(@Nullable String cursor) {
        return new ItemPage(itemsWith(written()), null);
    }

    @Override
    public List<ShopItem> read(List<ItemRef> items) {
        Set<String> ids = items.stream().map(ItemRef::id).collect(Collectors.toSet());
        return list(null).items().stream()
                .filter(item -> ids.contains(item.id()))
                .toList();
    }

    @Override
    public WriteLimits limits() {
        return new WriteLimits(100, 1);
    }

    @Override
    public List<WriteResult> write(List<ItemWrite> writes) {
        Map<String, BigDecimal> changed = new HashMap<>();
        for (ItemWrite write : writes) {
            set(changed, write.ref(), PRICE, write.price());
            set(changed, write.ref(), STOCK, write.stock());
        }
        requireOpen();
        save.accept(changed);
        List<ShopItem> items = itemsWith(written());
        return writes.stream().map(write -> resultOf(write.ref().id(), items)).toList();
    }

    @Override
    public void close() {
        closed = true;
    }

    private static void set(Map<String, BigDecimal> written, ItemRef item, String field, @Nullable BigDecimal value) {
        if (value != null) {
            written.put(item.id() + "." + field, value);
        }
    }

    private static WriteResult resultOf(String id, List<ShopItem> items) {
        return items.stream()
                .filter(item -> item.id().equals(id))
                .map(item -> new WriteResult(id, item.price(), item.stock().count(), null, null))
                .findFirst()
                .orElse(WriteResult.refused(id, Message.of("connector.item.refused")));
    }

    private static List<ShopItem> itemsWith(Map<String, BigDecimal> written) {
        try (Reader text =
                new InputStreamReader(requireNonNull(DemoConnector.class.getResourceAsStream(PRODUCTS)), UTF_8)) {
            List<ShopItem> items = new ArrayList<>();
            CSVFormat.DEFAULT.builder().setHeader().get().parse(text).forEach(row -> items.add(itemOf(row, written)));
            return items;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ShopItem itemOf(CSVRecord row, Map<String, BigDecimal> written) {
        String sku = row.get("sku");
        BigDecimal price = written.getOrDefault(sku + "." + PRICE, new BigDecimal(row.get(PRICE)));
        BigDecimal sale = row.get("sale price").isEmpty() ? null : new BigDecimal(row.get("sale price"));
        boolean counted = !row.get(STOCK).isEmpty();
        return new ShopItem(
                new ItemRef(sku, row.get("family").isEmpty() ? null : row.get("family"), ""),
                sku,
                row.get("name"),
                row.get("barcode"),
                row.get("category"),
                row.get("brand"),
                price,
                sale != null && sale.compareTo(price) < 0 ? List.of(new Sale(sku, sale, true)) : List.of(),
                ShopItem.Stock.of(
                        counted ? ShopItem.Counting.OWN : ShopItem.Counting.NONE,
                        counted ? written.getOrDefault(sku + "." + STOCK, new BigDecimal(row.get(STOCK))) : null,
                        false),
                true,
                null);
    }

    private Map<String, BigDecimal> written() {
        requireOpen();
        return stored.get();
    }

    private void requireOpen() {
        if (closed) {
            throw new CancellationException();
        }
    }
}
