package app.lote.store.catalog;

import app.lote.model.catalog.CostField;
import app.lote.model.catalog.CostedProduct;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.change.Entity;
import app.lote.store.db.Sql;
import app.lote.store.files.Disk;
import com.fasterxml.sort.DataReader;
import com.fasterxml.sort.DataReaderFactory;
import com.fasterxml.sort.DataWriter;
import com.fasterxml.sort.DataWriterFactory;
import com.fasterxml.sort.IteratingSorter;
import com.fasterxml.sort.SortConfig;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;
import org.roaringbitmap.RoaringBitmap;

/**
 * Products as they were at one moment, in SKU order, to be iterated once. They are read in the order in which they are
 * stored and then sorted, through temporary files if there are many: following the index instead would read a page for
 * each product, and would keep the database busy for as long as the reader takes.
 */
public final class ProductSnapshot implements AutoCloseable {
    private static final long MEMORY_BYTES = 48 << 20;
    private static final int BYTES_FOR_AN_ENTRY = 100;
    private static final int PAGE = 2_000;
    private static final int PAGE_BYTES = 4 << 20;

    private final Set<String> extraHeaders = new LinkedHashSet<>();
    private final Set<String> currencies = new TreeSet<>();
    private final IteratingSorter<Packed> sorter = new IteratingSorter<>(
            new SortConfig()
                    .withMaxMemoryUsage(MEMORY_BYTES)
                    .withTempFileProvider(
                            () -> Files.createTempFile("lote-export", null).toFile()),
            new PackedReaders(),
            new PackedWriters(),
            Comparator.comparing(Packed::sku));
    private final List<CostField> costFields;
    private final Iterator<Packed> sorted;

    @SuppressWarnings("ArrayRecordComponent") // it is never compared
    private record Packed(String sku, byte[] values) {}

    /** A product with the values of the cost fields that were asked for, each a number, a text or null. */
    public record Row(Product product, List<@Nullable Object> costs) {}

    ProductSnapshot(Handle handle, CatalogRow catalog, RoaringBitmap wanted, List<CostField> costFields) {
        this.costFields = costFields;
        try {
            sorted = sorter.sort(new TableReader(handle, catalog, wanted));
        } catch (IOException e) {
            sorter.close();
            throw Disk.cannotWrite(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    public Iterator<Row> rows() {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return sorted.hasNext();
            }

            @Override
            public Row next() {
                Packed packed = sorted.next();
                return ValueCodec.unpack(packed.values(), in -> unpack(packed.sku(), in));
            }
        };
    }

    /** The headers of the products' extra columns, in the order in which they were first saved. */
    public List<String> extraHeaders() {
        return List.copyOf(extraHeaders);
    }

    public Set<String> currencies() {
        return currencies;
    }

    @Override
    public void close() {
        sorter.close();
    }

    private void pack(CostedProduct costed, MessagePacker out) throws IOException {
        for (Field field : Field.ALL.subList(1, Field.ALL.size())) {
            packValue(costed.get(field), out);
        }
        for (CostField field : costFields) {
            packValue(costed.get(field), out);
        }
        for (Map.Entry<String, String> column : costed.product().extra().entrySet()) {
            out.packString(column.getKey()).packString(column.getValue());
        }
    }

    private static void packValue(@Nullable Object value, MessagePacker out) throws IOException {
        if (value instanceof BigDecimal number) {
            ValueCodec.writeNumber(out, number);
        } else {
            ValueCodec.writeText(out, (String) value);
        }
    }

    private Row unpack(String sku, MessageUnpacker in) throws IOException {
        Product.Builder product = Product.builder(sku);
        for (Field field : Field.ALL.subList(1, Field.ALL.size())) {
            product.set(field, unpackValue(field.isNumber(), in));
        }
        List<@Nullable Object> costs = new ArrayList<>(costFields.size());
        for (CostField field : costFields) {
            costs.add(unpackValue(field != CostField.SUPPLIER, in));
        }
        Map<String, String> extra = new LinkedHashMap<>();
        while (in.hasNext()) {
            extra.put(in.unpackString(), in.unpackString());
        }
        return new Row(product.extra(extra).build(), costs);
    }

    private static @Nullable Object unpackValue(boolean number, MessageUnpacker in) throws IOException {
        if (in.tryUnpackNil()) {
            return null;
        }
        return number ? ValueCodec.readNumber(in) : in.unpackString();
    }

    private abstract static class PackedReader extends DataReader<Packed> {
        @Override
        public int estimateSizeInBytes(Packed packed) {
            return BYTES_FOR_AN_ENTRY + 2 * packed.sku().length() + packed.values().length;
        }
    }

    private final class TableReader extends PackedReader {
        private final Handle handle;
        private final CatalogRow catalog;
        private final RoaringBitmap wanted;
        private final ProductCosts costs;
        private final Deque<Packed> page = new ArrayDeque<>();
        private final MessageBufferPacker packer = MessagePack.newDefaultBufferPacker();
        private int lastRead;
        private int pageBytes;

        TableReader(Handle handle, CatalogRow catalog, RoaringBitmap wanted) {
            this.handle = handle;
            this.catalog = catalog;
            this.wanted = wanted;
            this.costs = new ProductCosts(handle, catalog.id());
        }

        @Override
        public @Nullable Packed readNext() {
            if (page.isEmpty()) {
                pageBytes = 0;
                Sql.unchecked(() -> ProductTable.CATALOGS.scan(handle, catalog.id(), lastRead, this::take));
            }
            return page.poll();
        }

        @Override
        public void close() {}

        private boolean take(StoredProduct stored) {
            lastRead = Entity.number(stored.entity());
            Product product = stored.product();
            if (catalog.has(stored.entity()) && wanted.contains(lastRead)) {
                extraHeaders.addAll(product.extra().keySet());
                if (product.currency() != null) {
                    currencies.add(product.currency());
                }
                page.add(new Packed(product.sku(), ValueCodec.pack(packer, out -> pack(costs.of(stored), out))));
                pageBytes += page.getLast().values().length;
            }
            return page.size() < PAGE && pageBytes < PAGE_BYTES;
        }
    }

    private static final class PackedReaders extends DataReaderFactory<Packed> {
        @Override
        public DataReader<Packed> constructReader(InputStream file) {
            MessageUnpacker in = MessagePack.newDefaultUnpacker(file);
            return new PackedReader() {
                @Override
                public @Nullable Packed readNext() throws IOException {
                    return in.hasNext() ? new Packed(in.unpackString(), in.readPayload(in.unpackBinaryHeader())) : null;
                }

                @Override
                public void close() throws IOException {
                    in.close();
                }
            };
        }
    }

    private static final class PackedWriters extends DataWriterFactory<Packed> {
        @Override
        public DataWriter<Packed> constructWriter(OutputStream file) {
            MessagePacker out = MessagePack.newDefaultPacker(file);
            return new DataWriter<>() {
                @Override
                public void writeEntry(Packed packed) throws IOException {
                    out.packString(packed.sku())
                            .packBinaryHeader(packed.values().length)
                            .writePayload(packed.values());
                }

                @Override
                public void close() throws IOException {
                    out.close();
                }
            };
        }
    }
}
