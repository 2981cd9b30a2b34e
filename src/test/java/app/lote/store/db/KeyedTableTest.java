package app.lote.store.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.store.files.DataFolder;
import app.lote.support.Failure;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyedTableTest {
    private static final KeyedTable THINGS = new KeyedTable("things", List.of("id", "price", "name"));

    private Database database;

    @BeforeEach
    void open(@TempDir Path home) {
        database = new Database(new DataFolder(home));
        database.write(
                handle -> handle.execute("CREATE TABLE things (name VARCHAR, id BIGINT PRIMARY KEY, price DECFLOAT)"));
        database.write(handle ->
                handle.execute("INSERT INTO things VALUES ('mug', 1, 9.9), (NULL, 2, NULL), ('jug', 5, 100)"));
    }

    @AfterEach
    void close() {
        database.close();
    }

    private static void fill(long id, KeyedRow row) {
        row.setLong(1, id);
        row.setBigDecimal(2, new BigDecimal("2.50"));
        row.setString(3, "cup");
    }

    private static List<String> scan(Handle handle, long from, long to) throws SQLException {
        List<String> rows = new ArrayList<>();
        THINGS.scan(
                handle,
                from,
                to,
                row -> rows.add(row.getLong(1) + " " + row.getString(3) + " " + row.getBigDecimal(2)));
        return rows;
    }

    private static long cups(Handle handle) throws SQLException {
        return Sql.number(handle, "SELECT COUNT(*) FROM things WHERE name = 'cup' AND price = 2.5");
    }

    @Test
    void readsWhatSqlHasWrittenWithinItsBounds() {
        List<String> rows = database.read(handle -> scan(handle, 1, 4));

        assertThat(rows).containsExactly("1 mug 9.9", "2 null null");
    }

    @Test
    void sqlAlwaysSeesItsWrites() {
        List<Long> counts = database.write(handle -> {
            long before = cups(handle);
            THINGS.insert(handle, List.of(3L), KeyedTableTest::fill);
            long between = cups(handle);
            THINGS.update(handle, List.of(1L, 3L), KeyedTableTest::fill);
            return List.of(before, between, cups(handle));
        });
        database.whileClosed(() -> {});

        assertThat(counts).containsExactly(0L, 1L, 2L);
        assertThat(database.read(KeyedTableTest::cups)).isEqualTo(2);
    }

    @Test
    void scatteredWritesThatWereAllowedReachTheFileInOneGo() {
        database.write(
                handle -> handle.execute("INSERT INTO things SELECT SPACE(500), X, 1 FROM SYSTEM_RANGE(10, 40000)"));
        List<Long> keys =
                LongStream.range(0, 9_990).map(n -> 10 + n * 4).boxed().toList();

        long before = database.write(handle -> {
            long version = Sql.storeOf(handle).getCurrentVersion();
            UnsavedPages.endWith(handle, () -> THINGS.update(handle, keys, KeyedTableTest::fill));
            return version;
        });
        long after = database.write(handle -> Sql.storeOf(handle).getCurrentVersion());

        assertThat(after - before).isEqualTo(1);
    }

    @Test
    void aKeyThatIsTakenFailsTheWholeTransaction() {
        assertThatThrownBy(() -> database.write(handle -> {
                    THINGS.update(handle, List.of(1L), KeyedTableTest::fill);
                    THINGS.insert(handle, List.of(4L, 5L), KeyedTableTest::fill);
                    return true;
                }))
                .isInstanceOf(Failure.class);

        assertThat(database.read(KeyedTableTest::cups)).isZero();
    }

    @Test
    void aReaderThatBeginsWithAScanKeepsItsSnapshot() {
        List<String> rows = database.read(handle -> {
            scan(handle, 1, 1);
            CompletableFuture.runAsync(() -> database.write(writer -> writer.execute("DELETE FROM things")))
                    .join();
            return scan(handle, 5, 9);
        });

        assertThat(rows).containsExactly("5 jug 1E+2");
    }
}
