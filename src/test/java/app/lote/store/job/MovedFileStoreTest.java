package app.lote.store.job;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.store.db.Database;
import app.lote.store.files.DataFolder;
import app.lote.store.job.MovedFileStore.MovedFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovedFileStoreTest {
    @Test
    void onlyTheLatestTwoHundredAreKept(@TempDir Path home) {
        try (Database database = new Database(new DataFolder(home))) {
            MovedFileStore store = new MovedFileStore(database);
            for (int number = 1; number <= 202; number++) {
                store.add(new MovedFile("file:/in/" + number, "copy"));
            }

            assertThat(store.all())
                    .extracting(MovedFile::uri)
                    .hasSize(200)
                    .startsWith("file:/in/3")
                    .endsWith("file:/in/202");
        }
    }
}
