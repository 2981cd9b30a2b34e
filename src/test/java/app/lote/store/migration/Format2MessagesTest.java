package app.lote.store.migration;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.store.db.StoredJson;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class Format2MessagesTest {
    @Test
    void everyMessageThatAReleaseMayHaveStoredIsStillWorded() throws IOException {
        List<String> codes = Files.readAllLines(Path.of("src/test/data-folders/stored-codes.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .flatMap(line -> Stream.of(line.split(" ")))
                .toList();

        assertThat(codes).isNotEmpty().allSatisfy(entry -> {
            String[] parts = entry.split("/", -1);
            String stored = "[\"core.text\",[\"" + parts[0] + "\"" + ",2".repeat(Integer.parseInt(parts[1])) + "]]";
            Message message = StoredJson.read(Format2Messages.upgrade(stored), Message.class);
            for (Texts texts : List.of(Texts.english(), Texts.forWindow(Locale.US))) {
                assertThat(texts.get(message)).doesNotContainPattern("\\{\\d");
            }
        });
    }
}
