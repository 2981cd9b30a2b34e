package app.lote.store.migration;

import app.lote.model.change.Entity;
import app.lote.model.change.Value;
import app.lote.store.catalog.PastPrices;
import app.lote.store.db.DamagedDataException;
import app.lote.store.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Format 2 has a row for each past price. They keep their numbers, by which products refer to them. */
final class Format2PastPrices {
    private static final int CHARACTERS_FOR_AN_ENTRY = 50;

    private final BulkWriter writer;
    private final List<PastPrices.Entry> run = new ArrayList<>();
    private long lastId;

    Format2PastPrices(BulkWriter writer) {
        this.writer = writer;
    }

    void copy(Handle old) throws SQLException {
        Sql.scan(old, "SELECT * FROM past_prices ORDER BY id", row -> {
            if (row.getLong("id") != lastId + 1 || run.size() == PastPrices.ENTRIES_A_ROW) {
                writeRun();
            }
            lastId = row.getLong("id");
            return run.add(read(row));
        });
        writeRun();
    }

    private static PastPrices.Entry read(ResultSet row) throws SQLException {
        Value.Price price = new Value.Price(row.getBigDecimal("price"), row.getString("currency"));
        Format2Origin origin = Format2Origin.read(row);
        DamagedDataException.unless(
                origin.checksumOfPastPrice(row.getBigDecimal("price"), price.currency()) == row.getInt("checksum"),
                "a past price's checksum");
        return new PastPrices.Entry(price, origin.upgraded());
    }

    private void writeRun() {
        List<PastPrices.Entry> entries = List.copyOf(run);
        int catalog = Entity.catalog(lastId);
        int after = Entity.number(lastId) - entries.size();
        writer.add(
                entries.size() * CHARACTERS_FOR_AN_ENTRY, handle -> PastPrices.append(handle, catalog, after, entries));
        run.clear();
    }
}
