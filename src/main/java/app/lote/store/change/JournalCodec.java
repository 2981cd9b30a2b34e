package app.lote.store.change;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.sheet.RowPlace;
import app.lote.store.catalog.ValueCodec;
import app.lote.store.db.DamagedDataException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;

/**
 * A journal record in MessagePack: the version, and then one edit after the other. An edit is its table, row, entity and
 * SKU, the name or nil, its given fields, its changes, each a field with its value before and after, and
 * its derived changes likewise, or nil.
 *
 * <p>Records are kept short in two ways. A field is written as its name the first time, and from then on as the count of
 * names before that one. So is a list of given fields.
 */
public final class JournalCodec {
    private static final int VERSION = 2;

    private static final int LISTS_SEARCHED = 8;

    private JournalCodec() {}

    public static byte[] write(List<JournalEntry> edits) {
        return ValueCodec.pack(out -> {
            out.packInt(VERSION);
            Map<FieldKey, Integer> named = new HashMap<>();
            List<List<FieldKey>> lists = new ArrayList<>();
            for (JournalEntry edit : edits) {
                out.packInt(edit.place().part()).packInt(edit.place().row());
                out.packInt(Entity.catalog(edit.entity()))
                        .packInt(Entity.number(edit.entity()))
                        .packString(edit.sku());
                ValueCodec.writeText(out, edit.name());
                writeGiven(out, edit.given(), lists, named);
                writeChanges(out, edit.changes(), named);
                writeChanges(out, edit.derived(), named);
            }
        });
    }

    /** Only the latest lists are searched, since a sheet with many blank cells has a great many. */
    private static void writeGiven(
            MessagePacker out, List<FieldKey> given, List<List<FieldKey>> lists, Map<FieldKey, Integer> named)
            throws IOException {
        for (int at = lists.size() - 1; at >= Math.max(0, lists.size() - LISTS_SEARCHED); at--) {
            if (lists.get(at).equals(given)) {
                out.packInt(at);
                return;
            }
        }
        lists.add(given);
        out.packArrayHeader(given.size());
        for (FieldKey field : given) {
            writeField(out, field, named);
        }
    }

    private static void writeChanges(
            MessagePacker out, @Nullable List<FieldChange> changes, Map<FieldKey, Integer> named) throws IOException {
        if (changes == null) {
            out.packNil();
            return;
        }
        out.packInt(changes.size());
        for (FieldChange change : changes) {
            writeField(out, change.field(), named);
            ValueCodec.write(out, change.before());
            ValueCodec.write(out, change.after());
        }
    }

    public static List<JournalEntry> read(byte[] bytes) {
        return ValueCodec.unpack(bytes, in -> {
            DamagedDataException.unless(in.unpackInt() == VERSION, "a journal record's version");
            List<JournalEntry> edits = new ArrayList<>();
            List<FieldKey> named = new ArrayList<>();
            List<List<FieldKey>> lists = new ArrayList<>();
            while (in.hasNext()) {
                RowPlace place = new RowPlace(in.unpackInt(), in.unpackInt());
                long entity = Entity.of(in.unpackInt(), in.unpackInt());
                String sku = in.unpackString();
                String name = ValueCodec.readText(in);
                List<FieldKey> given = readGiven(in, lists, named);
                List<FieldChange> changes = readChanges(in, named);
                edits.add(new JournalEntry(
                        place, entity, sku, name, given, changes, in.tryUnpackNil() ? null : readChanges(in, named)));
            }
            return edits;
        });
    }

    private static List<FieldKey> readGiven(MessageUnpacker in, List<List<FieldKey>> lists, List<FieldKey> named)
            throws IOException {
        if (!in.getNextFormat().getValueType().isArrayType()) {
            return lists.get(in.unpackInt());
        }
        List<FieldKey> given = new ArrayList<>();
        for (int left = in.unpackArrayHeader(); left > 0; left--) {
            given.add(readField(in, named));
        }
        lists.add(given);
        return given;
    }

    private static List<FieldChange> readChanges(MessageUnpacker in, List<FieldKey> named) throws IOException {
        List<FieldChange> changes = new ArrayList<>();
        for (int left = in.unpackInt(); left > 0; left--) {
            changes.add(new FieldChange(readField(in, named), ValueCodec.read(in), ValueCodec.read(in)));
        }
        return changes;
    }

    private static void writeField(MessagePacker out, FieldKey field, Map<FieldKey, Integer> named) throws IOException {
        Integer index = named.putIfAbsent(field, named.size());
        if (index == null) {
            out.packString(field.name());
        } else {
            out.packInt(index);
        }
    }

    private static FieldKey readField(MessageUnpacker in, List<FieldKey> named) throws IOException {
        if (!in.getNextFormat().getValueType().isStringType()) {
            return named.get(in.unpackInt());
        }
        named.add(FieldKey.named(in.unpackString()));
        return named.get(named.size() - 1);
    }
}
