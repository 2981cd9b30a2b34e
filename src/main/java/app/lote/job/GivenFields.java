package app.lote.job;

import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import java.util.HashMap;
import java.util.Map;
import org.roaringbitmap.RoaringBitmap;

/** Which fields of which products some edits have given. Products come in runs, so a million take a few bytes a field. */
public final class GivenFields {
    private final Map<Column, RoaringBitmap> numbers = new HashMap<>();

    private record Column(int catalog, FieldKey field) {}

    public void add(JournalEntry edit) {
        for (FieldKey field : edit.given()) {
            numbers.computeIfAbsent(new Column(Entity.catalog(edit.entity()), field), column -> new RoaringBitmap())
                    .add(Entity.number(edit.entity()));
        }
    }

    /** Call it when all edits are added. */
    public void shrink() {
        numbers.values().forEach(RoaringBitmap::runOptimize);
    }

    public boolean has(long entity, FieldKey field) {
        RoaringBitmap given = numbers.get(new Column(Entity.catalog(entity), field));
        return given != null && given.contains(Entity.number(entity));
    }
}
