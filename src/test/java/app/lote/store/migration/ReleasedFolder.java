package app.lote.store.migration;

import app.lote.store.db.Schema;
import app.lote.testing.LoteFixture;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A data folder that a released version made, with what that version said about it. {@code make.sh} says how each was made. */
record ReleasedFolder(String name) {
    static final ReleasedFolder FORMAT_1 = new ReleasedFolder("0.1.0-full");
    static final ReleasedFolder SUPPLIERS = new ReleasedFolder("0.2.0-suppliers");

    static final ReleasedFolder FORMAT_3 = new ReleasedFolder("0.3.0");

    /** From 0.3.0 on: commands, each after a "$", with the lines of JSON that it printed. */
    static final String ANSWERS = "answers.txt";

    private static final Path ALL = Path.of("src/test/data-folders");

    static Stream<ReleasedFolder> all() {
        return Stream.of(ALL.toFile().listFiles(File::isDirectory))
                .map(File::getName)
                .sorted()
                .map(ReleasedFolder::new);
    }

    /** Those that have to be migrated. */
    static Stream<ReleasedFolder> ofEarlierFormats() {
        return all().filter(version -> Files.notExists(Schema.fileIn(version.resolve("data"))));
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

    /** What each command printed. Versions before 0.3.0 have recorded none. */
    Map<String, List<JsonObject>> answers() throws IOException {
        Map<String, List<JsonObject>> answers = new LinkedHashMap<>();
        List<JsonObject> printed = new ArrayList<>();
        for (String line : has(ANSWERS) ? Files.readAllLines(resolve(ANSWERS)) : List.<String>of()) {
            if (line.startsWith("$ ")) {
                printed = new ArrayList<>();
                answers.put(line.substring(2), printed);
            } else {
                printed.add(JsonParser.parseString(line).getAsJsonObject());
            }
        }
        return answers;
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
