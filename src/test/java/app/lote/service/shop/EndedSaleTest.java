package app.lote.service.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import app.lote.model.shop.remote.ShopKind;
import app.lote.testing.shop.MockItem;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The undo of a publish whose accepted price has ended a sale, or was a product's first. */
@ParameterizedClass
@EnumSource(names = {"WOOCOMMERCE", "SHOPIFY", "NUVEMSHOP"})
class EndedSaleTest {
    @RegisterExtension
    final ShopFixture shop;

    private final ShopKind kind;
    private final MockItem mug;

    EndedSaleTest(ShopKind kind) {
        this.kind = kind;
        shop = new ShopFixture(kind);
        mug = shop.mock.add("MUG", "30", 5).onSaleFor("25");
    }

    @Test
    void theSaleComesBack() {
        shop.lote.undo(endSale());

        assertThat(mug.price + " " + mug.sale).isEqualTo("30 25");
    }

    @Test
    void theSaleComesBackWhenTheShopDiesInTheMiddleOfTheUndo() {
        long publish = endSale();
        shop.mock.host.breakOffNextWrite();

        shop.lote.undo(publish);

        assertThat(mug.price + " " + mug.sale).isEqualTo("30 25");
    }

    @Test
    void aSaleThatTheOwnerHasSetUpSinceStays() {
        long publish = endSale();
        mug.onSaleFor("15");

        shop.lote.undo(publish);

        assertThat(mug.price + " " + mug.sale).isEqualTo("30 15");
    }

    @Test
    void eachTranslationGetsItsOwnSaleAndDatesBack() {
        assumeTrue(kind == ShopKind.WOOCOMMERCE, "Only WooCommerce has either");
        MockItem english =
                shop.mock.add("MUG", "30", 5).onSaleFor("22").between("2099-01-01T03:00:00Z", "2099-01-08T02:59:59Z");
        english.language = "en";
        long publish = endSale();
        english.saleFrom = null;

        shop.lote.undo(publish);

        assertThat(mug.sale + " " + mug.saleFrom + " " + english.sale).isEqualTo("25 null 22");
        assertThat(english.saleFrom).isEqualTo(Instant.parse("2099-01-01T03:00:00Z"));
        assertThat(english.saleUntil).isEqualTo(Instant.parse("2099-01-08T02:59:59Z"));
    }

    @Test
    void aFirstPriceIsTakenAwayAgain() {
        assumeFalse(kind == ShopKind.SHOPIFY, "Shopify has no product without a price");
        mug.sale = null;
        mug.unpriced = true;
        shop.pull();
        shop.lote.run("sku,price\nMUG,20\n");
        long publish = shop.publish().id();
        assertThat(mug.unpriced).isFalse();

        shop.lote.undo(publish);

        assertThat(mug.unpriced).isTrue();
    }

    private long endSale() {
        shop.pull();
        shop.lote.run("sku,price\nMUG,20\n");
        long accepted = shop.accept(shop.publish()).id();
        assertThat(mug.price + " " + mug.sale).isEqualTo("20 null");
        return accepted;
    }
}
