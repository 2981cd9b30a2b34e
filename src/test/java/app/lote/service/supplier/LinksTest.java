package app.lote.service.supplier;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import app.lote.model.job.JobStatus;
import app.lote.model.shop.remote.ShopKind;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockShop;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinksTest {
    private static final String KEY = "s3cr3t-k3y";

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private final MockShop store = MockShop.of(ShopKind.WOOCOMMERCE);
    private final HttpServer feed = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private volatile String body = listing(6);
    private volatile int status = 200;
    private volatile int unsent;
    private volatile String etag;
    private volatile Function<String, byte[]> packing = text -> text.getBytes(UTF_8);

    LinksTest() throws IOException {}

    @BeforeEach
    void connect() {
        feed.createContext("/", this::answer);
        feed.start();
        IntStream.range(0, 10).forEach(n -> store.add("P" + n, "10", 5));
        lote.environment.put("SHOP_KEY", store.secret());
        lote(0, "shops add loja --kind woocommerce --secret-env SHOP_KEY --url " + store.address());
        lote(0, "pull loja");
        lote(
                0,
                "suppliers add alfa --markup 100 --stock supplier --missing withdraw --retries 0 --every 24 --on-success told --link "
                        + link());
    }

    @AfterEach
    void stop() {
        feed.stop(0);
        store.close();
    }

    private String link() {
        return "http://127.0.0.1:" + feed.getAddress().getPort() + "/list?key=" + KEY;
    }

    private static String listing(int cost) {
        return IntStream.range(0, 10)
                .mapToObj(n -> "P" + n + ";" + cost + ";8\n")
                .collect(Collectors.joining("", "Código;Custo;Estoque\n", ""));
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            boolean ofStock = exchange.getRequestURI().getPath().equals("/stock");
            byte[] bytes =
                    packing.apply(ofStock ? listing(6).replace(";6;8", ";3").replace("Custo;", "") : body);
            if (etag != null && etag.equals(exchange.getRequestHeaders().getFirst("If-None-Match"))) {
                exchange.sendResponseHeaders(304, -1);
                return;
            }
            if (etag != null) {
                exchange.getResponseHeaders().set("ETag", etag);
            }
            exchange.sendResponseHeaders(status, bytes.length);
            exchange.getResponseBody().write(bytes, 0, bytes.length - unsent);
            exchange.getResponseBody().flush();
        }
    }

    private Commands.Result lote(int exit, String line) {
        return Commands.expect(lote, exit, line);
    }

    private List<JobStatus> runDue() {
        return lote.services().lists().queueDue().stream()
                .map(job -> lote.end(job.id()))
                .toList();
    }

    private Set<String> shelves() {
        return lote.products().stream()
                .map(product ->
                        product.price().toPlainString() + "×" + product.stock().toPlainString())
                .collect(Collectors.toSet());
    }

    private int filesIn(Path folder) {
        return folder.toFile().list().length;
    }

    @Test
    void aListGoesFromItsLinkToTheShopOnce() {
        lote(0, "suppliers edit alfa --publish loja");

        lote(0, "refresh alfa");
        int writes = store.writes().size();
        lote(0, "refresh alfa");

        assertThat(store.writes())
                .hasSize(writes)
                .extracting(write -> write.value().intValue())
                .containsOnly(12, 8)
                .hasSize(20);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theSameListLeavesNoTrace(boolean byEtag) {
        etag = byEtag ? "\"v1\"" : null;
        lote(0, "refresh alfa");
        body = byEtag ? listing(7) : body;

        assertThat(lote(0, "refresh alfa").out()).contains("the same list as last time");

        assertThat(List.of(filesIn(lote.data().resolve("files")), filesIn(lote.home.resolve("told"))))
                .containsExactly(1, 1);
        assertThat(shelves()).containsExactly("12×8");
        lote(0, "check");
    }

    /** Returns what Lote says of a download that breaks off, of a login page and of a refusal. */
    private String failInThreeWays() {
        body = listing(7);
        unsent = 21;
        String said = lote(1, "refresh alfa").err();
        unsent = 0;
        body = "<html><body><form><table><tr><td>User</td><td><input></td></tr></table></form></body></html>";
        said += lote(1, "refresh alfa").err();
        status = 403;
        return said + lote(1, "refresh alfa").err();
    }

    @Test
    void aFailedDownloadChangesNothing() {
        lote(0, "refresh alfa");

        assertThat(failInThreeWays()).contains("broke off", "403");
        assertThat(shelves()).containsExactly("12×8");
    }

    @Test
    void aLinksKeyIsNeitherShownNorStored() throws IOException, SQLException {
        lote(0, "refresh alfa");

        String said = failInThreeWays()
                + lote(0, "suppliers show alfa").out()
                + lote(0, "status --json").out();

        assertThat(said).doesNotContain(KEY);
        assertKeyIsOnlyAmongTheLinks();
    }

    @Test
    void aKeyThatTheServerRepeatsIsNeitherShownNorStored() throws IOException, SQLException {
        etag = "\"for-" + KEY + "\"";
        body = listing(6) + "P0;expires with " + KEY + ";8\n";
        String said = lote(3, "refresh alfa").err() + lote(0, "problems 2").out();
        body = "Error;No such key as " + KEY + "\n403;Ask for another\n";
        said += lote(1, "import " + link()).err() + lote(0, "status --json").out();

        assertThat(said).contains("expires with ****", "No such key as ****").doesNotContain(KEY);
        assertKeyIsOnlyAmongTheLinks();
    }

    private void assertKeyIsOnlyAmongTheLinks() throws IOException, SQLException {
        lote.quit();
        Files.delete(lote.data().resolve("links.json"));
        lote.assertNowhereStored(KEY);
    }

    @Test
    void aWorkbookThatIsPackedAnewDoesNotBringAnUndoneListBack() {
        packing = LinksTest::asWorkbook;
        lote(0, "refresh alfa");
        lote(0, "undo 2");

        assertThat(lote(0, "refresh alfa").out()).contains("the same list as last time");
        assertThat(shelves()).containsExactly("10×5");
    }

    @Test
    void aWorkbookWithAnotherCostIsImported() {
        packing = LinksTest::asWorkbook;
        lote(0, "refresh alfa");
        body = listing(7);

        lote(0, "refresh alfa");

        assertThat(shelves()).containsExactly("14×8");
    }

    /** Never the same bytes twice. */
    private static byte[] asWorkbook(String text) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(out, UUID.randomUUID().toString(), "1.0")) {
            Worksheet sheet = book.newWorksheet("List");
            List<String[]> rows = text.lines().map(line -> line.split(";")).toList();
            for (int cell = 0; cell < rows.size() * 3; cell++) {
                sheet.value(cell / 3, cell % 3, rows.get(cell / 3)[cell % 3]);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aCancelledListIsNotPublished(int commits) {
        lote(0, "suppliers edit alfa --publish loja");

        long list = cancelAfter(commits);
        lote.run("sku,name\nP1,Behind any publish in the queue\n");

        assertThat(lote.services().lists().publishOf(list)).isEmpty();
        assertThat(store.writes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aCancelledListIsNotRemembered(int commits) {
        cancelAfter(commits);

        assertThat(lote.services().suppliers().get("alfa").usualList().headers())
                .isEmpty();
        assertThat(lote(0, "refresh alfa").out()).doesNotContain("the same list as last time");
        assertThat(shelves()).containsExactly("12×8");
    }

    private long cancelAfter(int commits) {
        JobStatus paused = lote.pauseAfter(
                commits, () -> lote.services().lists().queueDue().get(0).id());
        return lote.jobs().cancel(paused.id()).id();
    }

    @Test
    void eachOfASuppliersLinksKeepsItsOwnSchedule() {
        lote(0, "suppliers edit alfa --list new --every 2 --link " + link().replace("/list", "/stock"));
        assertThat(runDue()).hasSize(2);
        assertThat(shelves()).containsExactly("12×3");

        lote.clock.advance(Duration.ofHours(2));

        assertThat(runDue()).hasSize(1);
    }

    @Test
    void anUnchangedLinkDoesNotOverwriteAnothersNewerList() {
        lote(0, "suppliers edit alfa --list new --link " + link().replace("/list", "/stock"));
        lote(0, "refresh alfa");
        body = listing(7);

        lote(0, "refresh alfa");

        assertThat(shelves()).containsExactly("14×8");
    }

    @Test
    void aColumnThatIsGoneFromALinksListIsAskedAbout() {
        lote(0, "refresh alfa");
        body = listing(7).replace("Código;Custo;Estoque", "SKU;Preço;cd_2");

        assertThat(lote(1, "refresh alfa").err()).contains("no longer has", "Estoque");
        assertThat(shelves()).containsExactly("12×8");
    }

    @Test
    void aPausedSuppliersLinksRest() {
        lote(0, "suppliers edit alfa --active off");
        assertThat(runDue()).isEmpty();

        lote(0, "suppliers edit alfa --active on");

        assertThat(runDue()).hasSize(1);
    }

    @Test
    void aRunSendsWhatWaitsEvenIfTheListHasNotChanged() {
        lote(0, "suppliers edit alfa --publish loja");
        lote(0, "refresh alfa");
        lote(0, "edit P1 --set price=13");

        assertThat(lote(0, "refresh alfa").out()).contains("the same list as last time");

        assertThat(store.item("P1").price).isEqualByComparingTo("13");
    }

    @Test
    void aShopThatTakesARemovedOnesNameGetsNoList() {
        lote(0, "suppliers edit alfa --publish loja");
        lote(0, "shops remove loja");
        lote(0, "shops add loja --catalog outlet --kind woocommerce --secret-env SHOP_KEY --url " + store.address());

        lote(0, "refresh alfa");

        assertThat(lote.jobs().all()).last().matches(JobStatus::isImport);
    }

    @Test
    void missedRunsBecomeOne() {
        assertThat(runDue()).hasSize(1);
        lote.clock.advance(Duration.ofHours(23));
        assertThat(runDue()).isEmpty();

        lote.quit();
        lote.clock.advance(Duration.ofDays(9));

        assertThat(runDue()).hasSize(1);
        assertThat(runDue()).isEmpty();
    }

    @Test
    void onlyALinksLatestRunNeedsAttention() {
        status = 404;
        for (int day = 0; day < 3; day++) {
            runDue();
            runDue();
            assertThat(lote.jobs().all()).filteredOn(JobStatus::needsAttention).hasSize(1);
            lote.clock.advance(Duration.ofDays(1));
        }
        status = 200;
        runDue();
        runDue();

        assertThat(lote.jobs().all()).noneMatch(JobStatus::needsAttention);
    }

    @Test
    void aDailyListThatStopsChangingIsPointedOut() {
        for (int day = 0; day < 4; day++) {
            body = listing(6 + day % 2);
            runDue();
            lote.clock.advance(Duration.ofDays(1));
        }
        assertThat(lote.services().lists().warnings().all()).isEmpty();

        lote.clock.advance(Duration.ofDays(4));
        runDue();

        assertThat(lote(0, "suppliers list").err()).contains("has not changed since");
    }

    @Test
    void anyImportCanComeFromALinkWhichIsThenForgotten() {
        body = "sku,price\nFROM-WEB,3\n";

        lote(0, "import " + link() + "-once");

        assertThat(lote.product("FROM-WEB").price()).isEqualByComparingTo("3");
        await().untilAsserted(() ->
                assertThat(lote.data().resolve("links.json")).content().doesNotContain("-once"));
    }

    @Test
    void theLinkOfAFailedImportStaysUntilThatIsCancelled() throws IOException {
        status = 404;
        lote(1, "import " + link() + "-once");
        lote.tidyAfterDays(1, 0);
        assertThat(Files.readString(lote.data().resolve("links.json"))).contains("-once");

        lote(0, "cancel 2");
        lote.tidyAfterDays(1, 0);

        assertThat(Files.readString(lote.data().resolve("links.json")))
                .doesNotContain("-once")
                .contains(KEY);
    }
}
