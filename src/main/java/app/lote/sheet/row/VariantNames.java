package app.lote.sheet.row;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Layout;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.TextStore;
import app.lote.sheet.layout.HeaderKey;
import app.lote.sheet.layout.Spellings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Gives a variant with no name that of the earlier row with its handle. The rows of a handle may lie far apart, and a
 * map of a million names would not fit the heap, so the names go to a {@link TextStore} under a table of their indexes.
 */
public final class VariantNames implements AutoCloseable {
    /** Never part of a cell's text. */
    private static final char JOINT = '\0';

    private final int handleColumn;
    private final int nameColumn;
    private final TextStore entries = new TextStore();
    /** The handle's hash in the upper half and its entry's index, plus one, in the lower. */
    private long[] slots = new long[64];

    private int handles;

    public VariantNames(Layout layout) {
        int handle = -1;
        for (int column = layout.headers().size() - 1; column >= 0; column--) {
            if (Spellings.HANDLE.contains(HeaderKey.of(layout.headers().get(column)))) {
                handle = column;
            }
        }
        nameColumn = layout.columns().getOrDefault(Field.NAME, -1);
        handleColumn = nameColumn < 0 ? -1 : handle;
    }

    /** Must see every row, in order. */
    public RawRow fillIn(RawRow row) {
        Cell handle = row.at(handleColumn);
        if (handle.isBlank()) {
            return row;
        }
        try {
            String start = handle.text() + JOINT;
            int hash = start.hashCode() * 0x9e3779b9;
            int slot = slotOf(start, hash);
            Cell name = row.at(nameColumn);
            if (!name.isBlank()) {
                remember(slot, hash, start + name.text());
                return row;
            }
            return slots[slot] == 0 ? row : named(row, entryAt(slot).substring(start.length()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private RawRow named(RawRow row, String name) {
        List<Cell> cells = new ArrayList<>(row.cells());
        cells.addAll(Collections.nCopies(Math.max(0, nameColumn + 1 - cells.size()), Cell.BLANK));
        cells.set(nameColumn, Cell.of(name));
        return new RawRow(row.number(), cells);
    }

    /** The handle's slot, or the free one where it belongs. */
    private int slotOf(String start, int hash) throws IOException {
        int slot = home(hash);
        while (slots[slot] != 0 && !(slots[slot] >> 32 == hash && entryAt(slot).startsWith(start))) {
            slot = (slot + 1) % slots.length;
        }
        return slot;
    }

    private int home(int hash) {
        return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private String entryAt(int slot) throws IOException {
        return entries.get((int) slots[slot] - 1);
    }

    private void remember(int slot, int hash, String entry) throws IOException {
        entries.add(entry);
        handles += slots[slot] == 0 ? 1 : 0;
        slots[slot] = ((long) hash << 32) | entries.size();
        if (handles > slots.length / 4 * 3) {
            grow();
        }
    }

    private void grow() {
        long[] old = slots;
        slots = new long[old.length * 2];
        for (long entry : old) {
            if (entry != 0) {
                int slot = home((int) (entry >> 32));
                while (slots[slot] != 0) {
                    slot = (slot + 1) % slots.length;
                }
                slots[slot] = entry;
            }
        }
    }

    @Override
    public void close() {
        try {
            entries.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
