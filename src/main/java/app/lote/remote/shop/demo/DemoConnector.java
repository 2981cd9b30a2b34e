package app.lote.remote.shop.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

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
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The products come with Lote. The shop's file holds only the prices and stocks that were written since. */
public final class DemoConnector implements ShopConnector {
    private static final String PRODUCTS = "demo-shop.csv";
    private static final String PRICE = "price";
    private static final String STOCK = "stock";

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
            Properties written = written();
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

    private static void set(Properties written, ItemRef item, String field, @Nullable BigDecimal value) {
        if (value != null) {
            written.setProperty(item.id() + "." + field, value.toPlainString());
        }
    }

    private static WriteResult resultOf(String id, List<ShopItem> items) {
        return items.stream()
                .filter(item -> item.id().equals(id))
                .map(item -> new WriteResult(id, item.price(), item.stock(), null))
                .findFirst()
                .orElse(WriteResult.refused(id, Message.of("connector.item.refused")));
    }

    private List<ShopItem> itemsWith(Properties written) {
        try (Reader text =
                new InputStreamReader(requireNonNull(DemoConnector.class.getResourceAsStream(PRODUCTS)), UTF_8)) {
            List<ShopItem> items = new ArrayList<>();
            CsvReader.builder().ofNamedCsvRecord(text).forEach(row -> items.add(itemOf(row, written)));
            return items;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (NumberFormatException e) {
            throw unusable(e);
        }
    }

    private static ShopItem itemOf(NamedCsvRecord row, Properties written) {
        String sku = row.getField("sku");
        BigDecimal price = new BigDecimal(written.getProperty(sku + "." + PRICE, row.getField(PRICE)));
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
                counted ? new BigDecimal(written.getProperty(sku + "." + STOCK, row.getField(STOCK))) : null,
                counted ? ShopItem.Counting.OWN : ShopItem.Counting.NONE,
                true);
    }

    private Properties written() {
        if (closed) {
            throw new CancellationException();
        }
        Properties written = new Properties();
        if (Files.exists(file)) {
            try (Reader text = Files.newBufferedReader(file)) {
                written.load(text);
            } catch (IOException | IllegalArgumentException e) {
                throw unusable(e);
            }
        }
        return written;
    }

    private void save(Properties written) {
        Path next = file.resolveSibling(file.getFileName() + ".new");
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            try (Writer text = Files.newBufferedWriter(next)) {
                written.store(text, "The prices and stocks that were sent to Lote's demo shop");
            }
            Files.move(next, file, ATOMIC_MOVE);
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    private Failure unusable(Exception cause) {
        return new Failure(Reason.BAD_SOURCE, Message.of("connector.stop.demo-file", file), cause);
    }
}
