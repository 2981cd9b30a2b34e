package app.lote.service;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.CostField;
import app.lote.model.catalog.ProductFilter;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.job.JobStatus;
import app.lote.model.shop.remote.ShopKind;
import app.lote.model.supplier.Supplier;
import app.lote.service.shop.ShopFixture;
import app.lote.testing.shop.MockItem;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What Lote keeps in memory between readings must equal what it finds after a fresh start. */
class KeptReadingsTest {
    @RegisterExtension
    final ShopFixture shop = new ShopFixture(ShopKind.NUVEMSHOP);

    @TempDir
    Path folder;

    private final List<Runnable> steps = List.of(
            () -> list("MUG,10,5\nCUP,10,0\nPAN,30,2\n"),
            () -> shop.command("edit MUG --set price=9"),
            () -> shop.command("edit CUP --lock"),
            () -> shop.command("edit PAN --set name=Skillet --set category=Pans"),
            () -> shop.command("backup " + folder.resolve("b.zip")),
            () -> shop.command("publish " + ShopFixture.NAME),
            () -> list("MUG,12,5\nCUP,11,3\nPAN,31,2\nNEW,5,1\n"),
            () -> shop.command("undo " + lastJob()),
            () -> shop.command("edit PAN --set category=Kitchen"),
            () -> putOnSale(),
            () -> shop.lote.run("sku,name,price\nLID,Skillet lid,4\n"),
            () -> shop.command("undo " + lastJob()),
            () -> shop.command("suppliers edit Alfa --markup 90"),
            () -> shop.lote.services().backups().restore(folder.resolve("b.zip")));

    private MockItem pan;

    @BeforeEach
    void connectAShopAndASupplier() {
        shop.mock.add("MUG", "20", 1);
        shop.mock.add("CUP", "20", 1);
        pan = shop.mock.add("PAN", "60", 1);
        shop.connect();
        shop.command("pull " + ShopFixture.NAME);
        shop.command("suppliers add Alfa --markup 100 --stock supplier");
    }

    @Test
    void everyKindOfChangeShowsAsAfterAFreshStart() {
        for (int step = 0; step < steps.size(); step++) {
            readings();
            steps.get(step).run();
            List<Object> kept = readings();

            shop.lote.quit();

            assertThat(kept).as("after step %d", step).isEqualTo(readings());
        }
    }

    private List<Object> readings() {
        Lote lote = shop.lote.services();
        ProductQuery all = ProductQuery.all(CatalogName.MAIN);
        Supplier alfa = lote.suppliers().get("Alfa");
        List<Object> readings = new ArrayList<>(List.of(
                lote.catalog().summary(all),
                lote.catalog().costedPage(all.sortedBy(CostField.MARGIN, false), 0, 10),
                lote.catalog().page(all.searching("skillet"), 0, 10),
                lote.catalog().page(all.with(ProductFilter.NONE.withCategory("Pans")), 0, 10),
                lote.concerns().all().stream().map(Concerns.Concern::skus).toList(),
                lote.shops().backlog(ShopFixture.NAME),
                lote.suppliers().costs().history(alfa, false),
                lote.suppliers().pages().summaryOf(alfa).moved()));
        for (ProductFilter.State state : ProductFilter.State.values()) {
            readings.add(lote.catalog().page(all.with(ProductFilter.NONE.withStates(Set.of(state))), 0, 10));
        }
        return readings;
    }

    private void putOnSale() {
        pan.sale = new BigDecimal("25");
        shop.command("pull " + ShopFixture.NAME);
    }

    private long lastJob() {
        return shop.lote.jobs().recent(1).stream()
                .mapToLong(JobStatus::id)
                .max()
                .orElseThrow();
    }

    private void list(String rows) {
        shop.command("import " + shop.lote.file("sku,cost,stock\n" + rows) + " --supplier Alfa");
    }
}
