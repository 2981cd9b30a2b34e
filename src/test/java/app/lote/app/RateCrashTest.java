package app.lote.app;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.output.ExitStatus;
import app.lote.model.job.JobState;
import app.lote.model.shop.remote.ShopKind;
import app.lote.testing.BankServer;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockShop;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The dollar goes from 5 to 5.25 reais, and each product's price from 10 to 10.5. */
class RateCrashTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @RegisterExtension
    final Processes processes = new Processes(lote);

    @RegisterExtension
    final BankServer bank = new BankServer(lote);

    private final MockShop shop = MockShop.of(ShopKind.WOOCOMMERCE);

    @AfterEach
    void stop() {
        shop.close();
    }

    private void run(String line) {
        Commands.expect(lote, ExitStatus.DONE, line);
    }

    /** The child goes by the real clock, so the first rate is of some days ago. */
    private void followTheBank(int products) {
        lote.clock.advance(Duration.ofDays(-5));
        bank.closesAt("5");
        shop.addMany(3);
        lote.environment.put("SHOP_KEY", shop.secret());
        run("shops add loja --kind woocommerce --secret-env SHOP_KEY --url " + shop.address());
        run("pull loja");
        run("suppliers add alfa --markup 100 --new add --currency USD --exchange USD=ptax --publish loja");
        String list = IntStream.rangeClosed(1, products)
                .mapToObj(number -> "P" + number + ",1\n")
                .collect(Collectors.joining("", "Code,Cost\n", ""));
        run("import " + lote.file(list) + " --supplier alfa");
        lote.clock.advance(Duration.between(lote.clock.instant(), Instant.now()));
        bank.closesAt("5.25");
        lote.quit();
    }

    private void assertTheNextRefreshFinishes() throws IOException {
        soon().until(() -> !shop.isWriting());

        Process again = processes.start("refresh", "alfa");

        assertThat(processes.exitOf(again)).as(processes.outputOf(again)).isZero();
        assertThat(shop.items()).allMatch(item -> item.price.doubleValue() == 10.5);
        assertThat(shop.writes()).doesNotHaveDuplicates();
        assertThat(lote.jobs().all()).allMatch(job -> job.state() == JobState.SUCCEEDED);
        run("check");
    }

    @Test
    void aKillDuringAMoveLeavesNoPriceAtTheOldRate() throws IOException {
        followTheBank(9_000);
        File database = lote.data().resolve("lote-3.mv.db").toFile();
        long grown = database.length() + 200_000;
        Process refresh = processes.start("refresh", "alfa");
        soon().until(() -> database.length() > grown);

        processes.kill(refresh);

        assertThat(lote.jobs().all()).last().matches(job -> job.state() == JobState.INTERRUPTED && job.shop() == null);
        lote.quit();
        assertTheNextRefreshFinishes();
        assertThat(lote.product("P9000").price()).isEqualByComparingTo("10.5");
    }

    @Test
    void aKillBetweenAMoveAndItsPublishStillReachesTheShop() throws IOException {
        followTheBank(3);
        Process refresh = processes.start("refresh", "alfa");
        shop.afterNextRequest(refresh::destroyForcibly);

        processes.exitOf(refresh);

        assertThat(shop.writes()).isEmpty();
        assertTheNextRefreshFinishes();
    }
}
