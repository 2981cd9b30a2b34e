package app.lote.service;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.catalog.ProductSummary;
import app.lote.model.shop.remote.ShopKind;
import app.lote.service.shop.ShopFixture;
import app.lote.testing.Commands;
import com.google.gson.JsonObject;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * All four products sell at 15. A and B cost 10 at norte, and B is on sale at 8. C costs 10 and 20% VAT at sul, whose code
 * for it is SUL-77. D has no supplier.
 */
class MarginsTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.WOOCOMMERCE);

    @BeforeEach
    void stockTheShop() {
        shop.mock.add("A", "15", 5);
        shop.mock.add("B", "15", 5).onSaleFor("8");
        shop.mock.add("C", "15", 5);
        shop.mock.add("D", "15", 5);
        shop.pull();
        shop.addSupplier("norte");
        shop.command("suppliers add sul --markup 25 --vat 20 --stock supplier");
        shop.list("norte", "A,10,5", "B,10,5");
        shop.list("sul", "SUL-77,10,5");
        shop.command("suppliers tie sul SUL-77 C");
    }

    private String listed(String options) {
        return shop.command("products --json " + options).jsonLines().stream()
                .map(product -> product.get("sku").getAsString())
                .collect(Collectors.joining());
    }

    @Test
    void eachOrderAndFilterGoesByTheSameFigures() {
        assertThat(listed("--sort margin")).isEqualTo("BCAD");
        assertThat(listed("--sort margin --descending")).isEqualTo("ACBD");
        assertThat(listed("--sort margin --offset 1 --limit 2")).isEqualTo("CA");
        assertThat(listed("--sort supplier --descending")).isEqualTo("CABD");
        assertThat(listed("--sort sale-price")).isEqualTo("BACD");
        assertThat(listed("--sort cost --descending")).isEqualTo("ABCD");
        assertThat(listed("--margin-under 0")).isEqualTo(listed("--below-cost")).isEqualTo("B");
        assertThat(listed("--margin-under 20")).isEqualTo("B");
        assertThat(listed("--margin-from 20 --margin-under 20,01")).isEqualTo("C");
        assertThat(listed("--cost-from 10 --cost-under 11")).isEqualTo("ABC");
        assertThat(listed("--no-cost")).isEqualTo("D");
        assertThat(listed("--discounted")).isEqualTo("B");
    }

    @Test
    void aRunningSaleSetsTheMarginInTheListAsOnTheProduct() {
        JsonObject row = shop.command("products --json --discounted").json();

        assertThat(row.toString()).contains("\"cost\":10,\"margin\":-25.00,\"supplier\":\"norte\",\"salePrice\":8");
        assertThat(shop.command("product B --json").json().get("margin")).isEqualTo(row.get("margin"));
        assertThat(shop.command("products").out()).contains("MARGIN", "−25.0%", "33.3%");
    }

    @Test
    void theSmallestLossIsUnderZero() {
        shop.command("edit A --set price=1000");
        shop.list("norte", "A,1000.01,5", "B,7,5");

        assertThat(listed("--margin-under 0")).isEqualTo(listed("--below-cost")).isEqualTo("A");
        assertThat(shop.command("products --below-cost").out()).contains("−0.1%");
    }

    @Test
    void aProductThatIsGivenAwayIsTheWorstLoss() {
        shop.command("edit C --set price=0");

        assertThat(listed("--sort margin --margin-under 0")).isEqualTo("CB");
    }

    @Test
    void aMinimumMarginLeavesNoProductUnderIt() {
        shop.command("suppliers edit sul --min-margin 30");

        assertThat(listed("--supplier sul --margin-from 30")).isEqualTo("C");
    }

    @Test
    void eachBarCountsWhatItsBandFinds() {
        Catalogs catalogs = shop.lote.services().catalog();
        ProductQuery all = ProductQuery.all("main");

        assertThat(catalogs.summary(all).margins())
                .containsExactly(1, 0, 0, 1, 1, 0, 0, 0, 0)
                .isEqualTo(ProductSummary.MARGIN_BANDS.stream()
                        .map(band -> catalogs.count(all.with(ProductFilter.NONE.withMargin(band))))
                        .toList());
    }

    @Test
    void theFiguresFollowACheaperSupplierAndItsUndo() {
        shop.command("edit A --lock");
        assertThat(listed("--margin-from 40")).isEmpty();

        long list = shop.list("sul", "SUL-77,10,5", "A,5,5");
        assertThat(shop.command("products --json --margin-from 40").json().toString())
                .contains("\"margin\":60.00,\"supplier\":\"sul\"");

        shop.lote.undo(list);
        assertThat(listed("--margin-from 40")).isEmpty();
    }

    @Test
    void aSearchFindsAProductByItsSuppliersCode() {
        assertThat(listed("--search sul-7")).isEqualTo("C");
        assertThat(listed("--search 77")).isEmpty();
    }

    @Test
    void aLimitThatMakesNoSenseIsRefused() {
        assertThat(Commands.expect(shop.lote, 2, "products --margin-under 1.000")
                        .err())
                .contains("at most two decimals");
        assertThat(Commands.expect(shop.lote, 2, "products --cost-from 5 --cost-under 2")
                        .err())
                .contains("the lower one");
    }

    @Test
    void anExportHasNoCostUnlessAsked() {
        assertThat(shop.command("export").out()).doesNotContain("cost", "norte");
        assertThat(shop.command("export --with cost,margin,supplier").out())
                .contains("info:cost,info:margin,info:supplier", ",10,-25.00,norte");
    }

    @Test
    void aShopsFileCannotHaveCosts() {
        assertThat(Commands.expect(shop.lote, 2, "export --format woocommerce --with cost")
                        .out())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"csv", "xlsx"})
    void anExportWithCostsImportsAsIfItHadNone(String format) {
        shop.command("export --with cost,margin,supplier,sale-price -o all." + format);

        shop.command("import all." + format + " --catalog copy --no-supplier");

        assertThat(shop.lote.products("copy")).isEqualTo(shop.lote.products());
    }

    @Test
    void anExportedCostIsNoPriceEvenWhereThePriceColumnIsGone() {
        shop.command("import " + shop.lote.file("sku,stock,info:cost\nD,7,3.50\n") + " --no-supplier");

        assertThat(shop.lote.product("D").price()).isEqualByComparingTo("15");
        assertThat(shop.lote.product("D").extra()).isEmpty();
    }

    @Test
    void anExportOfChangesCanHaveTheirOldValues() {
        long list = shop.list("norte", "A,12,5", "B,10,4");

        assertThat(shop.command("export --with old-values --changed-by " + list)
                        .out()
                        .lines())
                .satisfiesExactly(
                        header -> assertThat(header).endsWith("info:old-price,info:old-stock"),
                        a -> assertThat(a).contains(",18,").endsWith(",15,"),
                        b -> assertThat(b).endsWith(",,5"));
    }
}
