package app.lote.service.callback;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.importing.SaveOptions;
import app.lote.model.job.Delivery;
import app.lote.model.job.JobStatus;
import app.lote.model.run.Callbacks;
import app.lote.model.settings.Settings;
import app.lote.service.settings.Preferences;
import app.lote.testing.LoteFixture;
import app.lote.testing.PriceServer;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;

class CallbackTest {
    private static final String MUG = "sku,name,price\nA,Mug,3\n";

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private final Path letters = lote.home.resolve("letters");
    private final String webhook = lote.prices.address() + "/events/private-path";

    @Test
    void aFailureReachesItsOwnFolderAsOneEvent() throws IOException {
        long id = lote.run("alpha,beta\n1,2\n", PLAIN.with(new Callbacks(webhook, letters.toString())))
                .id();

        assertThat(lote.services().outbox().sendNew(id)).isEmpty();

        File[] files = letters.toFile().listFiles();
        assertThat(files).singleElement().matches(file -> file.getName().endsWith(".json"));
        JsonObject event =
                JsonParser.parseString(Files.readString(files[0].toPath())).getAsJsonObject();
        JsonObject data = event.getAsJsonObject("data");
        assertThat(event.get("type").getAsString()).isEqualTo("app.lote.import.failed");
        assertThat(data.getAsJsonObject("requestContext").get("condition").getAsString())
                .isEqualTo("needs-decision");
        assertThat(data.getAsJsonObject("responseContext").get("functionError").getAsString())
                .contains("--map");
        assertThat(lote.prices.events()).isEmpty();
    }

    @Test
    void anEventResentAfterARestartIsSignedUnderItsFirstId() throws Exception {
        byte[] key = "a key that is 32 bytes long.....".getBytes(UTF_8);
        lote.environment.put(
                "LOTE_WEBHOOK_SECRET", "whsec_" + Base64.getEncoder().encodeToString(key));
        lote.prices.answerWith(500);
        JobStatus job = lote.run(MUG, PLAIN.with(new Callbacks(webhook, null)));

        assertThat(lote.services().outbox().sendNew(job.id()))
                .extracting(Delivery::shownDestination)
                .containsExactly(lote.prices.address().replace("http://", ""));
        lote.quit();
        lote.prices.answerWith(200);
        lote.services().outbox().start();
        soon().until(() -> lote.services().outbox().undelivered().isEmpty());

        assertThat(lote.jobs().status(job.id())).isEqualTo(job);
        assertThat(lote.prices.events()).hasSize(2);
        PriceServer.Event last = lote.prices.events().get(1);
        String id = lote.prices.events().get(0).headers().getFirst("webhook-id");
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key, "HmacSHA256"));
        byte[] signed = (id + "." + last.headers().getFirst("webhook-timestamp") + "." + last.body()).getBytes(UTF_8);
        assertThat(last.headers().getFirst("webhook-signature"))
                .isEqualTo("v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed)));
    }

    @Test
    void theDefaultAppliesButNotToDryRunsUndoOrCancel() {
        Preferences preferences = lote.services().preferences();
        preferences.save(preferences.get().with(new Callbacks(webhook, webhook)));

        lote.jobs().cancel(lote.accept(MUG, PLAIN, Duration.ofHours(1)));
        lote.run(MUG, PLAIN.with(new SaveOptions(200, true, null)));
        long real = lote.run(MUG).id();
        lote.undo(real);

        assertThat(lote.services().outbox().undelivered())
                .extracting(Delivery::jobId)
                .containsExactly(real);
    }

    @Test
    void anEventStaysSmallWhateverItsErrorQuotes() {
        String headers =
                IntStream.range(0, 300).mapToObj(n -> "é".repeat(300) + n).collect(Collectors.joining(","));

        lote.run(headers + "\n1,2\n", PLAIN.with(new Callbacks(null, webhook)));

        assertThat(lote.services().outbox().undelivered().get(0).body().getBytes(UTF_8))
                .hasSizeLessThan(64_000);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
    void resultsMayNotGoToTheWatchedFolderUnderAnyName() throws IOException {
        Path link = Files.createSymbolicLink(lote.home.resolve("link"), Files.createDirectory(letters));
        Preferences preferences = lote.services().preferences();
        preferences.save(
                preferences.get().with(new Settings.Automation(letters.toString(), "main", null, null, false, null)));

        assertThatThrownBy(() -> lote.run(MUG, PLAIN.with(new Callbacks(link.toString(), null))))
                .hasMessageContaining("watched folder");
    }

    @Test
    void aFolderThatCannotBeAPathIsRefusedInWords() {
        Preferences preferences = lote.services().preferences();
        Settings saved = preferences.get();
        String impossible = letters + "\0";

        for (Settings next : List.of(
                saved.with(new Callbacks(impossible, null)),
                saved.with(new Settings.Automation(impossible, "main", null, null, false, null)))) {
            assertThatThrownBy(() -> preferences.save(next)).hasMessageContaining("cannot be a path");
        }
    }
}
