package app.lote.service.shop;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.shop.remote.ShopKind;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A publish to a shop whose host or plugins get in the way. */
class BadHostTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    @Test
    void anItemThatBreaksEveryCallCostsOnlyItself() throws IOException {
        String breaking = "\"id\":" + shop.mock.add("BAD", "10", 1).id;
        try (WebHost host = new WebHost(shop.mock, body -> body.contains(breaking) ? null : body)) {
            shop.connectThrough(host);
            shop.pullMany(2);
            shop.lote.run("sku,price\nBAD,11\nP1,11\nP2,11\n");

            assertThat(shop.problems(shop.publish())).containsExactly("BAD reject.failing");
            assertThat(shop.writes()).containsExactlyInAnyOrder("P1 price 11", "P2 price 11");
        }
    }

    @Test
    void eachPublishRejectsAValueThatTheShopAlters() throws IOException {
        try (WebHost host = alteringHost()) {
            raisePriceThrough(host);

            assertThat(shop.problems(shop.publish())).containsExactly("P1 reject.altered");
            assertThat(shop.problems(shop.publish())).containsExactly("P1 reject.altered");
            assertThat(shop.writes()).containsExactly("P1 price 11.9", "P1 price 11.9");
        }
    }

    @Test
    void aValueThatTheShopAltersCanBeUndone() throws IOException {
        try (WebHost host = alteringHost()) {
            raisePriceThrough(host);

            shop.lote.undo(shop.publish().id());

            assertThat(shop.writes()).containsExactly("P1 price 11.9", "P1 price 10");
        }
    }

    private WebHost alteringHost() throws IOException {
        return new WebHost(shop.mock, body -> body.replaceAll("\"11(.0)?\"", "\"11.9\""));
    }

    private void raisePriceThrough(WebHost host) {
        shop.connectThrough(host);
        shop.pullMany(1);
        shop.raisePricesTo11(1);
    }
}
