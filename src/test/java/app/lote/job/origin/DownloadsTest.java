package app.lote.job.origin;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.origin.Attachment;
import app.lote.model.origin.MailSelection;
import app.lote.store.db.Database;
import app.lote.store.files.DataFolder;
import app.lote.support.AttachedKind;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadsTest {
    @Test
    void anAttachmentOverTheLimitIsRefusedWithoutAskingTheMailbox(@TempDir Path folder) {
        Attachment large = new Attachment(0, "catalog.xlsx", AttachedKind.SHEET, MailSelection.MOST_BYTES + 1);
        Downloads downloads = new Downloads(new Database(new DataFolder(folder)), bytes -> {});

        assertThatThrownBy(() -> downloads.of(null, new MailSelection.Pick(null, large, null, true)))
                .hasMessageContaining("“catalog.xlsx” has more than 100 MB");
    }
}
