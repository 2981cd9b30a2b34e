package app.lote.store.migration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.JobKind;
import app.lote.model.sheet.Problem;
import app.lote.service.Exports;
import app.lote.service.Lote;
import app.lote.service.json.PublicJson;
import app.lote.store.db.StoredJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The data of every released version opens whole, or is refused and left as it is. */
class MigrationTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    static Stream<ReleasedFolder> versions() {
        return ReleasedFolder.all();
    }

    static Stream<ReleasedFolder> versionsWithBackups() {
        return versions().filter(version -> version.has("backup.zip"));
    }

    @ParameterizedTest
    @MethodSource("versions")
    void allThatAVersionStoredIsStillThere(ReleasedFolder version) throws IOException {
        version.copyTo(lote);

        assertSaysWhatItSaidThen(version);
    }

    @ParameterizedTest
    @MethodSource("app.lote.store.migration.ReleasedFolder#ofEarlierFormats")
    void theOldFilesStayAsTheyWere(ReleasedFolder version) throws IOException {
        version.copyTo(lote);

        lote.services();

        assertThat(version.resolve("data").toFile().listFiles(File::isFile))
                .isNotEmpty()
                .allSatisfy(
                        old -> assertThat(lote.data().resolve(old.getName())).hasSameBinaryContentAs(old.toPath()));
    }

    @ParameterizedTest
    @MethodSource("versionsWithBackups")
    void aBackupIsRestoredWhole(ReleasedFolder version) throws IOException {
        version.setClockOf(lote);
        lote.run("sku,price\nMINE,1\n");

        lote.services().backups().restore(version.resolve("backup.zip"));

        assertSaysWhatItSaidThen(version);
    }

    /** Reading passes over a member that it does not know, and leaves one that is missing null. */
    @ParameterizedTest
    @MethodSource("versions")
    void eachSpecHasExactlyTodaysMembers(ReleasedFolder version) throws IOException {
        version.copyTo(lote);
        lote.services();
        lote.quit();

        try (Handle handle = Jdbi.open("jdbc:h2:" + lote.data().resolve("lote-3"))) {
            assertThat(handle.select("SELECT kind, spec FROM jobs").mapToMap().list())
                    .isNotEmpty()
                    .allSatisfy(job -> {
                        String stored = (String) job.get("spec");
                        Object spec = StoredJson.read(
                                stored,
                                JobKind.valueOf((String) job.get("kind")).specType());
                        assertThat(JsonParser.parseString(stored))
                                .isEqualTo(JsonParser.parseString(StoredJson.write(spec)));
                    });
        }
    }

    @Test
    void format1IsStillThereAfterAStayInVersion020() throws IOException {
        ReleasedFolder.FORMAT_1.copyTo(lote);
        Files.copy(
                ReleasedFolder.FORMAT_1.resolve("upgraded-by-0.2.0.mv.db"),
                lote.data().resolve("lote-2.mv.db"));

        assertSaysWhatItSaidThen(ReleasedFolder.FORMAT_1);
        assertThat(lote.services().backups().check().leftOver()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.1.0-full/lote-1.mv.db", "0.2.0/lote-2.mv.db"})
    void aDatabaseThatWasCutShortIsNotMigratedAsIfItWereWhole(Path database) throws IOException {
        new ReleasedFolder(database.getName(0).toString()).copyTo(lote);
        try (FileChannel file = FileChannel.open(lote.data().resolve(database.getName(1)), StandardOpenOption.WRITE)) {
            file.truncate(file.size() * 6 / 10);
        }

        assertRefusedAsDamaged();
    }

    @Test
    void aDatabaseThatLacksItsLastCommitsIsRefused() throws IOException {
        ReleasedFolder.SUPPLIERS.copyTo(lote);
        Files.writeString(lote.data().resolve("commits"), "%018d %018d\n".formatted(1_000_000, 0));

        assertRefusedAsDamaged();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE offers SET price = 1 WHERE sku = 'CAF-001'",
                "UPDATE products SET stock = 99 WHERE sku = 'CAF-001'",
                "UPDATE past_prices SET price = 1",
                "UPDATE journal SET checksum = 0 WHERE job = 4",
                "UPDATE shop_links SET checksum = 0",
                "UPDATE suppliers SET definition = '{}'"
            })
    void damageGetsNoNewChecksum(String damage) throws IOException, SQLException {
        ReleasedFolder.SUPPLIERS.copyTo(lote);
        try (Connection old =
                DriverManager.getConnection("jdbc:h2:" + lote.data().resolve("lote-2"))) {
            old.createStatement().execute(damage);
        }

        assertRefusedAsDamaged();
    }

    @Test
    void aLostDatabaseIsNotReplacedByTheOldOneInSilence() throws IOException {
        ReleasedFolder.SUPPLIERS.copyTo(lote);
        lote.services();
        lote.quit();
        Files.delete(lote.data().resolve("lote-3.mv.db"));

        assertRefusedAsDamaged();
    }

    @Test
    void aLostDatabaseOfFormat2IsNotReplacedByThatOfFormat1() throws IOException {
        ReleasedFolder.FORMAT_1.copyTo(lote);
        Files.copy(ReleasedFolder.SUPPLIERS.resolve("data/commits"), lote.data().resolve("commits"));

        assertRefusedAsDamaged();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.1.0-full/latest/lote-1.mv.db", "0.2.0-suppliers/commit-677/lote-2.mv.db"})
    void anOldAutomaticBackupTakesThePlaceOfADamagedDatabase(Path named) throws IOException {
        ReleasedFolder version = new ReleasedFolder(named.getName(0).toString());
        version.copyTo(lote);
        Path backup = lote.data().resolve("backups").resolve(named.subpath(1, 3));
        FileUtils.copyFile(lote.data().resolve(named.getFileName()).toFile(), backup.toFile());
        Files.writeString(lote.data().resolve(named.getFileName()), "broken");
        assertThatThrownBy(lote::services).hasMessageContaining(backup.toString());
        lote.quit();

        try (Lote unopened = lote.unopened(lote.data())) {
            unopened.backups().restore(backup);
        }

        assertSaysWhatItSaidThen(version);
    }

    private void assertRefusedAsDamaged() {
        assertThatThrownBy(lote::services)
                .isInstanceOfSatisfying(
                        Failure.class, failure -> assertThat(failure.reason()).isEqualTo(Reason.DAMAGED))
                .hasMessageNotContaining("migrating");
        assertThat(lote.data().resolve("lote-3.mv.db")).doesNotExist();
    }

    private void assertSaysWhatItSaidThen(ReleasedFolder version) throws IOException {
        for (String file : version.files("(?!status|problems|changes).*\\.jsonl")) {
            ByteArrayOutputStream export = new ByteArrayOutputStream();
            ProductQuery all = ProductQuery.all(file.replace(".jsonl", ""));
            lote.services()
                    .exports()
                    .write(new Exports.Order(all, null, ExportFormat.JSONL, Locale.US, Set.of()), export, count -> {});
            assertThat(version.resolve(file)).usingCharset(UTF_8).hasContent(export.toString(UTF_8));
        }
        List<JsonObject> statuses = lote.jobs().all().stream()
                .filter(job -> version.has(ReleasedFolder.ANSWERS) || !isReview(job))
                .map(job -> PublicJson.details(job, lote.jobs().timeline(job.id())))
                .toList();
        assertHasAllOf(statuses, version.recorded("status.jsonl"));
        assertThat(statuses)
                .allMatch(status -> !status.getAsJsonArray("timeline").isEmpty());
        for (String file : version.files("(problems|changes)-.*")) {
            long id = Long.parseLong(file.replaceAll("\\D", ""));
            assertHasAllOf(
                    file.startsWith("changes") ? changesOf(id) : problemsOf(id, version), version.recorded(file));
        }
        version.answers()
                .forEach((command, then) -> assertHasAllOf(
                        Commands.expect(lote, 0, command + " --json").jsonLines(), then));
        assertThat(lote.services().backups().check().faults()).isEmpty();
    }

    private static boolean isReview(JobStatus job) {
        return job.job().spec().kind() == JobKind.RULES;
    }

    private List<JsonObject> changesOf(long job) {
        List<JsonObject> changes = new ArrayList<>();
        lote.services().reports().forEachChange(job, line -> {
            if (line.changesProduct()) {
                JsonObject json = PublicJson.change(line);
                json.remove("cost"); // no earlier version gave it
                changes.add(json);
            }
        });
        return changes;
    }

    /** Version 0.1.0 held nothing: a price that it rejected is now held as well. */
    private List<JsonObject> problemsOf(long job, ReleasedFolder version) {
        return lote.services()
                .reports()
                .problems(job)
                .filter(problem ->
                        problem.kind() != Problem.Kind.HELD || !version.name().startsWith("0.1.0"))
                .map(problem -> PublicJson.problem(problem, null))
                .toList();
    }

    /** Later versions may add fields, and word messages otherwise. */
    private static void assertHasAllOf(List<JsonObject> now, List<JsonObject> then) {
        assertThat(now).zipSatisfy(then, (object, earlier) -> {
            earlier.keySet().removeAll(Set.of("error", "message"));
            assertThat(JsonTrees.object(object.toString()).asMap()).containsAllEntriesOf(earlier.asMap());
        });
    }
}
