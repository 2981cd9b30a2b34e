package app.lote.store.migration;

import app.lote.store.db.Compaction;
import app.lote.store.db.Database;
import app.lote.store.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Gathers a migration's many small writes into transactions of a bounded size. */
final class BulkWriter {
    private static final int MOST_CHARACTERS = 2_000_000;
    private static final int CHARACTERS_FOR_A_WRITE = 200;

    private final Database target;
    private final IntConsumer onRows;
    private final List<Write> pending = new ArrayList<>();
    private int characters;

    interface Write {
        void to(Handle handle) throws SQLException;
    }

    BulkWriter(Database target, IntConsumer onRows) {
        this.target = target;
        this.onRows = onRows;
    }

    /** The size is roughly how much text the write holds. Always returns true, to end a row visitor with. */
    boolean add(int size, Write write) {
        pending.add(write);
        characters += size + CHARACTERS_FOR_A_WRITE;
        if (characters > MOST_CHARACTERS) {
            flush();
        }
        return true;
    }

    boolean execute(String sql, @Nullable Object... arguments) {
        int size = Arrays.stream(arguments)
                .mapToInt(value -> value instanceof String text ? text.length() : 0)
                .sum();
        return add(size, handle -> Sql.update(handle, sql, arguments));
    }

    /** For work that cannot share a transaction, such as making a table. */
    <T> T alone(Database.Work<T> work) {
        flush();
        return target.write(work);
    }

    void rowsDone(int count) {
        onRows.accept(count);
    }

    void flush() {
        target.write(handle -> {
            for (Write write : pending) {
                write.to(handle);
            }
            return true;
        });
        pending.clear();
        characters = 0;
        Compaction compaction = new Compaction(target);
        if (compaction.isUrgent()) {
            compaction.run();
        }
    }
}
