package app.lote.app;

import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.sku;
import static app.lote.testing.LoteFixture.soon;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.output.ExitStatus;
import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.testing.LoteFixture;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrashTest {
    private static final int ROWS = 6_000;

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @RegisterExtension
    final Processes processes = new Processes(lote);

    @ParameterizedTest(name = "old enough to reuse space: {0}")
    @ValueSource(booleans = {false, true})
    void eachRowIsSavedExactlyOnceDespiteRandomKills(boolean old) throws Exception {
        if (old) {
            makeDeadPagesReusableAtOnce();
        }
        Random dice = new Random(old ? 1 : 2);
        Path file = lote.file(sheetOf(ROWS));
        lote.prices.holdReplyTo(sku(ROWS));
        Object[] command = {"import", file, "--price-url", lote.prices.template(), "--batch-size", 20};
        int cursor = 0;
        for (int kill = 0; kill < 3; kill++) {
            int lookups = dice.nextInt(1_100, 1_700);
            int moment = lote.prices.requests() + lookups;
            Process process = processes.start(command);
            soon().until(() -> lote.prices.requests() >= moment || lote.prices.wasAskedFor(sku(ROWS)));
            processes.kill(process);
            Files.deleteIfExists(file);

            JobStatus job = lote.jobs().status(1);
            assertThat(job.state()).isEqualTo(JobState.INTERRUPTED);
            // Lookups run at most 1,000 rows ahead of what is stored, so any less would be a lost commit.
            assertThat(job.counts().cursor()).isGreaterThanOrEqualTo(Math.min(cursor + lookups, ROWS) - 1_000);
            cursor = job.counts().cursor();
            lote.assertHoldsFirst(cursor);
            lote.quit();
            command = new Object[] {"resume"};
        }
        lote.prices.releaseReplies();

        assertThat(lote.resume(1).counts()).isEqualTo(new Counts(ROWS, 0, 0, 0, 0, 0, 0, 0));
        lote.assertHoldsFirst(ROWS);
    }

    /** Each moment is when a file or folder of that name appears. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "IMPORT; .*tempFile",
                "IMPORT; unverified",
                "BACKUP; .*\\.part",
                "RESTORE; replaced-.*",
                "MIGRATION_OF_FORMAT_1; format-2.*",
                "MIGRATION_OF_FORMAT_1; lote-3.*",
                "MIGRATION_OF_FORMAT_2; source.*",
                "MIGRATION_OF_FORMAT_2; commits-3"
            })
    void aKillInACompactionBackupRestoreOrMigrationLosesNothing(KilledWork work, String moment) throws IOException {
        KilledWork.Stage stage = work.new Stage(lote, processes);
        killOnce(stage, () -> hasEntry(lote.home.toFile(), moment));
        stage.assertRecovers();
    }

    @ParameterizedTest
    @EnumSource(names = {"UNDO", "SUPPLIERS_LIST"})
    void aKillInAnUndoOrASuppliersListResumesToTheSameResult(KilledWork work) throws IOException {
        KilledWork.Stage stage = work.new Stage(lote, processes);
        File database = lote.data().resolve("lote-3.mv.db").toFile();
        long grown = lote.home.resolve("template/lote-3.mv.db").toFile().length() + 700_000;
        killOnce(stage, () -> database.length() > grown);
        assertThat(lote.jobs().status(2).state()).isEqualTo(JobState.INTERRUPTED);
        stage.assertRecovers();
    }

    /** The limits on a file's size, in kilobytes, stop the copy of the old file and each of the steps. */
    @ParameterizedTest
    @CsvSource({"MIGRATION_OF_FORMAT_1, 60", "MIGRATION_OF_FORMAT_1, 130", "MIGRATION_OF_FORMAT_2, 250"})
    @EnabledOnOs(OS.LINUX)
    void aDiskThatFillsDuringTheMigrationLosesNothing(KilledWork work, int limit) throws IOException {
        KilledWork.Stage stage = work.new Stage(lote, processes);
        stage.reset();
        Process process =
                processes.startUnder(List.of("bash", "-c", "ulimit -f " + limit + "; exec \"$@\"", "bash"), "status");

        assertThat(processes.exitOf(process)).isEqualTo(ExitStatus.FAILED);
        assertThat(processes.outputOf(process)).contains("Cannot write").doesNotContain("\tat ");
        stage.assertRecovers();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDiskThatTakesNoMoreStopsTheImportWhichResumesOnceThereIsRoom() throws IOException {
        List<String> limited = List.of("bash", "-c", "ulimit -f 600; exec \"$@\"", "bash");
        Process process = processes.startUnder(
                limited, "import", lote.file(sheetOf(ROWS)), "--price-url", lote.prices.template(), "--retries", 0);

        assertThat(processes.exitOf(process)).isEqualTo(ExitStatus.FAILED);
        assertThat(processes.outputOf(process)).contains("Cannot write").doesNotContain("\tat ");
        int cursor = lote.jobs().status(1).counts().cursor();
        assertThat(cursor).isBetween(1, ROWS - 1);
        lote.assertHoldsFirst(cursor);
        lote.resume(1);
        lote.assertHoldsFirst(ROWS);
    }

    /** A moment may be short enough to be missed on a busy machine, so the work is started until it is caught. */
    private void killOnce(KilledWork.Stage stage, BooleanSupplier moment) throws IOException {
        for (int attempt = 0; attempt < 10; attempt++) {
            Process process = stage.start();
            while (process.isAlive()) {
                if (moment.getAsBoolean()) {
                    processes.kill(process);
                    return;
                }
                LockSupport.parkNanos(500_000);
            }
        }
        throw new AssertionError("The moment to kill at never came");
    }

    private static boolean hasEntry(File folder, String name) {
        return Stream.of(requireNonNullElse(folder.listFiles(), new File[0]))
                .filter(entry -> !entry.getName().equals("template"))
                .anyMatch(entry -> entry.getName().matches(name) || hasEntry(entry, name));
    }

    /** H2 keeps dead pages for 45 seconds, and the commits that it can lose are those written over them afterwards. */
    private void makeDeadPagesReusableAtOnce() throws SQLException {
        lote.services();
        lote.quit();
        try (Connection connection =
                DriverManager.getConnection("jdbc:h2:" + lote.data().resolve("lote-3"))) {
            connection.createStatement().execute("SET RETENTION_TIME 0");
        }
    }
}
