package app.lote.remote.shop;

import static app.lote.remote.shop.ConnectorCalls.writeOf;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.shop.remote.ItemWrite;
import app.lote.model.shop.remote.Sale;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.WriteResult;
import app.lote.testing.shop.MockShop;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The part of {@link ConnectorContract} that is about what customers pay after a write. */
interface SalesContract {
    MockShop shop();

    ShopItem item(String sku);

    WriteResult write(ItemWrite write);

    @Test
    default void aNewRegularPriceLeavesASaleRunning() {
        shop().addVariant("Tee", "S", "TEE-S", "30", 4).onSaleFor("25");

        assertThat(write(writeOf(item("TEE-S"), "33", null)).price()).isEqualByComparingTo("33");

        assertThat(item("TEE-S").price()).isEqualByComparingTo("33");
        assertThat(item("TEE-S").salePrice()).isEqualByComparingTo("25");
    }

    @Test
    default void aSaleThatAPriceHasEndedDoesNotReturnWithTheNextRise() {
        endSaleOfTee();

        write(writeOf(item("TEE-S"), "33", null));

        assertThat(item("TEE-S").sales()).isEmpty();
    }

    @Test
    default void anEndedSaleComesBackWithItsPrice() {
        List<Sale> ended = endSaleOfTee();

        WriteResult result = write(ItemWrite.ofPrice(item("TEE-S").ref(), new BigDecimal("30"), ended));

        assertThat(result.error()).isNull();
        assertThat(item("TEE-S").price()).isEqualByComparingTo("30");
        assertThat(item("TEE-S").sales()).hasSize(1).isEqualTo(ended);
    }

    @Test
    default void aPriceThatTheShopOnlySaysItTookIsNotShownAsTaken() {
        shop().add("A", "10", 5).ignoresWrites = true;

        assertThat(write(writeOf(item("A"), "11", null)).price()).isEqualByComparingTo("10");
    }

    private List<Sale> endSaleOfTee() {
        shop().addVariant("Tee", "S", "TEE-S", "30", 4).onSaleFor("25");
        ShopItem tee = item("TEE-S");
        write(ItemWrite.ofPrice(tee.ref(), new BigDecimal("20"), tee.sales()));
        assertThat(item("TEE-S").sales()).isEmpty();
        return tee.sales();
    }
}
