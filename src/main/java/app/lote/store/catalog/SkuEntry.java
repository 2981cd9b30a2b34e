package app.lote.store.catalog;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.WriteBuffer;

/** A SKU with its product's number. Entries sort by SKU. */
public record SkuEntry(String sku, int number) implements Comparable<SkuEntry> {

    @Override
    public int compareTo(SkuEntry other) {
        return sku.compareTo(other.sku);
    }

    /** Each SKU is stored as the length that it shares with the one before it, and the rest. */
    static byte[] pack(List<SkuEntry> sorted) {
        WriteBuffer out = new WriteBuffer(sorted.size() * 8);
        String last = "";
        for (SkuEntry entry : sorted) {
            int shared = 0;
            int most = Math.min(last.length(), entry.sku.length());
            while (shared < most && last.charAt(shared) == entry.sku.charAt(shared)) {
                shared++;
            }
            int rest = entry.sku.length() - shared;
            out.putVarInt(shared)
                    .putVarInt(rest)
                    .putStringData(entry.sku.substring(shared), rest)
                    .putVarInt(entry.number);
            last = entry.sku;
        }
        byte[] bytes = new byte[out.position()];
        out.getBuffer().get(0, bytes);
        return bytes;
    }

    static List<SkuEntry> unpack(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        List<SkuEntry> entries = new ArrayList<>();
        StringBuilder sku = new StringBuilder();
        while (in.hasRemaining()) {
            sku.setLength(DataUtils.readVarInt(in));
            sku.append(DataUtils.readString(in, DataUtils.readVarInt(in)));
            entries.add(new SkuEntry(sku.toString(), DataUtils.readVarInt(in)));
        }
        return entries;
    }
}
