package app.lote.store.catalog;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The tables in which a dry run keeps products and offers as it would have saved them. */
public final class DryRunTables {
    private static final String PREFIX = "DRY_RUN_";
    private static final List<String> REAL = List.of("products", "offers");

    private DryRunTables() {}

    /** Makes them if need be, which commits whatever the connection has done so far. */
    public static boolean create(Handle handle, long job) {
        for (String real : REAL) {
            String columns = handle.select("""
                    SELECT LISTAGG(column_name || ' ' || data_type, ', ') FROM information_schema.columns
                    WHERE table_name = UPPER(?) AND column_name <> 'ID'""", real).mapTo(String.class).one();
            handle.execute(
                    "CREATE TABLE IF NOT EXISTS " + name(job, real) + " (id BIGINT PRIMARY KEY, " + columns + ")");
        }
        return true;
    }

    /** The dry runs that have them. */
    public static Set<Long> jobs(Handle handle) {
        return handle.select("SELECT table_name FROM information_schema.tables WHERE table_name LIKE ?", PREFIX + "%")
                .map((row, context) -> Long.parseLong(row.getString(1).replaceAll("\\D", "")))
                .set();
    }

    public static int drop(Handle handle, long job) {
        return handle.execute("DROP TABLE IF EXISTS "
                + REAL.stream().map(real -> name(job, real)).collect(Collectors.joining(", ")));
    }

    static String name(long job, String real) {
        return PREFIX + job + "_" + real;
    }
}
