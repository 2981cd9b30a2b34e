package app.lote.service.shop;

import static app.lote.testing.LoteFixture.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.job.JobStatus;
import app.lote.model.run.Callbacks;
import app.lote.model.run.RetryPolicy;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopKind;
import app.lote.model.source.Pricing;
import app.lote.queue.Caller;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.testing.LoteFixture;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SavedShopsTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.SHOPIFY);

    private final LoteFixture lote = shop.lote;

    @Test
    void ofSeveralLocationsTheUserPicksOne() {
        shop.mock.addSecondLocation();
        shop.mock.add("MUG", "10", 5).secondStock = 8;
        assertRefused(shop::connect, "shop.location.pick");
        ShopFacts facts = shop.shops().test(shop.form("main", null), null, lote.environment);

        shop.shops().add(shop.form("main", facts.locations().get(1).name()), null, lote.environment);
        shop.pull();
        lote.run("sku,stock\nMUG,9\n");
        shop.publish();

        assertThat(shop.mock.item("MUG"))
                .extracting(item -> item.stock, item -> item.secondStock)
                .containsExactly(5, 9);
    }

    @Test
    void aNewKeyKeepsWhatWasAgreed() {
        shop.pullMany(1);
        lote.environment.clear();
        shop.raisePricesTo11(1);
        JobStatus failed = shop.publish();
        assertThat(failed.reason()).isEqualTo(Reason.UNAUTHORIZED);

        addWithTypedKey();

        assertThat(lote.resume(failed.id()).counts().updated()).isOne();
    }

    @Test
    void aKeyStaysOutOfTheDataFolder() throws IOException, SQLException {
        addWithTypedKey();
        shop.pullMany(1);

        lote.assertNowhereStored(shop.mock.secret());
    }

    @Test
    void aTypedKeyServesTheShopAsAPriceSource() {
        shop.mock.add("MUG", "17.5", 1);
        addWithTypedKey();

        lote.run(
                "sku,name\nMUG,Mug\n",
                PLAIN.with(new Pricing(
                        lote.services().sources().get(ShopFixture.NAME), Pricing.SHEET.pace(), false, false)));

        assertThat(lote.priceList()).isEqualTo("MUG=17.5");
    }

    @Test
    void aCatalogStaysUntilItsShopIsRemoved() {
        shop.pullMany(1);
        assertRefused(() -> lote.services().edits().removeCatalog("main"), "shop.catalog.in-use");

        shop.shops().remove(ShopFixture.NAME);
        lote.services().edits().removeCatalog("main");

        assertThat(lote.products()).isEmpty();
    }

    @Test
    void aShopIsNotRemovedAsAPriceSource() {
        shop.connect();

        assertRefused(() -> lote.services().sources().remove(ShopFixture.NAME), "shop.source-is-shop");
    }

    @Test
    void aRemovedShopsPublishHasNothingLeftToDo() {
        shop.pullMany(1);
        lote.run("sku,price\nP1,99\n");
        JobStatus publish = shop.publish();

        shop.shops().remove(ShopFixture.NAME);

        assertThat(shop.heldWaiting(publish)).isZero();
        assertRefused(() -> lote.undo(publish.id()), "shop.removed");
    }

    @Test
    void demoDataNeverReachesARealShop() {
        assertRefused(() -> addReal("demo"), "shop.catalog.has-demo-data");
        addDemo("trial");
        assertThat(lote.end(shop.shops().pull("toy", Caller.WINDOW).id())
                        .counts()
                        .created())
                .isPositive();
        shop.shops().remove("toy");
        lote.services().edits().renameCatalog("trial", "real", Caller.WINDOW);
        assertRefused(() -> addReal("real"), "shop.catalog.has-demo-data");

        addReal("main");
        assertRefused(() -> addDemo("main"), "shop.catalog.has-real-shop");
        lote.services().edits().renameCatalog("main", "demo", Caller.WINDOW);
        assertRefused(() -> lote.services().imports().demo(Caller.WINDOW), "shop.catalog.has-real-shop");
        assertRefused(shop::publish, "shop.catalog.has-demo-data");
    }

    @Test
    void demoPricesMarkACatalogWhateverItIsCalled() {
        lote.run("sku,name\nMUG,Mug\n", PLAIN.with(Pricing.DEMO));
        lote.services().edits().renameCatalog("demo", "real", Caller.WINDOW);

        assertRefused(() -> addReal("real"), "shop.catalog.has-demo-data");
    }

    @Test
    void aPublishIsAnnouncedUnderItsKind() throws IOException {
        shop.pullMany(1);
        Path events = Files.createDirectory(lote.home.resolve("events"));

        lote.services()
                .outbox()
                .sendNew(shop.publish(new PublishOptions(
                                PublishOptions.Scope.DEFAULT,
                                false,
                                RetryPolicy.DEFAULT,
                                new Callbacks(events.toString(), null)))
                        .id());

        assertThat(events.toFile().listFiles())
                .singleElement()
                .satisfies(event -> assertThat(event).content().contains("app.lote.publish.succeeded"));
    }

    @Test
    void aChangedRowOfAShopIsFoundDamaged() throws SQLException {
        shop.connect();

        lote.sql("UPDATE shops SET secret_env = 'SHOP_KEX'");

        assertThatThrownBy(() -> shop.shops().all())
                .isInstanceOfSatisfying(
                        Failure.class, failure -> assertThat(failure.reason()).isEqualTo(Reason.DAMAGED));
    }

    @Test
    void theDemoShopKeepsWhatWasPublishedAcrossARestart() {
        publishToDemo();
        lote.quit();

        assertThat(demoPriceInNewCatalog()).isEqualByComparingTo("45.50");
    }

    @Test
    void removingTheDemoShopResetsIt() {
        BigDecimal first = publishToDemo();

        shop.shops().remove("toy");

        assertThat(demoPriceInNewCatalog()).isEqualTo(first);
    }

    /** Returns the price that it replaced. */
    private BigDecimal publishToDemo() {
        addDemo("main");
        lote.end(shop.shops().pull("toy", Caller.WINDOW).id());
        BigDecimal first = lote.product("CAF-001").price();
        lote.run("sku,price\nCAF-001,45.50\n");
        JobStatus publish = lote.end(shop.shops()
                .publish("toy", PublishOptions.DEFAULT, Caller.WINDOW)
                .id());
        assertThat(publish.counts().updated()).isOne();
        return first;
    }

    private BigDecimal demoPriceInNewCatalog() {
        shop.shops().add(new ShopForm("second", ShopKind.DEMO, "", null, "other", null), null, Map.of());
        lote.end(shop.shops().pull("second", Caller.WINDOW).id());
        return lote.services().catalog().find("other", "CAF-001").orElseThrow().price();
    }

    private void addWithTypedKey() {
        shop.shops()
                .add(
                        new ShopForm(ShopFixture.NAME, ShopKind.SHOPIFY, shop.mock.address(), null, "main", null),
                        shop.mock.secret(),
                        Map.of());
    }

    private void addReal(String catalog) {
        shop.shops().add(shop.form(catalog, null), null, lote.environment);
    }

    private void addDemo(String catalog) {
        shop.shops().add(new ShopForm("toy", ShopKind.DEMO, "", null, catalog, null), null, Map.of());
    }

    private static void assertRefused(Runnable request, String code) {
        assertThatThrownBy(request::run)
                .isInstanceOfSatisfying(
                        Failure.class,
                        failure -> assertThat(failure.message().code()).isEqualTo(code));
    }
}
