package app.lote.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ExportDialogTest {
    @RegisterExtension
    final User user = new User();

    @Test
    void aShopsFileLeavesOutProductsThatLackATickedField() {
        user.lote.run("sku,name,price,brand\nK1,Jug,4,Acme\nK2,Pan,9,\n");
        user.lote.quit();
        user.picks = user.lote.home.resolve("shop.csv");
        user.opens();
        user.presses("Products");
        user.presses("Export…");
        user.presses("CSV for WooCommerce’s importer");
        user.presses("Price"); // stays ticked, as the only field
        user.presses("Brand");
        user.presses("Save as…");

        user.sees("Exported 1 product. Left out 1 that lacks a chosen field.");
        assertThat(user.picks).content().endsWith("SKU,Regular price,Brands\r\nK1,4,Acme\r\n");
    }
}
