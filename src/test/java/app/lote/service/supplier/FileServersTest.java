package app.lote.service.supplier;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
import app.lote.sheet.Pdfs;
import app.lote.support.Sleeper;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.testing.origin.FileServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(FileServer.Kind.class)
class FileServersTest {
    /** The server's clock is years behind. */
    private static final Instant MONDAY = Instant.parse("2009-03-02T08:00:00Z");

    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    private final LoteFixture lote = owner.lote;
    private final Path folder = lote.home.resolve("served");
    private final FileServer server;

    FileServersTest(FileServer.Kind kind) {
        server = new FileServer(kind, folder);
    }

    @BeforeEach
    void link() {
        lote.environment.put("PASSWORD", FileServer.PASSWORD);
        owner.run("suppliers edit norte --retries 0 --secret-env PASSWORD --link " + server.link("precos_*.csv")
                + server.leave());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private static String listing(int cost) {
        return "Code,Cost,Stock\nHAT," + cost + ",5\nCAP,10,15\n";
    }

    private void put(String name, int cost, int day) {
        server.put(name, listing(cost), MONDAY.plus(Duration.ofDays(day)));
    }

    @Test
    void aWildcardTakesTheNewestFinishedFileOnce() throws IOException {
        put("precos_z.csv", 9, 0);
        put("Precos_b c.csv", 11, 1);
        put("precos_c.csv.part", 12, 2);
        put("outros.csv", 13, 3);
        Files.createDirectory(folder.resolve("precos_velhos.csv"));

        owner.expect(0, "refresh norte");

        assertThat(owner.expect(0, "refresh norte").out()).contains("the same list as last time");
        assertThat(owner.shows("HAT")).isEqualTo("22×5");
        assertThat(server.downloads).hasValue(1);
    }

    @Test
    void anOlderFileNeverReplacesANewerList() throws IOException {
        put("precos_a.csv", 9, 0);
        put("precos_b.csv", 11, 1);
        owner.expect(0, "refresh norte");
        Files.delete(folder.resolve("precos_b.csv"));
        owner.run("suppliers edit norte --every 24");

        assertThat(owner.expect(1, "refresh norte").err()).contains("“precos_a.csv”, is older");
        assertThat(owner.shows("HAT")).isEqualTo("22×5");
    }

    @Test
    void aFileThatStillGrowsWaitsHoweverOldItSaysItIs() {
        server.put("precos_a.csv", "Code,Cost,Stock\nHAT,11,5\n", MONDAY);
        Sleeper usual = lote.sleeper;
        lote.sleeper = time -> {
            put("precos_a.csv", 11, 0);
            return usual.after(time);
        };

        assertThat(owner.expect(1, "refresh norte").err()).contains("is still being uploaded");
        assertThat(owner.shows("HAT")).isEqualTo("20×2");
        owner.expect(0, "refresh norte");
        assertThat(owner.shows("CAP")).isEqualTo("20×15");
    }

    @Test
    void aFileThatEndsWithinARowWaitsTenMinutes() {
        server.put("precos_a.csv", listing(11).strip(), lote.clock.instant());

        assertThat(owner.expect(1, "refresh norte").err()).contains("upload may have stalled");
        lote.clock.advance(Duration.ofMinutes(10));

        owner.expect(0, "refresh norte");
        assertThat(owner.shows("CAP")).isEqualTo("20×15");
    }

    @Test
    void anUploadThatStallsAtALinesEndWithdrawsNothing() {
        String start = "Code,Cost,Stock\nA,1,1\nB,1,1\nC,1,1\nD,1,1\nE,1,1\nF,1,1\nHAT,11,5\n";
        server.put("precos_a.csv", start + "CAP,10,15\n", MONDAY);
        owner.expect(0, "refresh norte");
        server.put("precos_b.csv", start, MONDAY.plusSeconds(60));

        owner.expect(3, "refresh norte");
        assertThat(owner.lote.product("CAP").stock()).isEqualByComparingTo("15");

        server.put("precos_b.csv", start + "CAP,10,12\n", MONDAY.plusSeconds(90));
        owner.expect(0, "refresh norte");
        assertThat(owner.shows("CAP")).isEqualTo("20×12");
        assertThat(lote.jobs().all()).noneMatch(JobStatus::needsAttention);
    }

    @Test
    void aPdfWaitsUntilItIsWhole() throws IOException {
        owner.run("suppliers edit norte --stock own --link " + server.link("tabela.pdf"));
        byte[] whole = Pdfs.list("HAT|Hat|11.50", "CAP|Cap|10.00").bytes();
        Files.write(folder.resolve("tabela.pdf"), Arrays.copyOf(whole, whole.length - 100));
        assertThat(owner.expect(1, "refresh norte").err()).contains("upload may have stalled");

        Files.write(folder.resolve("tabela.pdf"), whole);
        owner.expect(0, "refresh norte");

        assertThat(owner.shows("HAT")).isEqualTo("23×2");
    }

    @Test
    void aTransferThatIsCutOrOvertakenImportsNothing() {
        for (String meanwhile : List.of("Code,Cost,Stock\nHAT,11,5\n", listing(12))) {
            put("precos_a.csv", 11, 0);
            server.beforeDownload = () -> server.put("precos_a.csv", meanwhile, MONDAY.plusSeconds(9));

            assertThat(owner.expect(1, "refresh norte").err()).containsAnyOf("broke off", "still being uploaded");
        }
        assertThat(owner.shows("HAT")).isEqualTo("20×2");
        assertThat(lote.data().resolve("files").toFile().list()).hasSize(1);
    }

    @Test
    void aMissingFileAndAWrongPasswordAreNamed() {
        assertThat(owner.expect(1, "refresh norte").err()).contains("has no file “precos_*.csv”");
        lote.environment.put("PASSWORD", "another");
        assertThat(owner.expect(1, "refresh norte").err()).contains("refused the user name or the password");
    }

    @Test
    void theTestShowsTheFileAndImportsNothing() {
        put("precos_a.csv", 9, 0);
        put("precos_b.csv", 11, 1);

        assertThat(owner.expect(0, "suppliers test norte").out())
                .contains("“precos_b.csv” (1 kB), the newest of 2", "Code, Cost, Stock");
        assertThat(owner.shows("HAT")).isEqualTo("20×2");
    }

    @Test
    void aPasswordInALinkIsNeitherShownNorKept() throws IOException, SQLException {
        put("lista.csv", 11, 0);
        String link = server.link("lista.csv").replace("@", ":" + FileServer.PASSWORD.replace("/", "%2F") + "@");

        Commands.Result result = owner.expect(0, "import " + link + " --supplier sul --retries 0" + server.leave());
        assertThat(owner.shows("HAT")).isEqualTo("22×5");
        lote.tidyAfterDays(1, 0);

        assertThat(result.out() + result.err()).doesNotContain("pa55");
        lote.assertNowhereStored("pa55");
    }

    @Test
    void aCancelEndsADownloadThatHangs() {
        put("precos_a.csv", 11, 0);
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        server.beforeDownload = released::join;
        long run = lote.services()
                .lists()
                .refresh(lote.services().suppliers().get("norte"), Caller.WINDOW)
                .get(0)
                .id();
        soon().until(() -> server.downloads.get() == 1);
        Thread thread = Thread.getAllStackTraces().keySet().stream()
                .filter(each -> each.getName().equals("lote-job-" + run))
                .findFirst()
                .orElseThrow();

        lote.jobs().cancel(run);

        soon().atMost(Duration.ofSeconds(30)).until(() -> !thread.isAlive());
        released.complete(true);
        assertThat(owner.shows("HAT")).isEqualTo("20×2");
    }
}
