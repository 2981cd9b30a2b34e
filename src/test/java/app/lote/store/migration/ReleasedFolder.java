package app.lote.store.migration;

import app.lote.testing.LoteFixture;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A data folder that a released version made, with what that version said about it. {@code make.sh} says what each holds. */
record ReleasedFolder(String name) {
    static final ReleasedFolder FORMAT_1 = new ReleasedFolder("0.1.0-full");
    static final ReleasedFolder SUPPLIERS = new ReleasedFolder("0.2.0-suppliers");

    private static final Path ALL = Path.of("src/test/data-folders");

    static Stream<ReleasedFolder> all() {
        return Stream.of(ALL.toFile().listFiles(File::isDirectory))
                .map(File::getName)
                .sorted()
                .map(ReleasedFolder::new);
    }

    Path resolve(String file) {
        return ALL.resolve(name).resolve(file);
    }

    boolean has(String file) {
        return Files.exists(resolve(file));
    }

    List<String> files(String pattern) {
        return Stream.of(resolve("").toFile().list())
                .filter(file -> file.matches(pattern))
                .toList();
    }

    List<JsonObject> recorded(String file) throws IOException {
        return Files.readAllLines(resolve(file)).stream()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    void copyTo(LoteFixture lote) throws IOException {
        setClockOf(lote);
        FileUtils.copyDirectory(resolve("data").toFile(), lote.data().toFile());
    }

    /** To the time when it was made, since a queued import would otherwise have expired. */
    void setClockOf(LoteFixture lote) throws IOException {
        List<JsonObject> statuses = recorded("status.jsonl");
        Instant then = Instant.parse(statuses.get(statuses.size() - 1)
                .getAsJsonObject("times")
                .get("stopped")
                .getAsString());
        lote.clock.advance(Duration.between(lote.clock.instant(), then));
    }
}
