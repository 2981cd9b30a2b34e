package app.lote.service.callback;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.Delivery;
import app.lote.support.ChangeNotifier;
import app.lote.text.Texts;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeliveryLoopTest {
    private final ChangeNotifier changes = new ChangeNotifier();
    private final List<Delivery> due =
            new CopyOnWriteArrayList<>(List.of(new Delivery("id", 1, "/letters", "{}", 0, null, Instant.EPOCH)));
    private final List<String> shown = new CopyOnWriteArrayList<>();
    private final AtomicBoolean broken = new AtomicBoolean(true);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anErrorIsShownUntilTheLoopRecovers(boolean whileListing) {
        DeliveryLoop loop = new DeliveryLoop(
                ahead -> {
                    failOnceIf(whileListing);
                    return List.copyOf(due);
                },
                delivery -> {
                    failOnceIf(!whileListing);
                    due.remove(delivery);
                },
                changes);
        changes.listen(() -> loop.trouble().map(Texts.english()::get).ifPresent(shown::add));

        loop.start();
        soon().until(due::isEmpty);
        loop.close();

        assertThat(shown)
                .singleElement()
                .asString()
                .contains("StackOverflowError")
                .doesNotContain("private-path");
        assertThat(loop.trouble()).isEmpty();
    }

    private void failOnceIf(boolean here) {
        if (here && broken.getAndSet(false)) {
            throw new StackOverflowError("private-path");
        }
    }
}
