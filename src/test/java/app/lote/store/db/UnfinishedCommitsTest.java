package app.lote.store.db;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.files.DataFolder;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.h2.mvstore.tx.TransactionStore;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnfinishedCommitsTest {
    @TempDir
    Path home;

    @BeforeEach
    void killALargeCommit() throws ReflectiveOperationException {
        DataFolder folder = new DataFolder(home);
        folder.prepare();
        try (Database database = new Database(folder)) {
            database.write(handle -> CatalogRow.createIfMissing(handle, "early"));
        }
        try (Connections killed = new Connections(Schema.fileIn(home), Connections.FOR_WRITING)) {
            killed.writer().begin().execute("UPDATE catalogs SET name = 'late' WHERE name = 'early'");
            stopHalfwayThroughTheCommit(killed.writer());
        }
    }

    @Test
    void aCommitThatAKillCutShortIsFinishedOnOpening() {
        try (Database database = new Database(new DataFolder(home))) {
            assertThat(new CatalogStore(database).names()).contains("late").doesNotContain("early");
            int renamed =
                    database.write(handle -> handle.execute("UPDATE catalogs SET name = 'last' WHERE name = 'late'"));
            assertThat(renamed).isOne();
        }
    }

    @Test
    void aFileThatIsOnlyReadShowsItWhole() throws IOException {
        Path file = Schema.fileIn(home);
        byte[] before = Files.readAllBytes(file);

        try (Database database = new Database(new DataFolder(home))) {
            List<String> names = new ClosedDatabases(database.folder())
                    .read(
                            file,
                            handle -> handle.select("SELECT name FROM catalogs")
                                    .mapTo(String.class)
                                    .list());

            assertThat(names).containsExactlyInAnyOrder("main", "late");
        }
        assertThat(file).hasBinaryContent(before);
    }

    /** Leaves the file as H2 has it after the first part of a large commit: marked, but not yet applied. */
    private static void stopHalfwayThroughTheCommit(Handle handle) throws ReflectiveOperationException {
        TransactionStore store = Sql.sessionOf(handle).getDatabase().getStore().getTransactionStore();
        Method mark = TransactionStore.class.getDeclaredMethod("markUndoLogAsCommitted", int.class, long.class);
        mark.setAccessible(true);
        mark.invoke(store, Sql.sessionOf(handle).getTransaction().getId(), 1L);
        Sql.storeOf(handle).commit();
        Sql.sessionOf(handle).getDatabase().shutdownImmediately();
    }
}
