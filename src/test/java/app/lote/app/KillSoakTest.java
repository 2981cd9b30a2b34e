package app.lote.app;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.output.ExitStatus;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import javafx.stage.Stage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Kills a child JVM at random moments, in each kind of work in turn. {@code mvn test -Psoak} runs it. */
@Tag("soak")
@Timeout(value = 3, unit = TimeUnit.HOURS)
class KillSoakTest {
    private static final int KILLS = Integer.getInteger("kills", 1_000);

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @RegisterExtension
    final Processes processes = new Processes(lote);

    @ParameterizedTest
    @EnumSource(KilledWork.class)
    void noKillLosesOrDoublesAnything(KilledWork work) throws IOException {
        soak(work.name(), work.new Stage(lote, processes));
    }

    @ParameterizedTest
    @EnumSource(KilledDelivery.class)
    void noKillLosesOrDoublesAListOnItsWayToTheShop(KilledDelivery delivery) throws IOException {
        try (KilledDelivery.Stage stage = delivery.new Stage(lote, processes)) {
            soak(delivery.name(), stage);
        }
    }

    private void soak(String work, KillStage stage) throws IOException {
        Random dice = new Random(work.hashCode());
        int kinds = KilledWork.values().length + KilledDelivery.values().length;
        int wanted = (KILLS + kinds - 1) / kinds;
        long span = TimeUnit.MINUTES.toNanos(2);
        for (int kills = 0; kills < wanted; ) {
            Process process = stage.start();
            Path log = lote.data().resolve("logs/lote-0.log.lck");
            soon().until(() -> Files.exists(log) || !process.isAlive()); // it has got past the start of the JVM
            long began = System.nanoTime();
            process.onExit()
                    .completeOnTimeout(process, dice.nextLong(span), TimeUnit.NANOSECONDS)
                    .join();
            if (process.isAlive()) {
                processes.kill(process);
                kills++;
                span += span / 50; // so that the moments reach the work's end, however busy the machine is
            } else {
                assertThat(process.exitValue()).as(processes.outputOf(process)).isEqualTo(ExitStatus.DONE);
                span = System.nanoTime() - began;
            }
            stage.assertRecovers();
        }
        System.out.println(work + ": " + wanted + " kills");
    }
}
