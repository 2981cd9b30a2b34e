package app.lote.store.db;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.h2.result.Row;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.SqlStatements;
import org.roaringbitmap.RoaringBitmap;

/**
 * Which commit last wrote each row of the {@link KeyedTable}s that somebody follows, so that what was worked out from them can be
 * brought up to date without reading them through. It lives in memory only, and takes four bytes a row. A terminal's import
 * follows nothing.
 */
public final class WriteLog {
    private static final String ATTRIBUTE = "writeLog";

    private final LongSupplier pendingCommit;
    private final Map<String, Map<Integer, Rows>> followed = new HashMap<>();

    /** The last commit that has written to any large table. Whoever starts to follow one knows only of later ones. */
    private long lastWrite;

    /** One owner's rows in one table. An owner is the high half of a key, and a row's number the low half. */
    public final class Rows {
        private int[] commits = new int[0];
        private long knownAfter = lastWrite;

        private Rows() {}

        /** The numbers of those that were written after that commit, or are being written. Empty if that is not known. */
        public Optional<RoaringBitmap> writtenAfter(long commit) {
            synchronized (WriteLog.this) {
                if (commit < knownAfter) {
                    return Optional.empty();
                }
                RoaringBitmap numbers = new RoaringBitmap();
                for (int number = 0; number < commits.length; number++) {
                    if (commits[number] > commit) {
                        numbers.add(number);
                    }
                }
                return Optional.of(numbers);
            }
        }

        private void note(int number) {
            if (number >= commits.length) {
                commits = Arrays.copyOf(commits, number + number / 4 + 1);
            }
            commits[number] = Math.toIntExact(lastWrite);
        }
    }

    WriteLog(LongSupplier pendingCommit) {
        this.pendingCommit = pendingCommit;
    }

    /** Call it before the first reading of those rows. */
    public synchronized Rows follow(String table, int owner) {
        return followed.computeIfAbsent(table, first -> new HashMap<>()).computeIfAbsent(owner, first -> new Rows());
    }

    static void note(Handle writer, String table, List<Row> rows) {
        if (writer.getConfig(SqlStatements.class).getAttribute(ATTRIBUTE) instanceof WriteLog log) {
            log.add(table, rows);
        }
    }

    void attachTo(Handle writer) {
        writer.define(ATTRIBUTE, this);
    }

    /** For a file that has come to that commit unseen, as a restored one has. */
    synchronized void forgetUpTo(long commit) {
        lastWrite = commit;
        followed.values().forEach(owners -> owners.values().forEach(rows -> rows.knownAfter = commit));
    }

    private synchronized void add(String table, List<Row> written) {
        lastWrite = pendingCommit.getAsLong();
        Map<Integer, Rows> owners = followed.get(table);
        if (owners == null) {
            return;
        }
        for (Row row : written) {
            long key = row.getKey();
            Rows rows = owners.get((int) (key >>> Integer.SIZE));
            if (rows != null) {
                rows.note((int) key);
            }
        }
    }
}
