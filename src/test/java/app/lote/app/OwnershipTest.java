package app.lote.app;

import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.sku;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import app.lote.cli.ExitStatus;
import app.lote.cli.Invocation;
import app.lote.model.job.JobStatus;
import app.lote.store.files.DataFolder;
import app.lote.testing.LoteFixture;
import com.google.gson.Gson;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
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
    final LoteFixture shop = new LoteFixture();

    @RegisterExtension
    final Processes lote = new Processes(shop);

    private Process importStuckAt201() throws IOException {
        shop.prices.holdReplyTo(sku(201));
        Process process = lote.start(
                "import", shop.file(sheetOf(1_300)), "--price-url", shop.prices.template(), "--timeout", 100);
        // Row 1,001 enters the window only when the first batch has left it.
        soon().until(() -> shop.prices.wasAskedFor(sku(1_200)));
        return process;
    }

    private Process serving() throws IOException {
        Process serve = lote.start("serve");
        soon().until(() -> lote.outputOf(serve).contains("Running the queue"));
        return serve;
    }

    private void signal(String name, Process process) throws IOException {
        assertThat(lote.exitOf(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start()))
                .isZero();
    }

    private InstanceLock ownerThat(Consumer<IpcChannel> answers) {
        DataFolder folder = new DataFolder(shop.data());
        folder.prepare();
        InstanceLock owner = InstanceLock.owner(folder);
        assertThat(owner.tryTake()).isTrue();
        owner.listen(answers);
        return owner;
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void guestsOfASuspendedOwnerSaySoAndOneThatGaveUpIsNeverRun() throws IOException {
        Process serve = serving();
        Process running = importStuckAt201();
        signal("STOP", serve);
        Process late = lote.start("cancel", 1);

        for (Process guest : List.of(running, late)) {
            soon().until(() -> lote.outputOf(guest).contains("another Lote (process " + serve.pid() + ")"));
        }
        late.destroy();
        assertThat(lote.exitOf(late)).isEqualTo(ExitStatus.INTERRUPTED);
        signal("CONT", serve);
        shop.prices.releaseReplies();

        assertThat(lote.exitOf(running)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.1.0", "7.0.0"})
    void anOwnerOfAnotherVersionIsNamedAndGetsNoCommand(String version) throws IOException {
        List<IpcChannel.Kind> received = new CopyOnWriteArrayList<>();
        try (InstanceLock owner = ownerThat(link -> {
            link.receive().ifPresent(frame -> received.add(frame.kind()));
            if (!version.equals(IpcChannel.VERSION_WITHOUT_GREETING)) {
                link.send(IpcChannel.Kind.HELLO, version);
                link.receive().ifPresent(frame -> received.add(frame.kind()));
            }
        })) {
            Process guest = lote.start("status");

            assertThat(lote.exitOf(guest)).isEqualTo(ExitStatus.FAILED);
            assertThat(lote.outputOf(guest)).contains("Lote " + version + " is using the data folder");
            assertThat(received).containsOnly(IpcChannel.Kind.HELLO);
            assertThat(owner.tryTake()).isTrue();
        }
    }

    @Test
    void aGuestThatSendsNoVersionIsRefused() throws IOException {
        serving();
        Invocation status = new Invocation(List.of("status"), "/", Map.of(), "en", "UTF-8", false, "key", null);

        try (IpcChannel link =
                InstanceLock.owner(new DataFolder(shop.data())).call().orElseThrow()) {
            link.send(IpcChannel.Kind.COMMAND, new Gson().toJson(status));

            assertThat(link.receive().orElseThrow().text()).contains("this command is of Lote 0.1.0");
            assertThat(link.receive().orElseThrow().text()).isEqualTo("1");
        }
    }

    @Test
    void aSecondTerminalCancelsWhatTheFirstRuns() throws IOException {
        Process first = importStuckAt201();

        assertThat(lote.exitOf(lote.start("cancel", 1))).isZero();

        assertThat(lote.exitOf(first)).isEqualTo(ExitStatus.FAILED);
        assertThat(lote.outputOf(first)).contains("was cancelled");
        shop.assertHoldsFirst(200);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = NO_SIGNAL)
    void aGuestsCtrlCInterruptsItsImportAndLeavesTheOwnerRunning() throws IOException {
        Process serve = serving();
        Process guest = importStuckAt201();

        guest.destroy();

        assertThat(lote.exitOf(guest)).isEqualTo(ExitStatus.INTERRUPTED);
        assertThat(lote.outputOf(guest)).contains("lote resume 1");
        assertThat(serve.isAlive()).isTrue();
    }

    @ParameterizedTest(name = "killed: {0}")
    @ValueSource(booleans = {false, true})
    void aGuestCarriesOnByItselfWhenTheOwnerLeaves(boolean killed) throws IOException {
        assumeTrue(killed || !OS.WINDOWS.isCurrentOs(), NO_SIGNAL);
        Process serve = serving();
        Process guest = importStuckAt201();

        if (killed) {
            lote.kill(serve);
        } else {
            serve.destroy();
            assertThat(lote.exitOf(serve)).isZero();
        }
        shop.prices.releaseReplies();

        assertThat(lote.exitOf(guest)).isZero();
        assertThat(shop.jobs().all()).singleElement().returns(2, JobStatus::attempts);
        shop.assertHoldsFirst(1_300);
    }

    @Test
    void serveGivesWayToAWindowAndThenResumesByItself() throws IOException {
        shop.prices.holdReplyTo(sku(1));
        shop.accept(sheetOf(5), shop.lookedUp(), Duration.ZERO);
        shop.quit();
        Process serve = serving();
        soon().until(() -> shop.prices.wasAskedFor(sku(1)));
        DataFolder folder = new DataFolder(shop.data());

        try (InstanceLock window = InstanceLock.window(folder);
                InstanceLock owner = InstanceLock.owner(folder);
                IpcChannel link = owner.call().orElseThrow()) {
            assertThat(window.tryTake()).isTrue();
            link.send(IpcChannel.Kind.YIELD, "");
            soon().until(owner::tryTake);
            soon().until(() -> lote.outputOf(serve).contains("Serving starts when it closes"));
            shop.prices.releaseReplies();
        }

        soon().until(() -> lote.outputOf(serve).contains("Import 1 · sheet.csv · succeeded"));
    }

    @Test
    void anOwnerCanBeReachedHoweverLongItsFoldersPath() {
        DataFolder folder = new DataFolder(shop.home.resolve("deep".repeat(40)));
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
        Process process = lote.start();

        assertThat(lote.exitOf(process)).isEqualTo(ExitStatus.FAILED);
        assertThat(lote.outputOf(process)).contains("lote demo").hasLineCount(1);
    }
}
