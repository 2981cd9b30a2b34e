package app.lote.ui;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.shop.remote.ShopKind;
import app.lote.testing.Commands;
import app.lote.testing.shop.MockShop;
import java.math.BigDecimal;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Alfa's P1 rises and sells out, and its P2 falls. Beta's P3 is held, and the owner has put its P4 under cost. */
class PublishReviewScreenTest {
    @RegisterExtension
    final User user = new User();

    private final MockShop remote = MockShop.of(ShopKind.WOOCOMMERCE);

    @BeforeEach
    void openReview() {
        remote.addMany(4);
        remote.item("P2").name = "Pão de açúcar";
        user.lote.environment.put("KEY", remote.secret());
        List.of(
                        "shops add loja --kind woocommerce --secret-env KEY --url " + remote.address(),
                        "pull loja",
                        "suppliers add Alfa --markup 25 --stock supplier",
                        "suppliers add Beta --markup 25",
                        "import " + user.lote.file("Code,Cost,Stock\nP1,8.80,0\nP2,7.60,5\n") + " --supplier Alfa",
                        "import " + user.lote.file("Code,Cost\nP3,8.40\nP4,8\n") + " --supplier Beta",
                        "import " + user.lote.file("sku,price\nP4,7.50\n") + " --no-supplier")
                .forEach(line -> Commands.expect(user.lote, 0, line));
        remote.item("P3").onSaleFor("10.80").price = new BigDecimal("12");
        user.opens();
        user.presses("Review and send");
    }

    @AfterEach
    void closeShop() {
        remote.close();
    }

    @Test
    void aNumberLeadsToItsRows() {
        user.pressesButton("rows-Alfa-rise");

        user.sees("Alfa · Price rises · 1 row", "Product P1", "+10.0%", "8.80", "20.0%");
        user.noLongerSees("Product P4");
    }

    @Test
    void ticksOutlastSearchingAndFiltering() {
        user.types("reviewSearch", "acucar ALFA");
        user.sees("\n1 row");
        user.pressesButton("tickPage");
        user.types("reviewSearch", "");
        user.pressesButton("rows-all-below-cost");
        user.pressesButton("tickPage");
        user.pressesButton("rows-all-sold-out");
        user.sees("You have ticked 1 that is held or below cost. 2 are not ticked");

        user.presses("Send 3 changes to loja");

        soon().untilAsserted(() -> assertThat(remote.writes())
                .extracting(write -> write.sku() + " " + write.field())
                .containsExactlyInAnyOrder("P1 price", "P1 stock", "P4 price"));
    }

    @Test
    void theRowsSortByAColumn() {
        user.picksFromMenu("sort", "Cost");

        soon().untilAsserted(() -> assertThat(user.rowTexts())
                .containsSubsequence("Pão de açúcar", "Product P4", "Product P3", "Product P1"));
    }

    @Test
    void enterDismissesNothing() {
        user.presses("Dismiss 1 held…");
        user.sees("Dismiss the held change");

        user.pressesKey(KeyCode.ENTER, false);

        user.noLongerSees("Dismiss the held change");
        assertThat(user.canPress("Dismiss 1 held…")).isTrue();
    }

    @Test
    void tickingAllLeavesTheRiskyRowsOut() {
        user.sees("2 changes are held or go below cost", "Send 3 changes to loja");
        user.pressesButton("tickPage");
        user.sees("5 are not ticked");

        user.pressesButton("tickPage");

        user.sees("Send 3 changes to loja");
    }
}
