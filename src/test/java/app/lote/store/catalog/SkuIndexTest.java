package app.lote.store.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.queue.Caller;
import app.lote.testing.LoteFixture;
import java.sql.SQLException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SkuIndexTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private final TreeSet<String> expected = new TreeSet<>();
    private final Random dice = new Random(5);

    private void importRandom(int rows) {
        Set<String> skus = new LinkedHashSet<>();
        while (skus.size() < rows) {
            skus.add((dice.nextBoolean() ? "K-" : "é") + dice.nextInt(80_000));
        }
        expected.addAll(skus);
        lote.run(skus.stream().map(sku -> sku + ",1\n").collect(Collectors.joining("", "sku,price\n", "")));
    }

    private List<String> page(boolean descending, int offset, int limit) {
        return lote
                .services()
                .catalog()
                .page(new ProductQuery("main", "", ProductFilter.NONE, Field.SKU, descending), offset, limit)
                .stream()
                .map(Product::sku)
                .toList();
    }

    @Test
    void productsComeInSkuOrderWhetherTheyAreInBlocksOrInTheTail() {
        importRandom(5_000);
        importRandom(20_000);
        importRandom(300);
        List<String> gone = List.of(expected.pollFirst(), expected.pollLast());
        lote.services().edits().delete("main", gone, Caller.WINDOW);
        List<String> sorted = List.copyOf(expected);

        assertThat(page(false, 0, 30_000)).isEqualTo(sorted);
        assertThat(page(false, 4_321, 3)).isEqualTo(sorted.subList(4_321, 4_324));
        assertThat(page(true, 0, 30_000)).isEqualTo(List.copyOf(expected.descendingSet()));
        assertThat(lote.services().catalog().count(ProductQuery.all("main"))).isEqualTo(sorted.size());
        assertThat(IntStream.range(0, 50).mapToObj(i -> sorted.get(i * 150)))
                .allMatch(sku -> lote.services().catalog().find("main", sku).isPresent());
        assertThat(gone)
                .noneMatch(sku -> lote.services().catalog().find("main", sku).isPresent());
        assertThat(lote.services().backups().check().products()).isEqualTo(sorted.size());
    }

    @Test
    void aMergeThatWasCutOffBeforeItsMarkDoublesNothing() throws SQLException {
        importRandom(3_000);
        lote.sql("UPDATE catalogs SET indexed = 1000");

        assertThat(page(false, 0, 30_000)).isEqualTo(List.copyOf(expected));
        importRandom(1);

        assertThat(page(false, 0, 30_000)).isEqualTo(List.copyOf(expected));
        assertThat(lote.services().backups().check().products()).isEqualTo(expected.size());
    }
}
