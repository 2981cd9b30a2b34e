package app.lote.store.migration;

import app.lote.model.job.JobStatus;
import app.lote.store.job.JobRows;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.text.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Saves the data that {@link ReleaseScenario} leaves as a {@link ReleasedFolder}. {@code make.sh} runs it. */
final class ReleaseRecorder {
    private static final List<String> KEPT =
            List.of("lote-3.mv.db", "commits-3", "files", "settings.json", "links.json");

    private ReleaseRecorder() {}

    /** The one argument is the version. */
    public static void main(String[] arguments) {
        try (LoteFixture played = new LoteFixture();
                LoteFixture reopened = new LoteFixture()) {
            ReleasedFolder folder = new ReleasedFolder(arguments[0]);
            Files.createDirectory(folder.resolve("")); // a released folder is never made again
            List<String> secrets = new ReleaseScenario(played).play();
            save(played, folder);
            reopened.clock.advance(Duration.between(reopened.clock.instant(), played.clock.instant()));
            FileUtils.copyDirectory(
                    folder.resolve("data").toFile(), reopened.data().toFile());
            record(reopened, folder);
            StoredCodes.addThoseOf(folder.name());
            reopened.assertNowhereStored(played.home.getFileName().toString());
            for (String secret : secrets) {
                reopened.assertNowhereStored(secret);
            }
        } catch (IOException | SQLException | RuntimeException | AssertionError e) {
            e.printStackTrace();
            System.exit(1); // a server that the scenario has left running would keep the JVM alive
        }
        System.exit(0);
    }

    /** An import remembers where its file was, and the temporary folder's name has no place in the repository. */
    private static void save(LoteFixture lote, ReleasedFolder folder) throws IOException, SQLException {
        lote.quit();
        try (Handle handle = Jdbi.open("jdbc:h2:" + lote.data().resolve("lote-3"))) {
            for (Map<String, Object> job :
                    handle.select("SELECT id, spec FROM jobs").mapToMap().list()) {
                String spec = job.get("spec").toString().replace(lote.home.toString(), "/sheets");
                handle.execute(
                        "UPDATE jobs SET spec = ?, spec_checksum = ? WHERE id = ?",
                        spec,
                        JobRows.checksumOf(spec),
                        job.get("id"));
            }
        }
        lote.sql("SHUTDOWN COMPACT");
        for (String name : KEPT) {
            FileUtils.copyToDirectory(
                    lote.data().resolve(name).toFile(), folder.resolve("data").toFile());
        }
    }

    private static void record(LoteFixture lote, ReleasedFolder folder) throws IOException {
        Files.writeString(folder.resolve("status.jsonl"), output(lote, "status --json"));
        for (String catalog : List.of("main", "kitchen", "loja", "hats", "depot", "outlet", "annex")) {
            Files.writeString(
                    folder.resolve(catalog + ".jsonl"), output(lote, "export --format jsonl --catalog " + catalog));
        }
        StringBuilder answers = new StringBuilder();
        for (String command : questions(lote)) {
            answers.append("$ ").append(command).append('\n').append(output(lote, command + " --json"));
        }
        Files.writeString(folder.resolve(ReleasedFolder.ANSWERS), answers);
        lote.services().backups().backUpTo(folder.resolve("backup.zip").toAbsolutePath());
    }

    private static List<String> questions(LoteFixture lote) {
        List<String> commands = new ArrayList<>(List.of(
                "catalogs",
                "callbacks",
                "sources list",
                "shops list",
                "mail list",
                "suppliers list",
                "suppliers unmatched alfa",
                "costs alfa --since 2000-01-01",
                "costs alfa --lists",
                "products --catalog loja",
                "product P02001 --catalog large",
                "product OLD --catalog kitchen",
                "product HAT --catalog hats"));
        Stream.of(
                        "CAF-001", "CAF-003", "CAF-004", "CAF-006", "CHA-001", "DOC-001", "MER-001", "MER-002",
                        "MER-004", "UTE-005")
                .forEach(sku -> commands.add("product " + sku + " --catalog loja"));
        Stream.of("alfa", "beta", "gama", "delta").forEach(name -> commands.add("suppliers show " + name));
        for (JobStatus job : lote.jobs().all()) {
            if (job.counts().cursor() < 100
                    && Commands.run(lote, "changes " + job.id()).status() == 0) { // not if pruned
                Stream.of("problems ", "changes ").forEach(command -> commands.add(command + job.id()));
                // Only these: another's timeline may word a time, in the zone of whoever reads it.
                if (Texts.english().get(job.title()).startsWith("alfa-")) {
                    commands.add("report " + job.id());
                }
            }
        }
        return commands;
    }

    private static String output(LoteFixture lote, String command) {
        return Commands.expect(lote, 0, command).out();
    }
}
