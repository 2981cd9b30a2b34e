package app.lote.store.migration;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.store.db.StoredJson;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class Format2MessagesTest {
    @Test
    void everyMessageThatAReleaseMayHaveStoredIsStillWorded() throws IOException {
        assertThat(StoredCodes.all()).isNotEmpty().allSatisfy(entry -> {
            String[] parts = entry.split("/", -1);
            String stored = "[\"core.text\",[\"" + parts[0] + "\"" + ",2".repeat(Integer.parseInt(parts[1])) + "]]";
            Message message = StoredJson.read(Format2Messages.upgrade(stored), Message.class);
            for (Texts texts : List.of(Texts.english(), Texts.forWindow(Locale.US))) {
                assertThat(texts.get(message)).doesNotContainPattern("\\{\\d");
            }
        });
    }
}
