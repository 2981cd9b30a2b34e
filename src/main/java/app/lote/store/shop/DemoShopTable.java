package app.lote.store.shop;

import app.lote.store.db.Database;
import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The prices and stocks that were sent to the built-in demo shop, under the names that its connector gives them. */
public final class DemoShopTable {
    private final Database database;

    public DemoShopTable(Database database) {
        this.database = database;
    }

    public Map<String, BigDecimal> read() {
        return database.read(DemoShopTable::read);
    }

    public void save(Map<String, BigDecimal> changed) {
        database.write(handle -> {
            changed.forEach((name, amount) ->
                    handle.execute("MERGE INTO demo_shop VALUES (?, ?)", name, amount.toPlainString()));
            return true;
        });
    }

    /** Gives the shop its first prices and stocks back. */
    public void reset() {
        database.write(DemoShopTable::reset);
    }

    static int reset(Handle handle) {
        return handle.execute("DELETE FROM demo_shop");
    }

    static Map<String, BigDecimal> read(Handle handle) {
        return handle.select("SELECT name, amount FROM demo_shop")
                .map((row, context) -> Map.entry(row.getString(1), new BigDecimal(row.getString(2))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
