package app.lote.app;

import static app.lote.testing.LoteFixture.soon;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.LoteFixture;
import java.io.File;
import java.io.IOException;
import javafx.stage.Stage;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OriginCrashTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @RegisterExtension
    final Processes processes = new Processes(lote);

    @ParameterizedTest
    @EnumSource(names = {"SFTP", "FTPS", "MAIL"})
    void aKillAsTheListArrivesLosesAndDoublesNothing(KilledDelivery delivery) throws IOException {
        try (KilledDelivery.Stage stage = delivery.new Stage(lote, processes)) {
            File copies = lote.data().resolve("files").toFile();
            Process refresh = stage.start();
            soon().until(() -> requireNonNullElse(copies.list(), new String[0]).length > 0);

            processes.kill(refresh);

            assertThat(stage.shop.writes()).isEmpty();
            stage.assertRecovers();
        }
    }
}
