package app.lote.app;

import static app.lote.testing.LoteFixture.soon;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.Counts;
import app.lote.model.shop.remote.ShopKind;
import app.lote.service.shop.ShopFixture;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(names = {"WOOCOMMERCE", "SHOPIFY", "NUVEMSHOP"})
class PublishCrashTest {
    private static final int PRODUCTS = 450;

    @RegisterExtension
    final ShopFixture shop;

    @RegisterExtension
    final Processes processes;

    PublishCrashTest(ShopKind kind) {
        shop = new ShopFixture(kind);
        processes = new Processes(shop.lote);
    }

    @Test
    void eachWriteUnderWayAtAKillHappensExactlyOnce() throws IOException {
        shop.pullMany(PRODUCTS);
        shop.raisePricesTo11(PRODUCTS);
        shop.lote.quit();
        shop.mock.holdWrites();
        Process publish = processes.start("publish", ShopFixture.NAME);
        soon().until(shop.mock::isWriting);

        processes.kill(publish);
        shop.mock.releaseWrites();
        soon().until(() -> !shop.mock.isWriting());
        assertThat(shop.writes()).hasSizeBetween(1, PRODUCTS - 1);
        Process resume = processes.start("resume");

        assertThat(processes.exitOf(resume)).as(processes.outputOf(resume)).isZero();
        assertThat(shop.writes()).hasSize(PRODUCTS).doesNotHaveDuplicates();
        assertThat(shop.lote.jobs().status(3).counts()).isEqualTo(new Counts(0, PRODUCTS, 0, 0, 0, 0, 0, 0));
        assertThat(shop.lote.undo(3).undo().restored()).isEqualTo(PRODUCTS);
    }
}
