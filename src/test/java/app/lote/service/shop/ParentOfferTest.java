package app.lote.service.shop;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.JobStatus;
import app.lote.model.shop.remote.ShopKind;
import app.lote.testing.shop.MockItem;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A supplier lists a shirt under the code of its parent, and the shop sells it in two sizes. */
class ParentOfferTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    private final MockItem small = shop.mock.addVariant("Shirt", "S", "SHIRT-S", "15", 1);
    private final MockItem large = shop.mock.addVariant("Shirt", "L", "SHIRT-L", "15", 2);

    @BeforeEach
    void pull() {
        shop.pull();
        shop.addSupplier("alfa");
    }

    private List<String> published() {
        shop.publish();
        return Stream.of(small, large)
                .map(item -> item.price.stripTrailingZeros().toPlainString() + "×" + item.stock)
                .toList();
    }

    private void accept(long list) {
        shop.command("retry " + list + " --accept-changes");
    }

    @Test
    void theVariantsWaitForAPerson() {
        JobStatus list = shop.lote.jobs().status(shop.list("alfa", "SHIRT,12,6"));

        assertThat(shop.heldWaiting(list)).isOne();
        assertThat(published()).containsExactly("15×1", "15×2");
    }

    @Test
    void onceTiedTheyFollowEachList() {
        accept(shop.list("alfa", "SHIRT,12,6"));
        assertThat(published()).containsExactly("18×6", "18×6");

        shop.list("alfa", "SHIRT,14,0");

        assertThat(published()).containsExactly("21×0", "21×0");
    }

    @Test
    void theyFollowANewRule() {
        accept(shop.list("alfa", "SHIRT,12,6"));

        shop.command("suppliers edit alfa --markup 75");

        assertThat(published()).containsExactly("21×6", "21×6");
    }

    @Test
    void aWithdrawalSellsThemAllOut() {
        accept(shop.list("alfa", "SHIRT,12,6"));

        shop.list("alfa", "SOCK,2,6");

        assertThat(published()).containsExactly("18×0", "18×0");
    }

    @Test
    void aVariantWithItsOwnRowIsLeftOut() {
        accept(shop.list("alfa", "SHIRT,12,6", "SHIRT-L,14,3"));

        assertThat(published()).containsExactly("18×6", "21×3");
    }

    @Test
    void undoingTheTieBringsTheirOwnValuesBack() {
        long list = shop.list("alfa", "SHIRT,12,6");
        accept(list);

        shop.command("undo " + (list + 1));

        assertThat(published()).containsExactly("15×1", "15×2");
    }
}
