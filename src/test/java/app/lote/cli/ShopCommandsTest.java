package app.lote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.cli.output.ExitStatus;
import app.lote.model.shop.remote.ShopKind;
import app.lote.service.shop.ShopFixture;
import app.lote.testing.Commands;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ShopCommandsTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    private Commands.Result lote(String line) {
        return Commands.run(shop.lote, line);
    }

    @Test
    void eachStepOfConnectingSaysWhatComesNext() {
        shop.mock.addMany(2);
        String add = "shops add loja --kind woocommerce --url " + shop.mock.address();

        assertThat(lote(add).err()).contains("--secret-stdin", "Add key");
        Commands.Result added = lote(add + " --secret-env SHOP_KEY");
        assertThat(added.out()).contains("2 products", "may read and write");
        assertThat(added.err()).contains("lote pull loja");
        assertThat(lote("publish loja").err()).contains("no products yet", "lote pull loja");
        assertThat(lote("shops list").out()).contains("$SHOP_KEY").doesNotContain(shop.mock.secret());
    }

    @Test
    void aDryRunSaysHowToApplyIt() {
        shop.pullMany(2);
        shop.lote.run("sku,price\nP1,11\nP2,99\n");

        assertThat(lote("publish loja --dry-run").err()).contains("Nothing was sent", "lote apply 3");
        assertThat(lote("apply 3").status()).isEqualTo(ExitStatus.ROWS_REJECTED);
        assertThat(shop.writes()).containsExactly("P1 price 11");
    }

    @Test
    void aPublishSaysHowToAcceptAHeldPrice() {
        shop.pullMany(2);
        shop.lote.run("sku,price\nP1,11\nP2,99\n");

        assertThat(lote("publish loja").err()).contains("P2: Price 10.00 → 99.00", "lote retry 3 --accept-changes");
        assertThat(lote("retry 3 --accept-changes").status()).isZero();
        assertThat(shop.writes()).containsExactly("P1 price 11", "P2 price 99");
    }

    @Test
    void aPublishNamesWhatTheShopGoesOnSelling() {
        shop.mock.add("MUG", "10", 5).backorders = true;
        shop.pullMany(1);
        shop.lote.run("sku,stock\nMUG,0\nP1,0\n");

        assertThat(lote("publish loja").err()).contains("goes on selling 1 product that has no stock: MUG.");
    }
}
