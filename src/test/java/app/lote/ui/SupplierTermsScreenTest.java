package app.lote.ui;

import static app.lote.ui.SupplierListTest.withAlfa;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.LoteFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SupplierTermsScreenTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @BeforeEach
    void addAlfa() {
        withAlfa(lote);
    }

    private void opensTheRules() {
        lote.quit();
        user.opens();
        user.presses("Suppliers");
        user.presses("Rules…");
    }

    @Test
    void aDiscountAndVatAreSavedFromTheirFold() {
        opensTheRules();

        user.unfolds("Discount, VAT, least margin, stock limits");
        user.types("discount", "20+10");
        user.types("vat", "10");
        user.types("stockCap", "5");
        user.presses("Save");

        user.sees("3 products have a new price or stock", "with 10% VAT", "discount 20+10%", "at most 5");
        assertThat(lote.priceList()).contains("MUG=14.9");
        assertThat(lote.product("MUG").stock()).isEqualByComparingTo("5");
    }

    @Test
    void aMarkupThatWasMeantAsAFactorIsMended() {
        opensTheRules();
        user.types("markup", "2");
        user.presses("Save");

        user.presses("No, times 2: that is 100%");
        user.presses("Save");

        user.sees("3 products have a new price or stock", "cost + 100%");
    }

    @Test
    void aLowMarkupIsSavedOnceItIsConfirmed() {
        opensTheRules();
        user.types("markup", "4");
        user.presses("Save");
        user.sees("Say whether you mean a markup of only 4%.");
        assertThat(lote.priceList()).contains("MUG=18.9");

        user.presses("Yes, 4%");
        user.presses("Save");

        user.sees("cost + 4%");
    }

    @Test
    void aRuleForABrandThatNoProductHasSaysSo() {
        opensTheRules();

        user.presses("Add a rule");
        user.types("rule1-1", "Acmee");
        user.types("rule1-4", "30");

        user.sees("No product has the brand “Acmee”");
    }

    @Test
    void thePreviewWorksTheSelectedRowOut() {
        Path list = lote.file(SupplierListTest.WEEK_2);
        lote.quit();
        user.opens(list);

        user.sees("Blue mug: 10.51 + 80% markup = 18.918, rounded to 19.90");
        user.selectsRow("Red cup");
        user.sees("Red cup: 15.00 + 80% markup = 27.00, rounded to 27.90");
    }

    @Test
    void aProductsUnitsAreChangedOnItsPage() {
        lote.quit();
        user.opens();
        user.presses("Products");
        user.selectsRow("Blue mug");

        user.presses("Units…");
        user.types("units", "5/4");
        user.presses("Save");

        user.sees("10.00 × 5/4 units = 12.50; + 80% markup = 22.50", "12 in stock, which gives 9");
    }
}
