package app.lote.store.change;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.store.db.Database;
import app.lote.store.files.DataFolder;
import app.lote.testing.LoteFixture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorkingSetTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @Test
    void aBatchThatDoesNotAskLeavesOthersWritesForOneThatDoes() {
        WorkingSet working = new WorkingSet(lote.run("sku,price\nA,1\n").job(), false);
        lote.quit();

        try (Database database = new Database(new DataFolder(lote.data()))) {
            database.read(handle -> {
                working.begin(handle, true);
                working.begin(handle, false);
                return true;
            });
        }

        assertThat(List.of(working.takeOthersHaveWritten(), working.takeOthersHaveWritten()))
                .containsExactly(true, false);
    }
}
