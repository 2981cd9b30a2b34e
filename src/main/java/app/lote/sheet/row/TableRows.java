package app.lote.sheet.row;

import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Table;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.source.GridSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a layout's tables, in the order of their parts and then of their numbers. */
final class TableRows implements AutoCloseable {

    private final List<Table> tables;
    private final TabReader tabs;
    private final ReadHeartbeat heartbeat;
    private final ReadBudget budget;
    private @Nullable Grid grid;
    private @Nullable RawRow ahead;
    private final Deque<RawRow> unread = new ArrayDeque<>();
    private boolean lastUnread;
    private int index = -1;
    private int nextTableAt;
    private boolean ended;

    TableRows(Path file, Layout layout, ReadHeartbeat heartbeat, ReadBudget budget) {
        this.tables = layout.tables();
        this.heartbeat = heartbeat;
        this.budget = budget;
        tabs = new TabReader(GridSource.of(file, layout), heartbeat);
    }

    /** Null after the last. */
    @Nullable
    RawRow next() {
        try {
            RawRow row = peek();
            while (row == null && unread.isEmpty() && !ended) {
                enterNextPart();
                row = peek();
            }
            lastUnread = !unread.isEmpty() && (row == null || unread.getFirst().number() < row.number());
            if (lastUnread) {
                return unread.removeFirst();
            }
            ahead = null;
            if (row != null) {
                while (row.number() >= nextTableAt) {
                    moveTo(index + 1);
                }
                heartbeat.row();
            }
            return row;
        } catch (IOException e) {
            throw ReadFailures.translate(e);
        }
    }

    /** Whether the last row given is one of {@link Grid#unreadLines}, and so not in its table's columns. */
    boolean isUnread() {
        return lastUnread;
    }

    /** The index of the table that holds the last row given. */
    int table() {
        return index;
    }

    /** The row that comes next in the same part, if any. */
    @Nullable
    RawRow peek() {
        try {
            while (ahead == null && grid != null) {
                RawRow row = budget.isSpent() ? null : grid.nextRow();
                Table table = tables.get(index);
                if (row == null) {
                    grid = null;
                } else if (row.number() >= table.rows().first()) {
                    budget.spend(row);
                    ahead = BlockCells.of(row, table.block());
                }
            }
            return ahead;
        } catch (IOException e) {
            throw ReadFailures.translate(e);
        }
    }

    private void enterNextPart() throws IOException {
        int next = index + 1;
        while (index >= 0
                && next < tables.size()
                && tables.get(next).part() == tables.get(index).part()) {
            next++;
        }
        if (next < tables.size()) {
            moveTo(next);
            budget.startPart();
            grid = tabs.enter(tables.get(next).sheet());
            unread.addAll(next == 0 ? grid.unreadLines() : List.of());
        } else {
            ended = true;
            if (budget.isUnlimited()) {
                tabs.verify();
            }
        }
    }

    private void moveTo(int table) {
        index = table;
        boolean more = table + 1 < tables.size()
                && tables.get(table + 1).part() == tables.get(table).part();
        nextTableAt = more ? tables.get(table + 1).rows().first() : Integer.MAX_VALUE;
    }

    @Override
    public void close() {
        tabs.close();
    }
}
