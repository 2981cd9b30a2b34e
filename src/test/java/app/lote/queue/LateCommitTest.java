package app.lote.queue;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.store.backup.AutomaticBackups;
import app.lote.store.db.Database;
import app.lote.store.files.DataFolder;
import app.lote.store.job.Transitions;
import app.lote.store.removal.Pruning;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LateCommitTest {
    @Test
    void whatIsCommittedJustAfterABackupsCopyGetsABackupOfItsOwn(@TempDir Path home) {
        try (Database database = new Database(new DataFolder(home))) {
            database.write(handle -> true);
            AutomaticBackups backups = new AutomaticBackups(database);
            AtomicBoolean committed = new AtomicBoolean();
            // Housekeeping reads the clock before it ends, which is the moment for another's commit.
            InstantSource committing = () -> {
                if (!backups.isDue() && committed.compareAndSet(false, true)) {
                    database.write(handle -> true);
                }
                return Instant.now();
            };
            Transitions transitions = new Transitions(database, Clock.systemUTC(), job -> Optional.empty(), () -> {});
            Housekeeping housekeeping = new Housekeeping(
                    database,
                    new Pruning(database, transitions, key -> {}),
                    backups,
                    Optional::empty,
                    committing.withZone(ZoneOffset.UTC));
            housekeeping.tidy();
            assertThat(backups.isDue()).isTrue();

            housekeeping.tidyIfChanged();

            assertThat(backups.isDue()).isFalse();
        }
    }
}
