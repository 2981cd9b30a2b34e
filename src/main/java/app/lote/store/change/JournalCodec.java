package app.lote.store.change;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.RowPlace;
import app.lote.store.catalog.ValueCodec;
import app.lote.store.db.DamagedDataException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;

/**
 * A journal record in MessagePack: the version, and then one edit after the other. An edit is its table, row, entity and
 * SKU, the name or nil, its given fields, and its changes, each a field with its value before and after.
 *
 * <p>Records are kept short in two ways. A field is written as its name the first time, and from then on as the count of
 * names before that one. Given fields that are the same as in the edit before are nil.
 */
public final class JournalCodec {
    private static final int VERSION = 1;

    private JournalCodec() {}

    public static byte[] write(List<JournalEntry> edits) {
        return ValueCodec.pack(out -> {
            out.packInt(VERSION);
            Map<FieldKey, Integer> named = new HashMap<>();
            List<FieldKey> lastGiven = List.of();
            for (JournalEntry edit : edits) {
                out.packInt(edit.place().part()).packInt(edit.place().row());
                out.packInt(Entity.catalog(edit.entity()))
                        .packInt(Entity.number(edit.entity()))
                        .packString(edit.sku());
                ValueCodec.writeText(out, edit.name());
                if (edit.given().equals(lastGiven)) {
                    out.packNil();
                } else {
                    lastGiven = edit.given();
                    out.packArrayHeader(lastGiven.size());
                    for (FieldKey field : lastGiven) {
                        writeField(out, field, named);
                    }
                }
                out.packInt(edit.changes().size());
                for (FieldChange change : edit.changes()) {
                    writeField(out, change.field(), named);
                    ValueCodec.write(out, change.before());
                    ValueCodec.write(out, change.after());
                }
            }
        });
    }

    public static List<JournalEntry> read(byte[] bytes) {
        return ValueCodec.unpack(bytes, in -> {
            DamagedDataException.unless(in.unpackInt() == VERSION, "a journal record's version");
            List<JournalEntry> edits = new ArrayList<>();
            List<FieldKey> named = new ArrayList<>();
            List<FieldKey> given = List.of();
            while (in.hasNext()) {
                RowPlace place = new RowPlace(in.unpackInt(), in.unpackInt());
                long entity = Entity.of(in.unpackInt(), in.unpackInt());
                String sku = in.unpackString();
                String name = ValueCodec.readText(in);
                if (!in.tryUnpackNil()) {
                    given = new ArrayList<>();
                    for (int left = in.unpackArrayHeader(); left > 0; left--) {
                        given.add(readField(in, named));
                    }
                }
                List<FieldChange> changes = new ArrayList<>();
                for (int left = in.unpackInt(); left > 0; left--) {
                    changes.add(new FieldChange(readField(in, named), ValueCodec.read(in), ValueCodec.read(in)));
                }
                edits.add(new JournalEntry(place, entity, sku, name, given, changes));
            }
            return edits;
        });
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
