package app.lote.service;

import static app.lote.testing.LoteFixture.sheetOf;
import static app.lote.testing.LoteFixture.sku;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.testing.LoteFixture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
    private static final String SHEET = """
            sku,name,price,category,barcode
            A1,Pão de açúcar,9,Food,7890001
            B2,apple 100% (red),10,Food,
            C3,Pan,,Kitchen,
            """;

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private String found(ProductQuery query, int offset, int limit) {
        return lote.services().catalog().page(query, offset, limit).stream()
                .map(Product::sku)
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource({"ACUCAR pao, A1", "b2, B2", "89000, A1", "%, B2", "(r, B2", "_, ''", "pa, A1 C3"})
    void aSearchFindsTextWhateverItsCaseOrAccents(String search, String skus) {
        lote.run(SHEET);

        assertThat(found(new ProductQuery("main", search, ProductFilter.NONE, Field.SKU, false), 0, 9))
                .isEqualTo(skus);
    }

    @Test
    void aPageFollowsTheChosenOrder() {
        lote.run(SHEET);

        assertThat(found(new ProductQuery("main", "", ProductFilter.NONE, Field.PRICE, true), 0, 9))
                .isEqualTo("B2 A1 C3");
        assertThat(found(new ProductQuery("main", "", ProductFilter.NONE, Field.SKU, true), 1, 1))
                .isEqualTo("B2");
    }

    @Test
    void productsAreFilteredByCategory() {
        lote.run(SHEET);
        ProductQuery food = new ProductQuery("main", "", ProductFilter.NONE.withCategory("Food"), Field.NAME, false);

        assertThat(found(food, 0, 9)).isEqualTo("B2 A1");
        assertThat(lote.services().catalog().count(food)).isEqualTo(2);
        assertThat(lote.services().catalog().summary(food).categories()).containsExactly("Food", "Kitchen");
    }

    @Test
    void aSearchReachesEveryPartOfALargeCatalog() {
        lote.run(sheetOf(6_000));
        ProductQuery query = new ProductQuery("main", "999", ProductFilter.NONE, Field.SKU, false);

        assertThat(found(query, 0, 2)).isEqualTo(sku(999) + " " + sku(1999));
        assertThat(found(query, 4, 2)).isEqualTo(sku(4999) + " " + sku(5999));
    }
}
