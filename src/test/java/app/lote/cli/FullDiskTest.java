package app.lote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Every write asks the clock for the time, so a clock that throws stands in for the disk. */
class FullDiskTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private volatile boolean full = true;

    @Test
    void theFirstResumeAfterMakingRoomWorks() {
        Path sheet = lote.home.relativize(lote.file(LoteFixture.sheetOf(3)));
        AtomicBoolean reached = new AtomicBoolean();
        lote.clock.onMillis(() -> {
            if (Thread.currentThread().getName().contains("job-")) {
                reached.set(true);
            }
            if (full && reached.get()) {
                throw Failure.of(Reason.DISK_FULL, "core.disk.full", lote.data());
            }
        });
        assertThat(Commands.expect(lote, 1, "import " + sheet).err()).contains("is full");

        full = false;

        Commands.expect(lote, 0, "resume 1");
        assertThat(lote.products()).hasSize(3);
    }
}
