package app.lote.store.migration;

import app.lote.store.db.DamagedDataException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;
import org.msgpack.value.Value;

/**
 * One entry of a format-2 journal: what a row of a job did to a product or an offer. In a record, a field is written as
 * its name the first time and as its index from then on, and given fields that equal the last entry's are nil.
 *
 * @param entity 0 for a product that format 1 had already removed
 * @param given the fields that the row set or confirmed
 */
record Format2Entry(
        int part,
        int row,
        long entity,
        String sku,
        @Nullable String name,
        List<String> given,
        List<Change> changes) {
    private static final int VERSION = 1;

    record Change(String field, Value before, Value after) {}

    /** One number for an entry's place in the whole journal. */
    static long position(long record, int index) {
        return (record << 16) | index;
    }

    static byte[] encode(List<Format2Entry> entries) {
        try (MessageBufferPacker out = MessagePack.newDefaultBufferPacker()) {
            out.packInt(VERSION);
            List<String> named = new ArrayList<>();
            List<String> lastGiven = List.of();
            for (Format2Entry entry : entries) {
                out.packInt(entry.part).packInt(entry.row);
                out.packInt(Format2Values.ownerOf(entry.entity)).packInt((int) entry.entity);
                out.packString(entry.sku).packValue(Format2Values.text(entry.name));
                if (entry.given.equals(lastGiven)) {
                    out.packNil();
                } else {
                    lastGiven = entry.given;
                    out.packArrayHeader(lastGiven.size());
                    for (String field : lastGiven) {
                        writeField(out, field, named);
                    }
                }
                out.packInt(entry.changes.size());
                for (Change change : entry.changes) {
                    writeField(out, change.field, named);
                    out.packValue(change.before).packValue(change.after);
                }
            }
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Format2Entry> decode(byte[] bytes) {
        try (MessageUnpacker in = MessagePack.newDefaultUnpacker(bytes)) {
            DamagedDataException.unless(in.unpackInt() == VERSION, "a journal record's version");
            List<Format2Entry> entries = new ArrayList<>();
            List<String> named = new ArrayList<>();
            List<String> given = List.of();
            while (in.hasNext()) {
                int part = in.unpackInt();
                int row = in.unpackInt();
                long entity = Format2Values.key(in.unpackInt(), in.unpackInt());
                String sku = in.unpackString();
                String name = in.tryUnpackNil() ? null : in.unpackString();
                if (!in.tryUnpackNil()) {
                    given = new ArrayList<>();
                    for (int left = in.unpackArrayHeader(); left > 0; left--) {
                        given.add(readField(in, named));
                    }
                }
                List<Change> changes = new ArrayList<>();
                for (int left = in.unpackInt(); left > 0; left--) {
                    changes.add(new Change(readField(in, named), in.unpackValue(), in.unpackValue()));
                }
                entries.add(new Format2Entry(part, row, entity, sku, name, given, changes));
            }
            return entries;
        } catch (IOException | MessagePackException e) {
            throw new DamagedDataException("a journal record cannot be read: " + e);
        }
    }

    private static void writeField(MessagePacker out, String field, List<String> named) throws IOException {
        int index = named.indexOf(field);
        if (index < 0) {
            named.add(field);
            out.packString(field);
        } else {
            out.packInt(index);
        }
    }

    private static String readField(MessageUnpacker in, List<String> named) throws IOException {
        if (!in.getNextFormat().getValueType().isStringType()) {
            return named.get(in.unpackInt());
        }
        named.add(in.unpackString());
        return named.get(named.size() - 1);
    }
}
