package app.lote.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.LoteFixture;
import app.lote.testing.PriceServer;
import app.lote.text.Texts;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SourcesScreenTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @BeforeEach
    void addASource() {
        user.opens();
        user.opensSettings("Price sources");
        user.presses("Add a price source");
    }

    @Test
    void aSourcesKeyNeverShowsFromItsProbeToItsUse() {
        user.chooses("preset", "Another service");
        user.types("name", "My shop");
        user.types("url", lote.prices.template() + "?token={secret}");
        user.types("key", "hush-hush");
        user.types("probeSku", "A");
        user.presses("Test");
        user.sees("It works. The price is " + Texts.english().price(PriceServer.priceOf("A")), "status 200");
        assertThat(user.screen()).contains("/prices/A").doesNotContain("hush-hush");

        user.presses("Save");
        user.sees("kept only until you close Lote");
        user.drops(lote.file(LoteFixture.sheetOf(3)));
        user.chooses("origin", "My shop");
        user.presses("Import");

        user.sees("3 new");
        lote.assertHoldsFirst(3);
    }

    @Test
    void aKeyGoesOverPlainHttpOnlyOnceTheUserAllowsIt() {
        user.chooses("preset", "Another service");
        user.types("name", "ERP");
        user.types("url", "http://erp.invalid/{sku}?token={secret}");
        user.types("key", "hush-hush");
        user.presses("Save");
        user.sees("Use https://");

        user.presses("Send the key without HTTPS");
        user.presses("Save");

        user.sees("Saved “ERP”");
        assertThat(lote.services().sources().get("ERP").auth().allowHttp()).isTrue();
    }

    @Test
    void leavingAsksOnlyOnceSomethingWasTyped() {
        user.chooses("preset", "Another service");
        user.pressesKey(KeyCode.ESCAPE, false);
        user.presses("Add a price source");
        user.types("name", "ERP");

        user.presses("Cancel");
        user.presses("Keep editing");

        assertThat(user.typedIn("name")).isEqualTo("ERP");
    }

    @Test
    void aPresetNeedsNoTechnicalField() {
        user.types("shop", lote.prices.address());
        user.presses("Save");
        user.sees("This source needs a key.");

        user.types("key", "ck_1:cs_2");
        user.noLongerSees("This source needs a key.");
        user.presses("Save");
        user.sees("Saved “WooCommerce”");
        assertThat(lote.services().sources().get("WooCommerce").url()).startsWith(lote.prices.address() + "/wp-json/");

        user.presses("Edit…");
        user.presses("Remove…");
        user.presses("Remove");
        user.sees("Look prices up during an import");
        assertThat(lote.services().sources().hasSecret("WooCommerce")).isFalse();
    }
}
