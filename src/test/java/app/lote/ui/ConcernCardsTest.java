package app.lote.ui;

import static app.lote.ui.SupplierListTest.withAlfa;

import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopKind;
import app.lote.queue.Caller;
import app.lote.testing.LoteFixture;
import app.lote.testing.shop.MockShop;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ConcernCardsTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void aCardLeadsToTheProductsThatAreOnSaleBelowCost() {
        withAlfa(lote);
        sellMugAt("9");
        lote.quit();
        user.opens();
        user.sees("ATTENTION", "1 product is on sale below cost");

        user.presses("See the products");

        user.sees("On sale below cost", User.rows(1), "Blue mug");
    }

    @Test
    void aCardLeadsToNoProductThatWasDismissed() {
        withAlfa(lote);
        sellMugAt("9");
        lote.services().concerns().all().forEach(lote.services().concerns()::dismiss);
        lote.services().edits().change("main", "CUP", Map.of("price", "1", "stock", "3"), null, null, Caller.WINDOW);
        lote.quit();
        user.opens();
        user.sees("1 product is on sale below cost");

        user.presses("See the products");

        user.sees(User.rows(1), "Red cup");
    }

    @Test
    void theCardGoesOnceThePriceIsMended() {
        withAlfa(lote);
        sellMugAt("9");
        lote.quit();
        user.opens();
        user.sees("1 product is on sale below cost");

        sellMugAt("15");

        user.noLongerSees("ATTENTION");
    }

    @Test
    void theCardGoesOnceItIsDismissed() {
        withAlfa(lote);
        sellMugAt("9");
        lote.quit();
        user.opens();

        user.presses("Dismiss…");
        user.presses("Dismiss");

        user.noLongerSees("ATTENTION");
    }

    @Test
    void aCardLeadsToWhatTheShopSellsWithNoStock() {
        try (MockShop remote = MockShop.of(ShopKind.WOOCOMMERCE)) {
            remote.addMany(2);
            remote.add("LATE", "10", 0).backorders = true;
            lote.services()
                    .shops()
                    .add(
                            new ShopForm("Loja", ShopKind.WOOCOMMERCE, remote.address(), null, "main", null),
                            remote.secret(),
                            Map.of());
            user.opens();
            lote.services().shops().pull("Loja", Caller.WINDOW);
            user.sees("“Loja” goes on selling 1 product that has no stock", "LATE.");

            user.presses("See the products");

            user.sees(User.rows(1), "Product LATE");
            user.presses("Only 1 product");
            user.sees(User.rows(3));
        }
    }

    private void sellMugAt(String price) {
        lote.services().edits().change("main", "MUG", Map.of("price", price), null, null, Caller.WINDOW);
    }
}
