package app.lote.store.migration;

import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.store.db.Sql;
import app.lote.store.db.StoredJson;
import app.lote.store.job.ProblemStore;
import app.lote.text.Message;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Copies what format 2's jobs reported about their rows. Each problem keeps its id, by which a held change names it. */
final class Format2Problems {
    private static final int AT_ONCE = 1_000;

    private final BulkWriter writer;
    private final Format2Addresses addresses;
    private final RejectedPrices rejectedPrices;

    /** Those with consecutive ids, up to {@link #lastId}. */
    private final List<Problem> run = new ArrayList<>();

    private long lastId;
    private int characters;
    private String lastJson = "";
    private Message lastMessage = Message.of("core.text", "");

    Format2Problems(BulkWriter writer, RejectedPrices rejectedPrices, Format2Addresses addresses) {
        this.addresses = addresses;
        this.writer = writer;
        this.rejectedPrices = rejectedPrices;
    }

    void copy(Handle old) throws SQLException {
        Sql.scan(old, "SELECT * FROM problems ORDER BY id", row -> {
            long id = row.getLong("id");
            if (id != lastId + 1 || run.size() == AT_ONCE) {
                endRun();
            }
            lastId = id;
            Problem problem = read(row);
            rejectedPrices.note(id, problem);
            return run.add(problem);
        });
        endRun();
    }

    /** Most of a supplier's list may be skipped with one message, which is parsed once. */
    private Problem read(ResultSet row) throws SQLException {
        String json = row.getString("message");
        if (!json.equals(lastJson)) {
            lastJson = json;
            lastMessage = StoredJson.read(addresses.hideInMessage(Format2Messages.upgrade(json)), Message.class);
        }
        characters += json.length() + 100;
        RowPlace place = RowPlace.ofKey(row.getLong("place"));
        return new Problem(
                place.part(),
                place.row(),
                Problem.Kind.valueOf(row.getString("kind")),
                row.getString("sku"),
                row.getString("header"),
                row.getString("cell"),
                lastMessage);
    }

    private void endRun() {
        List<Problem> problems = List.copyOf(run);
        long after = lastId - problems.size();
        writer.rowsDone(problems.size());
        writer.add(characters, handle -> ProblemStore.append(handle, after, problems));
        long unmatched = problems.stream().filter(Problem::isUnmatched).count();
        if (unmatched > 0) {
            writer.execute(
                    "UPDATE checkpoints SET unmatched = unmatched + ? WHERE job = ?",
                    unmatched,
                    ProblemStore.jobOf(lastId));
        }
        run.clear();
        characters = 0;
    }
}
