package app.lote.store.job;

import app.lote.store.db.Database;
import java.util.List;

/** The latest files that were moved out of the watched folder. */
public final class MovedFileStore {
    private static final int MOST = 200;

    private final Database database;

    /** The file's new place, and the name of Lote's copy of what was imported. */
    public record MovedFile(String uri, String copy) {}

    public MovedFileStore(Database database) {
        this.database = database;
    }

    public List<MovedFile> all() {
        return database.read(handle -> handle.select("SELECT uri, copy FROM moved_files ORDER BY id")
                .map((row, context) -> new MovedFile(row.getString(1), row.getString(2)))
                .list());
    }

    public void add(MovedFile file) {
        database.write(handle -> {
            handle.execute("DELETE FROM moved_files WHERE uri = ?", file.uri());
            handle.execute("INSERT INTO moved_files (uri, copy) VALUES (?, ?)", file.uri(), file.copy());
            return handle.execute(
                    "DELETE FROM moved_files WHERE id IN (SELECT id FROM moved_files ORDER BY id DESC OFFSET ? ROWS)",
                    MOST);
        });
    }

    public void remove(String uri) {
        database.write(handle -> handle.execute("DELETE FROM moved_files WHERE uri = ?", uri));
    }
}
