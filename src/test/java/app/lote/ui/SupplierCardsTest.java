package app.lote.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SupplierCardsTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;
    private HttpServer feed;
    private volatile int status = 200;

    @BeforeEach
    void addSupplierWithLink() throws IOException {
        feed = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        feed.createContext("/", exchange -> {
            try (exchange) {
                byte[] list = "sku,cost\nA,5\nB,6\nC,7\n".getBytes(UTF_8);
                exchange.sendResponseHeaders(status, list.length);
                exchange.getResponseBody().write(list);
            }
        });
        feed.start();
        lote.run("sku,name,price\nA,Mug,9\nB,Pot,11\n");
        Commands.expect(
                lote,
                0,
                "suppliers add Alfa --markup 100 --retries 0 --every 24 --link http://127.0.0.1:"
                        + feed.getAddress().getPort() + "/list");
        runDue();
    }

    @AfterEach
    void stopFeed() {
        feed.stop(0);
    }

    @Test
    void theNextRunStandsUnderNext() {
        open();
        user.sees("NEXT", "Alfa’s list\nTo be fetched at", "Alfa’s list, from 127.0.0.1", "2 changed");
    }

    @Test
    void unchangedListsLeaveOneCard() {
        open();

        user.presses("Get now");
        user.sees("Import 3", "The same list as last time");
        user.presses("Get now");

        user.sees("Import 4");
        user.noLongerSees("Import 3");
    }

    @Test
    void aListThatKeepsFailingStandsUnderAttentionOnce() {
        status = 404;
        for (int day = 0; day < 3; day++) {
            lote.clock.advance(Duration.ofDays(1));
            runDue();
        }
        open();
        user.sees("ATTENTION", "has no list at that link", "Suppliers");
        assertThat(user.screen()).containsOnlyOnce("Try again");

        status = 200;
        user.presses("Try again");
        user.noLongerSees("ATTENTION");
    }

    @Test
    void aListThatStoppedChangingStandsUnderAttentionUntilItIsDismissed() {
        lote.clock.advance(Duration.ofDays(40));
        runDue();
        open();

        user.sees("ATTENTION", "The list of Alfa has not changed since");

        user.presses("Dismiss");

        user.noLongerSees("ATTENTION");
    }

    @Test
    void aCardSaysWhatNewRulesHaveMoved() {
        Commands.expect(lote, 0, "suppliers edit Alfa --markup 120 --dry-run");
        Commands.expect(lote, 0, "suppliers edit Alfa --markup 120");

        open();

        user.sees(
                "Dry run: New rules for Alfa\nNothing was saved. 2 products would get a new price or stock",
                "New rules for Alfa\n2 products have a new price or stock",
                "No. 4");
    }

    private void runDue() {
        lote.services().lists().queueDue().forEach(job -> lote.end(job.id()));
        lote.services().lists().queueDue(); // as the schedule does after each change
    }

    private void open() {
        lote.quit();
        user.opens();
    }
}
