package app.lote.ui;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.CatalogName;
import app.lote.model.job.JobState;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopKind;
import app.lote.queue.Caller;
import app.lote.remote.connector.ShopConnector;
import app.lote.service.shop.Shops;
import app.lote.testing.shop.MockShop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShopsScreenTest {
    @RegisterExtension
    final User user = new User();

    private MockShop remote = MockShop.of(ShopKind.WOOCOMMERCE);

    @AfterEach
    void closeShop() {
        remote.close();
    }

    @Test
    void theFirstStepsLeadAllTheWayToAPublish() {
        remote.addMany(3);
        user.opens();
        user.sees("1. Connect your shop", "Drop a file here");
        user.presses("Connect a shop");
        user.presses("Use a key");
        user.sees("How to get a key", "choose Add key");
        fillIn(remote.secret());
        user.presses("Connect");

        user.sees("Loja is connected", "Pull from Loja", "3 new");
        assertThat(user.lote.priceList()).isEqualTo("P1=10 P2=10 P3=10");
        assertThat(user.screen()).doesNotContain("not in your shop");

        user.picks = user.lote.file("sku,cost\nP1,6\nP2,7\n");
        user.saysFilesAreTheirOwn = false;
        user.presses("Choose file…");
        user.presses("A supplier’s costs; the stock is mine");
        user.types("supplierName", "Alfa");
        user.types("markup", "100");
        user.sees("14.00");
        user.presses("Import");
        user.sees("2 prices are not in your shop");
        user.noLongerSees("1. Connect your shop");
        user.presses("Review and send");
        user.presses("Send 2 changes to Loja");

        user.sees("2 products updated in the shop");
        assertThat(inShop()).containsExactly("12 5", "14 5", "10 5");
    }

    @Test
    void aTestNamesTheCauseOfAFailure() {
        user.opens();
        user.presses("Connect a shop");
        user.presses("Use a key");
        user.presses("Test");
        user.sees("Enter the shop’s address.");
        user.types("address", "http://shop.invalid");
        user.types("key", remote.secret());
        user.presses("Test");
        user.sees("HTTPS only");
    }

    @Test
    void aTestSavesNothing() {
        user.opens();
        user.presses("Connect a shop");
        user.presses("Use a key");

        remote.addMany(2);
        remote.makeKeyReadOnly();
        fillIn(remote.secret());
        user.presses("Test");
        user.sees("Loja answers: 2 products, with prices in BRL.", "may not write");
        assertThat(user.lote.services().shops().all()).isEmpty();
    }

    @Test
    void aTypedKeyIsNotThrownAwayUnasked() {
        user.opens();
        user.presses("Connect a shop");
        user.presses("Use a key");
        fillIn(remote.secret());

        user.pressesKey(KeyCode.ESCAPE, false);
        user.presses("Keep editing");
        assertThat(user.typedIn("key")).isEqualTo(remote.secret());

        user.presses("Cancel");
        user.presses("Discard");
        user.sees("Price sources");
    }

    @Test
    void aShopWithSeveralLocationsNeedsOneChosen() {
        use(ShopKind.SHOPIFY);
        remote.addSecondLocation();
        user.opens();
        user.presses("Connect a shop");
        user.chooses("kind", "Shopify");
        fillIn(remote.secret());
        user.presses("Connect");
        user.sees("several locations");
        assertThat(user.lote.services().shops().all()).isEmpty();

        ShopFacts.Location second;
        try (ShopConnector connector = remote.connect()) {
            second = connector.facts().locations().get(1);
        }
        user.chooses("place", second.name());
        user.presses("Connect");
        user.sees("Loja is connected");
        Shop connected = user.lote.services().shops().get("Loja");
        assertThat(connected.connection().location()).isEqualTo(second.id());

        user.opensSettings("Shops");
        user.picksFromMenu("more-Loja", "Edit…");
        user.presses("Save");
        user.sees("Pull products");
        assertThat(user.lote.services().shops().all()).containsExactly(connected);
    }

    @Test
    void aSecondShopCannotReplaceTheFirstByItsName() {
        Shop first = connect(ShopKind.WOOCOMMERCE);
        user.opens();
        user.opensSettings("Shops");
        user.presses("Connect a shop");
        user.presses("Use a key");
        fillIn(remote.secret());
        user.presses("Connect");
        user.sees("A shop is already named “Loja”");
        assertThat(user.lote.services().shops().all()).containsExactly(first);
    }

    @ParameterizedTest
    @EnumSource(names = {"WOOCOMMERCE", "SHOPIFY", "NUVEMSHOP"})
    void aNewKeyKeepsTheShop(ShopKind kind) {
        use(kind);
        Shop before = connect(kind);
        user.opens();
        user.opensSettings("Shops");
        user.picksFromMenu("more-Loja", "Edit…");
        if (kind.takesApproval()) {
            user.presses("Use a key");
        }
        user.types("key", remote.secret());
        user.presses("Save");
        user.sees("Loja is connected");
        assertThat(user.lote.services().shops().all()).containsExactly(before);
    }

    @Test
    void aSavedKeyIsKeptButNeverFollowsTheShopToAnotherAddress() {
        Shop before = connect(ShopKind.WOOCOMMERCE);
        user.opens();
        user.opensSettings("Price sources");
        user.sees("A connected shop is a price source already: Loja.");
        user.selects("Shops");
        user.picksFromMenu("more-Loja", "Edit…");
        user.presses("Use a key");
        user.presses("Test");
        user.sees("The key may read and write.");

        use(ShopKind.WOOCOMMERCE);
        remote.addMany(2);
        user.types("address", remote.address());
        user.presses("Save");
        user.sees("Lote takes it for another shop", "Enter the key.");
        user.types("key", remote.secret());
        user.presses("Save");

        user.sees("Pull from Loja", "2 new");
        assertThat(user.lote.services().shops().get("Loja").id()).isNotEqualTo(before.id());
    }

    @Test
    void aSavedShopCanBeTested() {
        openSavedShop();
        user.picksFromMenu("more-Loja", "Test");
        user.sees("The key may read and write.");
    }

    @Test
    void aShopsLineSaysWhenItWasLastPulled() {
        openSavedShop();

        user.presses("Pull products");
        user.sees("2 new");
        user.opensSettings("Shops");
        user.sees("Last pull, ");
    }

    @Test
    void aRemovedShopLeavesItsProducts() {
        openSavedShop();
        user.presses("Pull products");
        user.sees("2 new");
        user.opensSettings("Shops");

        user.picksFromMenu("more-Loja", "Remove…");
        user.presses("Remove");
        user.sees("Connect your WooCommerce");
        assertThat(user.lote.services().shops().all()).isEmpty();
        assertThat(user.lote.products()).hasSize(2);
    }

    @Test
    void aReviewSendsOnlyWhatIsTicked() {
        changeFourProducts();
        user.sees("4 prices and 1 stock are not in your shop “Loja” yet");
        user.presses("Review and send");
        user.sees(
                "One change is held",
                "Product P3",
                "+200.0%",
                "Over the 50% limit",
                "+10.0%",
                "Send 3 changes to Loja");
        user.presses("Left alone (1)");
        user.sees("NEW", "Lote never creates one");
        user.presses("Changes (4)");
        assertThat(remote.writes()).isEmpty();

        user.pressesButton("tick-P2 Price");
        user.pressesButton("tick-P1 Stock");
        user.pressesButton("tick-P3 Price");
        user.presses("Send 2 changes to Loja");
        user.sees("2 products updated in the shop");
        assertThat(inShop()).containsExactly("11 5", "10 5", "30 5");
        user.sees("1 price and 1 stock are not in your shop");
        assertThat(user.screen()).doesNotContain("What would be sent");
    }

    @Test
    void aPublishIsUndoneFromItsCard() {
        changeFourProducts();
        user.presses("Review and send");
        user.presses("Send 3 changes to Loja");
        user.sees("2 products updated in the shop");

        user.presses("Undo…");
        user.sees("The shop gets its earlier prices and stock back");
        user.presses("Undo");
        user.sees("2 products restored in the shop");
        assertThat(inShop()).containsExactly("10 5", "10 5", "10 5");
    }

    @Test
    void whatAPublishHasHeldIsReviewedBesideTheShopsValues() {
        changeFourProducts();
        user.lote.services().shops().publish("Loja", PublishOptions.DEFAULT, Caller.SCHEDULE);
        user.sees("ATTENTION", "One held change waits for you");
        user.presses("Review");
        user.sees("10.00", "30.00", "Amounts in BRL");
        assertThat(user.canPress("Send to Loja")).isFalse();
        user.pressesButton("tick-P3 Price");
        user.presses("Send 1 change to Loja");
        user.sees("1 product updated in the shop");
        user.noLongerSees("ATTENTION");
        assertThat(inShop()).containsExactly("11 7", "12 5", "30 5");
    }

    @Test
    void aDismissedChangeLeavesTheBacklog() {
        changeFourProducts();
        user.presses("Review and send");
        user.pressesButton("tick-P3 Price");
        user.sees("Send 4 changes to Loja");
        user.pressesButton("tick-P3 Price");

        user.presses("Dismiss 1 held…");
        user.presses("Dismiss");
        user.sees("Changes (3)");
        user.presses("Send 3 changes to Loja");

        user.sees("2 products updated in the shop");
        assertThat(user.lote.services().shops().backlog("Loja").isEmpty()).isTrue();
        assertThat(inShop()).containsExactly("11 7", "12 5", "10 5");
    }

    @Test
    void aReviewThatFailedForWantOfAKeyGivesWayToTheNextOne() {
        changeFourProducts();
        user.closesWindow();
        user.lote.quit(); // with no keychain, the key is gone
        user.opens();
        user.presses("Review and send");
        user.presses("Shops");

        user.picksFromMenu("more-Loja", "Edit…");
        user.presses("Use a key");
        user.types("key", remote.secret());
        user.presses("Save");
        user.presses("Review and send");
        user.presses("Send 3 changes to Loja");

        user.sees("2 products updated in the shop");
        assertThat(user.screen()).doesNotContain("ATTENTION");
    }

    @Test
    void cancellingAPublishAsksAboutWhatIsInTheShop() {
        changeFourProducts();
        remote.holdWrites();
        user.presses("Review and send");
        user.presses("Send 3 changes to Loja");
        user.sees("NOW", "Sending to the shop");
        user.noLongerSees("not in your shop");
        user.presses("Cancel");
        user.sees("already in the shop?");
        remote.releaseWrites();
    }

    @Test
    void publishesThatSendNothingLeaveOneCard() {
        remote.addMany(1);
        connect(ShopKind.WOOCOMMERCE);
        user.opens();
        Shops shops = user.lote.services().shops();
        shops.pull("Loja", Caller.WINDOW);
        for (int day = 0; day < 4; day++) {
            shops.publish("Loja", PublishOptions.DEFAULT, Caller.SCHEDULE);
        }
        user.sees("No. 5");
        user.noLongerSees("Waiting for its turn");
        soon().untilAsserted(() -> assertThat(user.screen())
                .containsOnlyOnce("Publish to Loja")
                .contains("Nothing was sent", "Pull from Loja"));
    }

    private void openSavedShop() {
        remote.addMany(2);
        connect(ShopKind.WOOCOMMERCE);
        user.opens();
        user.opensSettings("Shops");
    }

    private void use(ShopKind kind) {
        remote.close();
        remote = MockShop.of(kind);
    }

    private void fillIn(String key) {
        user.types("shopName", "Loja");
        user.types("address", remote.address());
        user.types("key", key);
    }

    private Shop connect(ShopKind kind) {
        return user.lote
                .services()
                .shops()
                .add(
                        new ShopForm("Loja", kind, remote.address(), null, CatalogName.MAIN, null),
                        remote.secret(),
                        Map.of())
                .shop();
    }

    private void changeFourProducts() {
        remote.addMany(3);
        connect(ShopKind.WOOCOMMERCE);
        user.opens();
        user.lote.services().shops().pull("Loja", Caller.WINDOW);
        long list = user.lote.accept("sku,price,stock\nP1,11,7\nP2,12,\nP3,30,\nNEW,1,\n", PLAIN, Duration.ZERO);
        user.lote.until(list, job -> job.state() == JobState.SUCCEEDED);
    }

    private List<String> inShop() {
        return remote.items().stream()
                .map(item -> item.price.stripTrailingZeros().toPlainString() + " " + item.stock)
                .toList();
    }
}
