package app.lote.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.ProductQuery;
import app.lote.service.Exports;
import app.lote.support.Failure;
import app.lote.testing.LoteFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ShopExportTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @Test
    void aProductThatLacksAChosenFieldIsReportedAsLeftOut() throws IOException {
        lote.run("sku,name,price,stock\nK1,Jug,4,\nK2,Pan,9,0\nK3,Lid,,5\n");

        assertThat(export(Field.STOCK, Field.PRICE)).isEqualTo(new Exports.Result(1, 2));
        assertThat(out.toString(UTF_8)).isEqualTo("\ufeffSKU,Regular price,Stock\r\nK2,9,0\r\n");
    }

    @Test
    void pricesInSeveralCurrenciesAreRefusedBeforeAnyByteButTheirStockIsNot() throws IOException {
        lote.run("sku,price,currency,stock\nK1,4,EUR,1\nK2,9,CHF,2\n");

        assertThatThrownBy(() -> export(Field.PRICE))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("CHF, EUR");
        assertThat(out.size()).isZero();
        assertThat(export(Field.STOCK).written()).isEqualTo(2);
    }

    @Test
    void anUnknownCatalogReplacesNoFileButMainAlwaysExists() throws IOException {
        Path file = lote.file("earlier");
        Exports.Order order = new Exports.Order(ProductQuery.all("toyz"), null, ExportFormat.CSV, Locale.US, Set.of());

        assertThatThrownBy(() -> lote.services().exports().save(order, file, done -> {}))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("toyz");
        assertThat(file).hasContent("earlier");
        assertThat(export(Field.PRICE)).isEqualTo(new Exports.Result(0, 0));
    }

    private Exports.Result export(Field... fields) throws IOException {
        Exports.Order order =
                new Exports.Order(ProductQuery.all("main"), null, ExportFormat.WOOCOMMERCE, Locale.US, Set.of(fields));
        return lote.services().exports().write(order, out, done -> {});
    }
}
