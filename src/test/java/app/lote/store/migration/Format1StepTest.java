package app.lote.store.migration;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Format1StepTest {
    private static final Path FULL = Path.of("src/test/data-folders/0.1.0-full");

    @TempDir
    Path home;

    /** The SKU index may lag, and that version went on to count commits, read the clock and sweep a pruned job. */
    @Test
    void writesWhatVersion020Wrote() throws IOException, SQLException {
        try (Handle old = open("old", FULL.resolve("data/lote-1.mv.db"));
                Handle released = open("released", FULL.resolve("upgraded-by-0.2.0.mv.db"));
                Handle written = Jdbi.open("jdbc:h2:" + home.resolve("written"))) {
            Format1Step.copy(old, written, FULL.resolve("data/files"), new MigrationProgress(percent -> {}, 0, 100));

            released.execute("UPDATE catalogs SET indexed = 0");
            released.execute("UPDATE jobs SET swept = FALSE");
            assertThat(tablesOf(written)).isEqualTo(tablesOf(released)).contains("JOURNAL", "TRIAL_17");
            for (String table : tablesOf(released)) {
                if (!table.equals("SKU_BLOCKS") && !table.equals("STORE_STATE")) {
                    assertThat(rowsOf(written, table)).as(table).containsExactlyElementsOf(rowsOf(released, table));
                }
            }
        }
    }

    private Handle open(String name, Path file) throws IOException {
        Files.copy(file, home.resolve(name + ".mv.db"));
        return Jdbi.open("jdbc:h2:" + home.resolve(name));
    }

    private static List<String> tablesOf(Handle handle) {
        return handle.select(
                        "SELECT table_name FROM information_schema.tables WHERE table_schema = 'PUBLIC' ORDER BY 1")
                .mapTo(String.class)
                .list();
    }

    private static List<Map<String, Object>> rowsOf(Handle handle, String table) {
        List<Map<String, Object>> rows = handle.select("SELECT * FROM " + table + " ORDER BY 1, 2")
                .mapToMap()
                .list();
        rows.forEach(row -> row.replaceAll((column, value) -> comparable(value)));
        return rows;
    }

    private static Object comparable(Object value) {
        if (value instanceof byte[] bytes) {
            return HexFormat.of().formatHex(bytes);
        }
        return value instanceof String text && text.startsWith("{") ? JsonParser.parseString(text) : value;
    }
}
