package app.lote.store.db;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.files.DataFolder;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import org.h2.mvstore.tx.TransactionStore;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnfinishedCommitsTest {
    @TempDir
    Path home;

    @Test
    void aCommitThatAKillCutShortIsFinishedOnOpening() throws IOException, ReflectiveOperationException {
        DataFolder folder = new DataFolder(home);
        folder.prepare();
        try (Database database = new Database(folder)) {
            database.write(handle -> CatalogRow.createIfMissing(handle, "early"));
        }
        Path file = Schema.fileIn(home);
        try (Connections killed = new Connections(file, Connections.FOR_WRITING)) {
            killed.writer().begin().execute("UPDATE catalogs SET name = 'late' WHERE name = 'early'");
            stopHalfwayThroughTheCommit(killed.writer());
        }

        try (Database database = new Database(folder)) {
            assertThat(new CatalogStore(database).names()).contains("late").doesNotContain("early");
            int renamed =
                    database.write(handle -> handle.execute("UPDATE catalogs SET name = 'last' WHERE name = 'late'"));
            assertThat(renamed).isOne();
        }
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
