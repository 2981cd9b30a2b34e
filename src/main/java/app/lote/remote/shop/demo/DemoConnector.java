package app.lote.remote.shop.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.shop.remote.ItemPage;
import app.lote.model.shop.remote.ItemRef;
import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteLimits;
import app.lote.model.shop.remote.WriteResult;
import app.lote.remote.shop.ShopConnector;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.reflect.TypeToken;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The products come with Lote. The shop's file holds only the prices and stocks that were written since. */
public final class DemoConnector implements ShopConnector {
    private static final String PRODUCTS = "demo-shop.csv";
    private static final String PRICE = "price";
    private static final String STOCK = "stock";
    private static final Gson GSON = new GsonBuilder().setPrettyPrinting().create();
    private static final TypeToken<TreeMap<String, BigDecimal>> WRITTEN = new TypeToken<>() {};

    /** Two connectors may share one file, and each write replaces all of it. */
    private static final Object WRITING = new Object();

    private final Path file;
    private volatile boolean closed;

    public DemoConnector(Path file) {
        this.file = file.toAbsolutePath();
    }

    @Override
    public ShopFacts facts() {
        long products = itemsWith(written()).stream()
                .map(item -> item.ref().owner())
                .distinct()
                .count();
        return new ShopFacts("BRL", 2, products, null, List.of());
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
        synchronized (WRITING) {
            Map<String, BigDecimal> written = written();
            for (ItemWrite write : writes) {
                set(written, write.ref(), PRICE, write.price());
                set(written, write.ref(), STOCK, write.stock());
            }
            List<ShopItem> items = itemsWith(written);
            save(written);
            return writes.stream()
                    .map(write -> resultOf(write.ref().id(), items))
                    .toList();
        }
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
                .map(item -> new WriteResult(id, item.price(), item.stock(), null))
                .findFirst()
                .orElse(WriteResult.refused(id, Message.of("connector.item.refused")));
    }

    private List<ShopItem> itemsWith(Map<String, BigDecimal> written) {
        try (Reader text =
                new InputStreamReader(requireNonNull(DemoConnector.class.getResourceAsStream(PRODUCTS)), UTF_8)) {
            List<ShopItem> items = new ArrayList<>();
            CsvReader.builder().ofNamedCsvRecord(text).forEach(row -> items.add(itemOf(row, written)));
            return items;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ShopItem itemOf(NamedCsvRecord row, Map<String, BigDecimal> written) {
        String sku = row.getField("sku");
        BigDecimal price = valueOf(row, PRICE, written);
        BigDecimal sale = row.getField("sale price").isEmpty() ? null : new BigDecimal(row.getField("sale price"));
        boolean counted = !row.getField(STOCK).isEmpty();
        return new ShopItem(
                new ItemRef(sku, row.getField("family").isEmpty() ? null : row.getField("family"), ""),
                sku,
                row.getField("name"),
                row.getField("barcode"),
                row.getField("category"),
                row.getField("brand"),
                price,
                sale != null && sale.compareTo(price) < 0 ? sale : null,
                counted ? valueOf(row, STOCK, written) : null,
                counted ? ShopItem.Counting.OWN : ShopItem.Counting.NONE,
                true);
    }

    private static BigDecimal valueOf(NamedCsvRecord row, String field, Map<String, BigDecimal> written) {
        return requireNonNullElse(written.get(row.getField("sku") + "." + field), new BigDecimal(row.getField(field)));
    }

    /** By SKU and field, such as {@code CAF-001.price}. */
    private Map<String, BigDecimal> written() {
        if (closed) {
            throw new CancellationException();
        }
        try {
            Map<String, BigDecimal> written =
                    Files.exists(file) ? GSON.fromJson(Files.readString(file), WRITTEN) : null;
            return written == null ? new TreeMap<>() : written;
        } catch (IOException | JsonParseException e) {
            throw unusable(e);
        }
    }

    private void save(Map<String, BigDecimal> written) {
        Path next = file.resolveSibling(file.getFileName() + ".new");
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.writeString(next, GSON.toJson(written) + "\n");
            Files.move(next, file, ATOMIC_MOVE);
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    private Failure unusable(Exception cause) {
        return new Failure(Reason.BAD_SOURCE, Message.of("connector.stop.demo-file", file), cause);
    }
}
