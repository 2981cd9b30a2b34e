package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.shop.remote.ShopKind;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.queue.Caller;
import app.lote.remote.bank.BankClient;
import app.lote.service.pending.UnsentChanges;
import app.lote.testing.Commands;
import app.lote.testing.shop.MockShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How a new rate gets ahead of a list, and into the shop. */
class RateDeliveryTest extends FollowedBankCase {
    @Test
    void anImportAtTheTerminalTakesTheLatestRateFirst() {
        follow("ptax");
        lote.clock.advance(Duration.ofDays(7));
        bank.closesAt("5.25");

        owner.send("norte", "HAT,2.2,9");

        assertThat(owner.shows("HAT")).isEqualTo("23.1×9");
    }

    @Test
    void aMoveReachesTheShopUnattended() {
        try (MockShop shop = publishing()) {
            long move = nextDayClosesAt("5.25").get(0).id();

            lote.end(lote.services().lists().publishOf(move).orElseThrow().id());

            assertThat(pricesSentTo(shop)).containsExactly(21.0);
        }
    }

    @Test
    void aListAfterAWeekOfflineIsPublishedOnlyAtTheNewRate() {
        try (MockShop shop = publishing()) {
            lote.clock.advance(Duration.ofDays(7));
            bank.closesAt("5.25");
            Supplier norte = lote.services().suppliers().get("norte");

            long list = lote.services()
                    .imports()
                    .file(
                            lote.file("Code,Cost,Stock\nHAT,2.2,9\n"),
                            norte.options(),
                            SupplierChoice.of(norte),
                            Duration.ZERO,
                            Caller.FOLDER)
                    .id();
            lote.end(list);
            lote.end(lote.services().lists().publishOf(list).orElseThrow().id());

            assertThat(pricesSentTo(shop)).containsExactly(23.1);
        }
    }

    @Test
    void anImportPrintsOnlyItsOwnJsonAfterAMove() {
        follow("ptax");
        lote.clock.advance(Duration.ofDays(1));
        bank.closesAt("5.25");

        Commands.Result result = owner.expect(0, owner.importing("norte", "Code,Cost,Stock\nHAT,2,8\n") + " --json");

        assertThat(result.jsonLines()).hasSize(1);
        assertThat(result.err()).contains("5.00 → 5.25");
    }

    @Test
    void theShopLacksThePricesOfAMoveOrAListThatIsUndone() {
        try (MockShop shop = publishing()) {
            UnsentChanges unsent = new UnsentChanges(lote.services());
            long move = nextDayClosesAt("5.25").get(0).id();
            lote.end(lote.services().lists().publishOf(move).orElseThrow().id());
            long list = owner.send("norte", "HAT,2.2,9");
            for (long job : List.of(list, move)) {
                owner.run("publish loja");
                assertThat(unsent.all()).isEmpty();

                lote.undo(job);

                assertThat(unsent.all())
                        .singleElement()
                        .matches(lacking -> lacking.backlog().prices() == 1);
            }
            assertThat(shop.item("HAT").price).isEqualByComparingTo("21");
        }
    }

    @Test
    void aMoveOrAListThatCannotBeQueuedIsPointedOutUntilItCan() throws IOException {
        follow("ptax");
        owner.run("suppliers edit norte --every 1 --on-failure told --link "
                + lote.environment.get(BankClient.ADDRESS_VARIABLE));
        Path inPlaceOfFolder = Files.createFile(lote.home.resolve("told"));

        assertThat(nextDayClosesAt("5.25")).isEmpty();
        assertThat(lote.services().lists().queueDue()).isEmpty();
        assertThat(warnings()).containsExactly("rate.warning.stuck", "origin.not-queued");

        Files.delete(inPlaceOfFolder);
        assertThat(runDue()).hasSize(1);
        assertThat(lote.services().lists().queueDue()).hasSize(1);
        assertThat(warnings()).isEmpty();
    }

    private MockShop publishing() {
        MockShop shop = MockShop.of(ShopKind.WOOCOMMERCE);
        shop.add("HAT", "20", 2);
        lote.environment.put("SHOP_KEY", shop.secret());
        owner.run("shops add loja --kind woocommerce --secret-env SHOP_KEY --url " + shop.address());
        owner.run("pull loja");
        follow("ptax --publish loja");
        return shop;
    }

    private static List<Double> pricesSentTo(MockShop shop) {
        return shop.writes().stream()
                .filter(write -> write.field().equals("price"))
                .map(write -> write.value().doubleValue())
                .toList();
    }
}
