package app.lote.app;

import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.sku;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import app.lote.cli.output.ExitStatus;
import app.lote.model.job.JobStatus;
import app.lote.store.files.DataFolder;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnershipTest {
    private static final String NO_SIGNAL = "Java cannot send Ctrl-C to a process on Windows";

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @RegisterExtension
    final Processes processes = new Processes(lote);

    private Process importStuckAt201() throws IOException {
        lote.prices.holdReplyTo(sku(201));
        Process process = processes.start(
                "import", lote.file(sheetOf(1_300)), "--price-url", lote.prices.template(), "--timeout", 100);
        // Row 1,001 enters the window only when the first batch has left it.
        soon().until(() -> lote.prices.wasAskedFor(sku(1_200)));
        return process;
    }

    private Process serving() throws IOException {
        Process serve = processes.start("serve");
        soon().until(() -> processes.outputOf(serve).contains("Running the queue"));
        return serve;
    }

    private void signal(String name, Process process) throws IOException {
        assertThat(processes.exitOf(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start()))
                .isZero();
    }

    private InstanceLock ownerThat(Consumer<IpcChannel> answers) {
        DataFolder folder = new DataFolder(lote.data());
        folder.prepare();
        InstanceLock owner = InstanceLock.owner(folder);
        assertThat(owner.tryTake()).isTrue();
        owner.listen(answers);
        return owner;
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aSuspendedOwnerRunsOnlyTheCommandsThatWaitedForIt() throws IOException {
        Process serve = serving();
        Process running = importStuckAt201();
        signal("STOP", serve);
        Process late = processes.start("cancel", 1);

        for (Process guest : List.of(running, late)) {
            soon().until(() -> processes.outputOf(guest).contains("another Lote (process " + serve.pid() + ")"));
        }
        late.destroy();
        assertThat(processes.exitOf(late)).isEqualTo(ExitStatus.INTERRUPTED);
        signal("CONT", serve);
        lote.prices.releaseReplies();

        assertThat(processes.exitOf(running)).isZero();
    }

    @Test
    void anOwnerOfAnotherVersionGetsNoCommand() throws IOException {
        List<IpcChannel.Kind> received = new CopyOnWriteArrayList<>();
        try (InstanceLock owner = ownerThat(link -> {
            link.receive().ifPresent(frame -> received.add(frame.kind()));
            link.send(IpcChannel.Kind.HELLO, "7.0.0");
            link.receive().ifPresent(frame -> received.add(frame.kind()));
        })) {
            Process guest = processes.start("status");

            assertThat(processes.exitOf(guest)).isEqualTo(ExitStatus.FAILED);
            assertThat(processes.outputOf(guest)).contains("Lote 7.0.0 is using the data folder");
            assertThat(received).containsOnly(IpcChannel.Kind.HELLO);
            assertThat(owner.tryTake()).isTrue();
        }
    }

    @Test
    void aCommandIsRefusedWhileAnUnknownProgramHoldsTheLock() throws IOException {
        new DataFolder(lote.data()).prepare();
        try (FileChannel file = FileChannel.open(
                lote.data().resolve("owner.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            file.lock();
            Process guest = processes.start("status");

            assertThat(processes.exitOf(guest)).isEqualTo(ExitStatus.FAILED);
            assertThat(processes.outputOf(guest)).contains("such as an older Lote, is using the data folder");
        }
    }

    @Test
    void aSecondTerminalCancelsWhatTheFirstRuns() throws IOException {
        Process first = importStuckAt201();

        assertThat(processes.exitOf(processes.start("cancel", 1))).isZero();

        assertThat(processes.exitOf(first)).isEqualTo(ExitStatus.FAILED);
        assertThat(processes.outputOf(first)).contains("was cancelled");
        lote.assertHoldsFirst(200);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = NO_SIGNAL)
    void aGuestsCtrlCInterruptsOnlyItsOwnImport() throws IOException {
        Process serve = serving();
        Process guest = importStuckAt201();

        guest.destroy();

        assertThat(processes.exitOf(guest)).isEqualTo(ExitStatus.INTERRUPTED);
        assertThat(processes.outputOf(guest)).contains("lote resume 1");
        assertThat(serve.isAlive()).isTrue();
    }

    @ParameterizedTest(name = "killed: {0}")
    @ValueSource(booleans = {false, true})
    void aGuestCarriesOnByItselfWhenTheOwnerLeaves(boolean killed) throws IOException {
        assumeTrue(killed || !OS.WINDOWS.isCurrentOs(), NO_SIGNAL);
        Process serve = serving();
        Process guest = importStuckAt201();

        if (killed) {
            processes.kill(serve);
        } else {
            serve.destroy();
            assertThat(processes.exitOf(serve)).isZero();
        }
        lote.prices.releaseReplies();

        assertThat(processes.exitOf(guest)).isZero();
        assertThat(lote.jobs().all()).singleElement().returns(2, JobStatus::attempts);
        lote.assertHoldsFirst(1_300);
    }

    @Test
    void servePausesWhileAWindowHasTheFolder() throws IOException {
        lote.prices.holdReplyTo(sku(1));
        lote.accept(sheetOf(5), lote.lookedUp(), Duration.ZERO);
        lote.quit();
        Process serve = serving();
        soon().until(() -> lote.prices.wasAskedFor(sku(1)));
        DataFolder folder = new DataFolder(lote.data());

        try (InstanceLock window = InstanceLock.window(folder);
                InstanceLock owner = InstanceLock.owner(folder);
                IpcChannel link = owner.call().orElseThrow()) {
            assertThat(window.tryTake()).isTrue();
            link.send(IpcChannel.Kind.YIELD, "");
            soon().until(owner::tryTake);
            soon().until(() -> processes.outputOf(serve).contains("Serving starts when it closes"));
            lote.prices.releaseReplies();
        }

        soon().until(() -> processes.outputOf(serve).contains("Import 1 · sheet.csv · succeeded"));
    }

    @Test
    void anOwnerCanBeReachedHoweverLongItsFoldersPath() {
        DataFolder folder = new DataFolder(lote.home.resolve("deep".repeat(40)));
        folder.prepare();
        try (InstanceLock seat = InstanceLock.owner(folder)) {
            seat.tryTake();
            seat.listen(link -> link.send(IpcChannel.Kind.OUT, "olá"));

            try (IpcChannel link = InstanceLock.owner(folder).call().orElseThrow()) {
                assertThat(link.receive().orElseThrow().text()).isEqualTo("olá");
            }
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayItNamesACommandToTry() throws IOException {
        Process process = processes.start();

        assertThat(processes.exitOf(process)).isEqualTo(ExitStatus.FAILED);
        assertThat(processes.outputOf(process)).contains("lote demo").hasLineCount(1);
    }
}
