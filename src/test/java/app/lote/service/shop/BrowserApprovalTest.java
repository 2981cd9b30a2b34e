package app.lote.service.shop;

import static app.lote.testing.LoteFixture.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.cli.Cli;
import app.lote.cli.command.CommandContext;
import app.lote.cli.output.Invocation;
import app.lote.cli.output.Terminal;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopKind;
import app.lote.remote.secret.FakeKeychain;
import app.lote.support.Threads;
import app.lote.testing.Commands;
import app.lote.testing.shop.MockWooCommerce;
import app.lote.testing.shop.MockWordPress;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BrowserApprovalTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    private final MockWordPress site = ((MockWooCommerce) shop.mock).wordPress;
    private final FakeKeychain keychain = new FakeKeychain();

    BrowserApprovalTest() {
        shop.lote.keychain = keychain;
    }

    @Test
    void anApprovedShopCanBePublishedTo() {
        shop.mock.addMany(1);

        assertThat(approve().warnings()).isEmpty();

        shop.pull();
        shop.raisePricesTo11(1);
        shop.publish();
        assertThat(shop.writes()).containsExactly("P1 price 11");
    }

    @Test
    void thePasswordThatTheBrowserSawNoLongerWorks() {
        try (BrowserApproval approval = ask()) {
            MockWordPress.Page page = site.approve(approval.address());
            MockWordPress.Password seen = site.passwords.get(0);

            approval.await(Duration.ofMinutes(1));

            assertThat(page.toString()).contains("go back to Lote").doesNotContain(seen.text());
            assertThat(site.passwords).hasSize(1).doesNotContain(seen);
            assertThat(keychain.entries.values())
                    .containsExactly(site.passwords.get(0).secret());
        }
    }

    @Test
    void strayRequestsDoNotEndTheWait() {
        try (BrowserApproval approval = ask()) {
            HttpUrl back = MockWordPress.returnOf(approval.address());
            for (String stray : List.of("/favicon.ico", "/done", "?success=false", "?state=guess&success=false")) {
                assertThat(MockWordPress.visit(back.resolve(stray)).status()).isEqualTo(404);
            }

            site.approve(approval.address());

            assertThat(approval.await(Duration.ofMinutes(1))).isPresent();
        }
    }

    @Test
    void onlyTheFirstAnswerCounts() {
        try (BrowserApproval approval = ask()) {
            site.reject(approval.address());

            assertThat(site.approve(approval.address()).status()).isEqualTo(404);
            assertThatThrownBy(() -> approval.await(Duration.ofMinutes(1))).hasMessageContaining("was not approved");
        }
    }

    @Test
    void nothingListensOnceTheTimeIsUp() {
        BrowserApproval approval = ask();
        try (approval) {
            assertThatThrownBy(() -> approval.await(Duration.ZERO)).hasMessageContaining("No answer came");
        }

        assertThatThrownBy(() -> site.reject(approval.address())).hasRootCauseInstanceOf(ConnectException.class);
    }

    @Test
    void aCancelThatComesAfterTheApprovalRevokesIt() {
        try (BrowserApproval approval = ask()) {
            site.approve(approval.address());
            approval.cancel();

            assertThat(approval.await(Duration.ofMinutes(1))).isEmpty();
        }
        assertThat(site.passwords).isEmpty();
        assertThat(shop.shops().all()).isEmpty();
    }

    @Test
    void anOldWordPressIsNamedBeforeTheBrowserOpens() {
        site.version = "6.9.4";

        assertThatThrownBy(this::ask).hasMessageContainingAll("WordPress 6.9.4", "use a key");
    }

    @Test
    void aShopWithoutApplicationPasswordsIsNamedBeforeTheBrowserOpens() {
        site.allowsPasswords = false;

        assertThatThrownBy(this::ask).hasMessageContaining("application passwords");
    }

    @Test
    void aPageOnAnotherHostIsNotOpened() {
        site.siteUrl = "https://other.invalid";

        assertThatThrownBy(this::ask).hasMessageContaining("another host, other.invalid");
    }

    @Test
    void aPasswordForAnotherSiteIsSentNowhere() {
        try (BrowserApproval approval = ask()) {
            site.siteUrl = "https://other.invalid";
            site.approve(approval.address());

            assertThatThrownBy(() -> approval.await(Duration.ofMinutes(1)))
                    .hasMessageContaining("Revoke it at other.invalid");
        }
        assertThat(shop.mock.calls()).noneMatch(call -> call.headers().containsKey("Authorization"));
    }

    @Test
    void thePasswordOfAUserWhoMayNotEditProductsIsRevoked() {
        site.role = "editor";

        assertThatThrownBy(this::approve).hasMessageContainingAll("may not edit the products", "has been revoked");
        assertThat(site.passwords).isEmpty();
    }

    @Test
    void anAdministratorIsAdvisedToUseAShopManagersAccount() {
        site.role = "administrator";

        assertThat(approve().warnings()).containsExactly(Message.of("approval.administrator"));
    }

    @Test
    void connectingAgainRevokesTheEarlierPassword() {
        Shop first = approve().shop();
        MockWordPress.Password earlier = site.passwords.get(0);

        assertThat(approve().shop()).isEqualTo(first);
        assertThat(site.passwords).hasSize(1).doesNotContain(earlier);
    }

    @Test
    void aKeyInItsPlaceRevokesThePassword() {
        approve();

        shop.connect();

        assertThat(site.passwords).isEmpty();
    }

    @Test
    void aPasswordThatMovesIntoAVariableStays() {
        approve();
        shop.lote.environment.put("SHOP_KEY", site.passwords.get(0).secret());

        shop.connect();

        assertThat(site.passwords).hasSize(1);
    }

    @Test
    void removingTheShopRevokesThePassword() {
        approve();

        assertThat(shop.shops().remove(ShopFixture.NAME)).isEmpty();
        assertThat(site.passwords).isEmpty();
    }

    @Test
    void aPasswordThatWasNotMadeForLoteOutlastsTheShop() {
        shop.shops().add(form(), site.issue("").secret(), Map.of());

        assertThat(shop.shops().remove(ShopFixture.NAME)).isEmpty();
        assertThat(site.passwords).hasSize(1);
    }

    @Test
    void aShopThatWillNotRevokeIsRemovedAllTheSame() {
        approve();
        site.guardsPasswords = true;

        assertThat(shop.command("shops remove loja").err())
                .contains("is removed", "could not revoke", "Application Passwords")
                .doesNotContain(site.passwords.get(0).text());
        assertThat(keychain.entries).isEmpty();
    }

    @Test
    void aTerminalWithNoKeychainGivesThePageThatShowsThePassword() {
        keychain.locked = true;

        assertThat(Commands.expect(
                                shop.lote,
                                1,
                                "shops add loja --kind woocommerce --browser --url " + shop.mock.address())
                        .err())
                .contains("authorize-application.php?app_name=Lote", "--secret-env")
                .doesNotContain("success_url");
    }

    @Test
    void aTerminalPrintsThePageAndWaits() {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        List<String> words =
                List.of("shops", "add", "loja", "--kind", "woocommerce", "--browser", "--url", shop.mock.address());
        Cli cli = new Cli(
                new Terminal(new Invocation(words, ".", Map.of(), "en", "UTF-8", false, "key", null), said, said));
        assertThat(cli.parse()).isEmpty();
        CompletableFuture<Integer> status = Threads.supply(
                "command", () -> cli.run(new CommandContext(shop.lote.services(), () -> {}, doors -> {})));
        soon().until(() -> said.toString(UTF_8).contains("ssh -L"));

        site.approve(said.toString(UTF_8)
                .lines()
                .filter(line -> line.contains("success_url"))
                .findFirst()
                .orElseThrow()
                .strip());

        assertThat(status.join()).isZero();
        assertThat(said.toString(UTF_8))
                .contains("lote pull loja")
                .doesNotContain(site.passwords.get(0).text());
    }

    private ShopForm form() {
        return new ShopForm(ShopFixture.NAME, ShopKind.WOOCOMMERCE, shop.mock.address(), null, "main", null);
    }

    private BrowserApproval ask() {
        return shop.shops().askApproval(form(), Texts.english());
    }

    private AddedShop approve() {
        try (BrowserApproval approval = ask()) {
            site.approve(approval.address());
            return approval.await(Duration.ofMinutes(1)).orElseThrow();
        }
    }
}
