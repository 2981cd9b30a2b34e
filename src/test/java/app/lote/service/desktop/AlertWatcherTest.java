package app.lote.service.desktop;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobState;
import app.lote.model.settings.Settings;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.queue.Caller;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import okhttp3.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AlertWatcherTest {
    private static final String NO_PRODUCTS = "alpha,beta\nA,Mug\n";

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private final List<String> shown = new CopyOnWriteArrayList<>();
    private boolean looking;
    private boolean canShow = true;

    private AlertWatcher watcher() {
        return new AlertWatcher(
                lote.services(), () -> looking, (title, text) -> canShow && shown.add(title + ". " + text));
    }

    /** Each time with a new watcher, as after a restart. */
    private List<String> news() {
        shown.clear();
        watcher().check();
        return shown;
    }

    @Test
    void aFailureIsToldOnce() {
        lote.run(NO_PRODUCTS);

        assertThat(news()).singleElement().asString().startsWith("Lote could not finish something. sheet.csv: ");
        assertThat(news()).isEmpty();
    }

    @Test
    void aRepeatedFailureIsToldAgain() {
        long id = lote.run(NO_PRODUCTS).id();
        news();

        lote.resume(id);

        assertThat(news()).hasSize(1);
    }

    @Test
    void aGoodImportIsNotTold() {
        lote.run("sku,price\nA,10\nB,20\n");
        assertThat(news()).isEmpty();
    }

    @Test
    void heldChangesAreToldOnce() {
        lote.run("sku,price\nA,10\nB,20\n");
        lote.run("sku,price\nA,100\nB,2\n", PLAIN.with(SaveOptions.DEFAULT.withLimit(BigDecimal.TEN)));

        assertThat(news()).containsExactly("Lote is waiting for your review. sheet.csv: 2 changes are held.");
        assertThat(news()).isEmpty();
    }

    @Test
    void productsOnSaleBelowCostAreToldOnce() {
        lote.run("sku,price\nA,20\nB,20\n");
        Commands.expect(lote, 0, "suppliers add Alfa");
        Commands.expect(lote, 0, "import " + lote.file("sku,cost\nA,25\nB,21\n") + " --supplier Alfa");

        assertThat(news())
                .containsExactly(
                        "You are selling below cost. 2 products of the catalog “main” are on sale below cost.");
        assertThat(news()).isEmpty();
    }

    @Test
    void whatCameUpBeforeTheUsersEyesIsNeverTold() {
        lote.run(NO_PRODUCTS);
        looking = true;
        assertThat(news()).isEmpty();

        looking = false;

        assertThat(news()).isEmpty();
    }

    @Test
    void nothingIsToldWhenSwitchedOff() {
        lote.services().preferences().save(Settings.DEFAULT.with(new Settings.Background(true, false)));
        lote.run(NO_PRODUCTS);

        assertThat(news()).isEmpty();
    }

    @Test
    void manyAlertsBecomeOneInTheUsersLanguage() {
        lote.services().preferences().save(Settings.DEFAULT.with(Settings.Language.PT));
        for (int i = 0; i < 4; i++) {
            lote.run(NO_PRODUCTS);
        }

        assertThat(news()).singleElement().asString().startsWith("4 coisas novas no Lote");
    }

    @Test
    void whatCouldNotBeShownIsShownLater() {
        lote.run(NO_PRODUCTS);
        canShow = false;
        news();

        canShow = true;

        assertThat(news()).hasSize(1);
    }

    @Test
    void aStartedWatcherFollowsTheQueue() {
        try (AlertWatcher watcher = watcher()) {
            watcher.start();
            lote.run(NO_PRODUCTS);

            soon().until(() -> shown.size() == 1);
        }
    }

    @Test
    void aListThatMatchesNothingIsToldOfOnce() {
        Commands.run(lote, "suppliers add Alfa");
        Commands.run(lote, "import " + lote.file("Code,Cost\nX1,5\n") + " --supplier Alfa");

        assertThat(news()).singleElement().asString().contains("A list matches none of your products");
        assertThat(news()).isEmpty();
    }

    @Test
    void aLinkIsToldOfOnlyWhenItGetsWorse() throws IOException {
        lote.run("sku,name\nA,Mug\n");
        try (MockWebServer server = new MockWebServer()) {
            server.start();
            Supplier alfa = lote.services()
                    .suppliers()
                    .editor()
                    .save(
                            new SupplierEdit(
                                    Supplier.named("Alfa", "main"),
                                    new SupplierEdit.ListEdit(
                                            1, false, server.url("/list.csv").toString(), 24),
                                    null),
                            Caller.WINDOW)
                    .supplier();
            for (int day = 0; day < 2; day++) {
                assertThat(fetch(server, alfa, 200)).isEqualTo(JobState.SUCCEEDED);
                assertThat(news()).isEmpty();
            }

            lote.clock.advance(Duration.ofDays(40));
            assertThat(news()).singleElement().asString().contains("A supplier’s list needs a look", "Alfa");

            assertThat(fetch(server, alfa, 404)).isEqualTo(JobState.FAILED);
            assertThat(news()).hasSize(1);
            assertThat(fetch(server, alfa, 404)).isEqualTo(JobState.FAILED);
            assertThat(news()).isEmpty();
        }
    }

    private JobState fetch(MockWebServer server, Supplier supplier, int status) {
        server.enqueue(new MockResponse(status, Headers.of("Content-Type", "text/csv"), "sku,cost\nA,10\n"));
        return lote.end(lote.services()
                        .lists()
                        .refresh(supplier, Caller.WINDOW)
                        .get(0)
                        .id())
                .state();
    }
}
