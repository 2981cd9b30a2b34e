package app.lote.app;

import static app.lote.testing.LoteFixture.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.output.ExitStatus;
import app.lote.model.shop.remote.ShopKind;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.support.Sleeper;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.testing.origin.FileServer;
import app.lote.testing.origin.Letter;
import app.lote.testing.origin.MailServer;
import app.lote.testing.shop.MockItem;
import app.lote.testing.shop.MockShop;
import com.sun.net.httpserver.HttpServer;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** A way in which a supplier's new costs go to the shop, with a child JVM killed somewhere along it. */
enum KilledDelivery {
    /** The list has been imported already. */
    PUBLISH,
    WEB_LINK,
    SFTP,
    FTPS,
    /** Two lists have come since the last look. */
    MAIL;

    /** Enough for two of the shop's batches. */
    private static final int PRODUCTS = 120;

    private static final String SENDER = "vendas@alfa.test";

    private static String listing(int cost) {
        return IntStream.rangeClosed(1, PRODUCTS)
                .mapToObj(number -> "P" + number + "," + cost + ",8\n")
                .collect(Collectors.joining("", "Code,Cost,Stock\n", ""));
    }

    /** The shop sells each product at 10, with 5 in stock, and must end at 11.5 with 8. */
    final class Stage implements KillStage, AutoCloseable {
        final MockShop shop = MockShop.of(ShopKind.WOOCOMMERCE);

        private final LoteFixture lote;
        private final Processes processes;
        private final File template;
        private final List<Closeable> servers = new ArrayList<>();
        private int earlierWrites;

        Stage(LoteFixture lote, Processes processes) throws IOException {
            this.lote = lote;
            this.processes = processes;
            this.template = lote.home.resolve("template").toFile();
            shop.addMany(PRODUCTS);
            lote.environment.put("SHOP_KEY", shop.secret());
            run("shops add loja --kind woocommerce --secret-env SHOP_KEY --url " + shop.address());
            run("pull loja");
            run("suppliers add alfa --markup 15 --stock supplier --publish loja");
            switch (KilledDelivery.this) {
                case PUBLISH -> run("import " + lote.file(listing(10)) + " --supplier alfa");
                case WEB_LINK -> serveWeb();
                case SFTP, FTPS -> serveFile();
                case MAIL -> deliverMail();
            }
            lote.quit();
            FileUtils.copyDirectory(lote.data().toFile(), template);
        }

        @Override
        public Process start() throws IOException {
            lote.quit();
            FileUtils.deleteDirectory(lote.data().toFile());
            FileUtils.copyDirectory(template, lote.data().toFile());
            FileUtils.deleteQuietly(lote.data().resolve("logs").toFile());
            for (MockItem item : shop.items()) {
                item.price = BigDecimal.TEN;
                item.stock = 5;
            }
            earlierWrites = shop.writes().size();
            return processes.start((Object[]) command().split(" "));
        }

        /** Each value reaches the shop once, and each attachment is imported once. */
        @Override
        public void assertRecovers() {
            soon().until(() -> !shop.isWriting());
            lote.clock.advance(Duration.between(lote.clock.instant(), Instant.now()));
            run("check");
            run("resume");
            run(command());
            soon().until(() ->
                    lote.jobs().recent(1).stream().noneMatch(job -> job.state().isActive()));

            assertThat(shop.items()).allMatch(item -> item.price.doubleValue() == 11.5 && item.stock == 8);
            assertThat(shop.writes().stream().skip(earlierWrites)).doesNotHaveDuplicates();
            assertThat(lote.jobs().all().stream()
                            .filter(job ->
                                    job.isImport() && job.importSpec().source().mail() != null)
                            .map(job -> job.file().name() + " " + job.state().key()))
                    .isEqualTo(
                            KilledDelivery.this == MAIL ? List.of("9.csv succeeded", "10.csv succeeded") : List.of());
            run("check");
        }

        @Override
        public void close() {
            servers.forEach(IOUtils::closeQuietly);
            shop.close();
        }

        private String command() {
            return KilledDelivery.this == PUBLISH ? "publish loja" : "refresh alfa";
        }

        private void run(String line) {
            Commands.expect(lote, ExitStatus.DONE, line);
        }

        private void serveWeb() throws IOException {
            HttpServer web = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
            web.createContext("/", exchange -> {
                try (exchange) {
                    exchange.sendResponseHeaders(200, 0);
                    exchange.getResponseBody().write(listing(10).getBytes(UTF_8));
                }
            });
            web.start();
            servers.add(() -> web.stop(0));
            run("suppliers edit alfa --link http://127.0.0.1:"
                    + web.getAddress().getPort());
        }

        /** A first try, a minute ago, has seen the file but not got it. So no child spends its time watching it. */
        private void serveFile() {
            FileServer server = new FileServer(FileServer.Kind.valueOf(name()), lote.home.resolve("served"));
            servers.add(server::close);
            server.put("list.csv", listing(10), Instant.EPOCH.plusSeconds(60));
            lote.environment.put("PASSWORD", FileServer.PASSWORD);
            run("suppliers edit alfa --secret-env PASSWORD --link " + server.link("*.csv") + server.leave());
            Sleeper usual = lote.sleeper;
            lote.sleeper = time -> {
                throw Failure.of(Reason.BAD_SOURCE, "supplier.link.broke-off", "the server");
            };
            lote.clock.advance(Duration.ofMinutes(-1));
            Commands.expect(lote, ExitStatus.FAILED, "refresh alfa");
            lote.sleeper = usual;
        }

        private void deliverMail() {
            MailServer server = new MailServer();
            servers.add(server::close);
            server.connect(lote);
            run("suppliers edit alfa --mail-from " + SENDER);
            run("refresh alfa");
            for (int cost = 9; cost <= 10; cost++) {
                Instant now = Instant.now();
                server.deliver(Letter.vouched(SENDER, "List", now).attach(cost + ".csv", listing(cost)), now);
            }
        }
    }
}
