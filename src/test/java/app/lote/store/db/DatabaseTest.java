package app.lote.store.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.importing.ListSource;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.run.RetryPolicy;
import app.lote.store.backup.BackupFile;
import app.lote.store.catalog.CatalogRow;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.store.job.Asker;
import app.lote.store.job.JobRequest;
import app.lote.store.job.JobStore;
import app.lote.store.job.Transitions;
import app.lote.store.job.UserTransitions;
import app.lote.store.job.WorkerTransitions;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.testing.LoteFixture;
import app.lote.testing.SettableClock;
import app.lote.text.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    @TempDir
    Path home;

    private Database database() {
        return new Database(new DataFolder(home));
    }

    @Test
    void aNewerDatabaseIsRefusedUntouched() throws IOException {
        Path newer = Files.writeString(home.resolve("lote-999.mv.db"), "from the future");

        try (Database database = database()) {
            assertThatThrownBy(() -> new CatalogStore(database).names()).hasMessageContaining("newer version");
        }

        assertThat(newer).hasContent("from the future");
        assertThat(home.toFile().list()).hasSize(1);
    }

    @Test
    void compactionShrinksTheFileWhileOthersKeepReading() {
        try (Database database = database()) {
            CatalogStore catalogs = new CatalogStore(database);
            IntStream.range(0, 200).forEach(number -> catalogs.create("catalog " + number));
            long before = database.bytes();

            CompletableFuture<Void> compacting = CompletableFuture.runAsync(new Compaction(database)::run);
            do {
                assertThat(catalogs.names()).hasSize(201);
            } while (!compacting.isDone());

            compacting.join();
            assertThat(database.bytes()).isLessThan(before / 4);
        }
    }

    @Test
    void aSmallNewFileIsDueForCompactionOnlyOnceMostOfItIsDead() {
        try (Database database = database()) {
            Compaction compaction = new Compaction(database);
            database.write(handle -> handle.execute("CREATE TABLE filler (id BIGINT PRIMARY KEY, noise VARBINARY)"));
            database.write(handle ->
                    handle.execute("INSERT INTO filler SELECT x, SECURE_RAND(5000) FROM SYSTEM_RANGE(1, 1200)"));
            assertThat(database.bytes()).isGreaterThan(5_000_000);
            assertThat(compaction.isDue()).isFalse();

            for (int round = 0; round < 2; round++) {
                database.write(handle -> handle.execute("UPDATE filler SET noise = SECURE_RAND(5000)"));
            }

            assertThat(compaction.isDue()).isTrue();
        }
    }

    @Test
    void aCommandWaitsForACompactionOnlyOnceTwoThirdsOfTheFileAreDead() {
        try (Database database = database()) {
            Compaction compaction = new Compaction(database);
            database.write(handle -> handle.execute("CREATE TABLE filler (id BIGINT PRIMARY KEY, noise VARBINARY)"));
            database.write(handle ->
                    handle.execute("INSERT INTO filler SELECT x, SECURE_RAND(5000) FROM SYSTEM_RANGE(1, 400)"));
            String rewrite = "UPDATE filler SET noise = SECURE_RAND(5000) WHERE id <= 200";

            for (int round = 0; round < 3; round++) {
                database.write(handle -> handle.execute(rewrite));
            }
            assertThat(List.of(compaction.isDue(), compaction.isOverdue())).containsExactly(true, false);
            for (int round = 0; round < 3; round++) {
                database.write(handle -> handle.execute(rewrite));
            }
            assertThat(compaction.isOverdue()).isTrue();
        }
    }

    @Test
    void aFailedTransactionLeavesTheDatabaseAsItWas() {
        try (Database database = database()) {
            assertThatThrownBy(() -> database.write(
                            handle -> CatalogRow.createIfMissing(handle, "lost") + handle.execute("NO SQL")))
                    .isInstanceOf(Failure.class);

            assertThat(new CatalogStore(database).names()).containsExactly("main");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsCalledThat() {
        assertThatThrownBy(() -> Disk.save(Path.of("/dev/full"), out -> out.write(1)))
                .isInstanceOfSatisfying(
                        Failure.class, e -> assertThat(e.reason()).isEqualTo(Reason.DISK_FULL));
    }

    @Test
    void aFileBeyondTheLimitLeavesNoCopy() {
        FileCopies copies = new FileCopies(new DataFolder(home));

        assertThatThrownBy(() -> copies.add(new ByteArrayInputStream(new byte[1_000_001]), 1_000_000))
                .hasMessageContaining("larger than 1 MB");
        assertThat(home.resolve("files")).isEmptyDirectory();
    }

    @Test
    void aMessageComesBackWithTheTypesOfItsArguments() {
        Message message = Message.of(
                "core.text",
                "12",
                12,
                new BigDecimal("1.50"),
                Instant.ofEpochMilli(5),
                Message.of("core.text", "\"é\""));

        assertThat(StoredJson.read(StoredJson.write(message), Message.class)).isEqualTo(message);
    }

    @Test
    void anImportThatKeepsCrashingWithoutProgressRunsOutOfRetries() {
        try (Database database = database()) {
            Transitions transitions = new Transitions(database, new SettableClock(), job -> Optional.empty(), () -> {});
            WorkerTransitions runs = new WorkerTransitions(database, transitions);
            long id = new UserTransitions(transitions)
                    .accept(
                            JobRequest.of(
                                    new ImportSpec(
                                            new SubmittedFile("a.csv", "copy", null, null),
                                            LoteFixture.PLAIN.with(new RetryPolicy(2, 60)),
                                            null,
                                            null,
                                            null,
                                            ImportSpec.LimitMemory.REMEMBERS,
                                            ListSource.PLAIN),
                                    "main"),
                            new Asker(Message.of("core.door.api"), false, null))
                    .id();

            for (int life = 0; life < 9 && runs.start(id).isPresent(); life++) {
                runs.recover();
                runs.resumeUnattended(id);
            }

            assertThat(new JobStore(database).status(id))
                    .extracting(JobStatus::state, JobStatus::reason, JobStatus::attempts)
                    .containsExactly(JobState.FAILED, Reason.CRASHED, 3);
        }
    }

    @Test
    void anInterruptDoesNotShutTheDatabaseDown() {
        try (Database database = database()) {
            CatalogStore catalogs = new CatalogStore(database);
            catalogs.names();

            database.write(handle -> {
                CatalogRow.createIfMissing(handle, "outlet");
                Thread.currentThread().interrupt();
                return true;
            });
            Thread.interrupted();

            assertThat(catalogs.names()).containsExactly("main", "outlet");
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void theDataFolderIsClosedToOthersButASharedOneIsNotTakenOver() throws IOException {
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxrwxrwx"));
        DataFolder own = new DataFolder(home.resolve("lote"));

        own.prepare();

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(own.root())))
                .isEqualTo("rwx------");
        assertThatThrownBy(new DataFolder(home)::prepare).hasMessageContaining("shared with other users");
    }

    /** A kill loses commits only now and then when space is reused, so the cause is tested beside the effect. */
    @Test
    void deadPagesAreNeverWrittenOverNotEvenAfterABackup(@TempDir Path elsewhere) {
        try (Database database = database()) {
            database.write(handle -> handle.execute("SET RETENTION_TIME 0"));
            new BackupFile(database).write(elsewhere.resolve("backup.zip"));

            for (int commit = 1; commit <= 50; commit++) {
                long before = database.bytes();
                database.write(handle -> handle.execute("UPDATE store_state SET clock_seen = clock_seen + 1"));
                assertThat(database.bytes()).isGreaterThan(before);
            }
        }
    }
}
