package app.lote.remote.shop;

import static app.lote.remote.shop.ConnectorCalls.itemOf;
import static app.lote.remote.shop.ConnectorCalls.listAll;
import static app.lote.remote.shop.ConnectorCalls.writeOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.shop.remote.ShopItem;
import app.lote.model.shop.remote.ShopItem.Counting;
import app.lote.remote.connector.ShopConnector;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DemoConnectorTest {
    private final Map<String, BigDecimal> written = new HashMap<>();

    private ShopConnector open() {
        return ShopConnectors.openDemo(() -> written, written::putAll);
    }

    @Test
    void hasEachKindOfItem() {
        List<ShopItem> items = listAll(open());

        assertThat(items)
                .anyMatch(item -> item.salePrice() != null)
                .anyMatch(item -> item.ref().parent() != null);
        assertThat(items).filteredOn(item -> item.counting() == Counting.NONE).hasSize(1);
        assertThat(items).extracting(ShopItem::barcode).doesNotHaveDuplicates();
        assertThat(open().facts()).isEqualTo(new ShopFacts("BRL", 2, 32, List.of()));
    }

    @Test
    void whatIsWrittenOutlastsTheConnector() {
        try (ShopConnector first = open()) {
            first.write(
                    List.of(writeOf(itemOf(first, "CAF-002"), "84.90", 7), writeOf(itemOf(first, "PRE-001"), null, 7)));
        }

        assertThat(open().read(List.of(
                        itemOf(open(), "CAF-002").ref(),
                        itemOf(open(), "PRE-001").ref())))
                .extracting(
                        ShopItem::price,
                        ShopItem::salePrice,
                        item -> item.stock().count())
                .containsExactly(
                        tuple(new BigDecimal("84.90"), new BigDecimal("69.90"), new BigDecimal("7")),
                        tuple(new BigDecimal("159.90"), null, null));
    }

    @Test
    void theSampleCatalogIsTheShops() {
        assertThat(Path.of("samples/demo-shop.csv"))
                .hasSameBinaryContentAs(Path.of("src/main/resources/app/lote/remote/shop/demo/demo-shop.csv"));
    }

    @Test
    void theSuppliersListMatchesMostProductsByBarcode() throws IOException {
        List<String> barcodes = listAll(open()).stream()
                .map(item -> String.valueOf(item.barcode()))
                .toList();
        List<String> offered = Files.readAllLines(Path.of("samples/supplier-list.csv")).stream()
                .skip(1)
                .map(line -> line.split(";", -1)[1])
                .toList();

        assertThat(offered).filteredOn(barcodes::contains).hasSize(32);
        assertThat(offered).filteredOn(barcode -> !barcodes.contains(barcode)).hasSize(3);
    }
}
