package app.lote.ui;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.shop.MockWooCommerce;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ShopApprovalScreenTest {
    @RegisterExtension
    final User user = new User();

    private final MockWooCommerce remote = new MockWooCommerce();

    @BeforeEach
    void askForApproval() {
        remote.addMany(3);
        user.opens();
        user.presses("Connect a shop");
        user.types("address", remote.address());
        user.presses("Connect in the browser");
        user.sees("Waiting for your approval", "A shop manager’s account is best");
        soon().until(() -> !user.browsed.isEmpty());
    }

    @AfterEach
    void closeShop() {
        remote.close();
    }

    @Test
    void anApprovalBringsTheShopsProductsIn() {
        remote.wordPress.approve(user.browsed.get(0));

        user.sees("WooCommerce is connected");
        soon().until(() -> user.lote.products().size() == 3);
    }

    @Test
    void aPasswordThatOutlastsItsShopIsToldOf() {
        remote.wordPress.approve(user.browsed.get(0));
        user.sees("3 new");
        remote.wordPress.guardsPasswords = true;
        user.opensSettings("Shops");

        user.picksFromMenu("more-WooCommerce", "Remove…");
        user.presses("Remove");

        user.sees("its password may still work", "under Application Passwords revoke “Lote”");
        assertThat(user.lote.services().shops().all()).isEmpty();
    }

    @Test
    void aRefusalIsSaidInTheForm() {
        remote.wordPress.reject(user.browsed.get(0));

        user.sees("was not approved in the browser");
    }

    @Test
    void cancellingKeepsTheFormForAnotherTry() {
        user.presses("Cancel");
        user.sees("Cancelled, and nothing was connected");

        user.presses("Connect in the browser");

        soon().untilAsserted(() -> assertThat(user.browsed).hasSize(2).doesNotHaveDuplicates());
        user.presses("Cancel");
    }
}
