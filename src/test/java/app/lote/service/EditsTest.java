package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.sheetOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductWording;
import app.lote.model.change.ProductState;
import app.lote.model.change.RowPlace;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.testing.PriceServer;
import app.lote.text.Texts;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditsTest {
    @RegisterExtension
    final LoteFixture shop = new LoteFixture();

    private JobStatus set(String sku, String field, String value) {
        return shop.lote().edits().change("main", sku, Map.of(field, value), null, null, Caller.WINDOW);
    }

    @Test
    void aPriceSetByHandIsLockedAndTheReportSaysWhereAnImportWouldHaveChangedIt() {
        shop.run("sku,price\nA,10 EUR\n");
        set("A", "price", "19,90");

        long id = shop.run("sku,price,stock\nA,11,4\n").id();

        assertThat(new ProductWording(shop.product("A"), Texts.english()).priceWithCurrency())
                .isEqualTo("19.90 EUR");
        assertThat(shop.problems(id)).containsExactly("2 warning core.row.price-locked");
        assertThat(shop.lote().catalog().priceHistory("main", "A"))
                .extracting(point -> point.source().code())
                .containsExactly("core.prices.sheet", "core.prices.by-hand");
    }

    @Test
    void anEditDoesNotWaitForARunningImportWhichThenLeavesItsFieldsAlone() {
        shop.run("sku,name\n" + LoteFixture.sku(250) + ",Old\n" + LoteFixture.sku(260) + ",Old\n");
        long id = shop.startStuckAt(201, sheetOf(300));

        assertThat(set(LoteFixture.sku(250), "name", "Mine").state()).isEqualTo(JobState.SUCCEEDED);
        shop.lote().edits().delete("main", List.of(LoteFixture.sku(260)), Caller.WINDOW);
        shop.prices.releaseReplies();

        assertThat(shop.end(id).counts().outdated()).isEqualTo(2);
        assertThat(shop.product(LoteFixture.sku(250)))
                .returns("Mine", Product::name)
                .returns(PriceServer.priceOf(LoteFixture.sku(250)), Product::price);
        assertThat(shop.products()).hasSize(299);
    }

    @Test
    void aRowThatIsMendedWhileAnImportRunsIsNotDoubledByIt() {
        long first =
                shop.run("sku,price\n" + LoteFixture.sku(250) + ",dunno\nZ,1\n").id();
        long id = shop.startStuckAt(201, sheetOf(300));

        shop.lote()
                .edits()
                .mend(first, new RowPlace(0, 2), LoteFixture.sku(250), Map.of("price", "5"), null, Caller.WINDOW);
        shop.prices.releaseReplies();
        shop.end(id);

        assertThat(shop.lote().backups().check().products()).isEqualTo(301);
        assertThat(shop.product(LoteFixture.sku(250)).price()).isEqualByComparingTo("5");
    }

    @Test
    void aDeletionIsUndoneWithAllItsFieldsItsLockAndItsHistory() {
        shop.run("sku,name,price,Aisle\nA,Mug,10,top\n");
        set("A", "price", "12");
        ProductState before = shop.lote().catalog().get("main", "A");
        List<PricePoint> history = shop.lote().catalog().priceHistory("main", "A");

        long id =
                shop.lote().edits().delete("main", List.of("A"), Caller.WINDOW).id();
        assertThat(shop.products()).isEmpty();
        shop.undo(id);

        assertThat(shop.lote().catalog().get("main", "A")).isEqualTo(before);
        assertThat(shop.lote().catalog().priceHistory("main", "A")).isEqualTo(history);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "prise|3|no field “prise”",
                "price|cheap|does not fit",
                "price|-3|cannot be negative",
                "price|1.250|--decimal",
                "sku|B|cannot be changed",
                "currency|coins|no currency",
                "locked|yes|no field"
            })
    void aValueThatMakesNoSenseIsRefusedAndTakesNoNumber(String field, String value, String words) {
        shop.run("sku,price\nA,10\n");

        assertThatThrownBy(() -> set("A", field, value)).hasMessageContaining(words);

        assertThat(shop.jobs().all()).hasSize(1);
    }

    @Test
    void oneUnknownSkuStopsAWholeDeletion() {
        shop.run("sku,price\nA,10\n");

        assertThatThrownBy(() -> shop.lote().edits().delete("main", List.of("A", "B"), Caller.WINDOW))
                .hasMessageContaining("no product “B”");

        assertThat(shop.products()).hasSize(1);
    }

    @Test
    void aMendedRowIsSavedUnlockedAndNoLongerRetriedUntilThatIsUndone() {
        long id = shop.run("sku,name,price\nA,Mug,1O\nB,Cup,2O\nC,Pan,3\n").id();

        long edit = shop.lote()
                .edits()
                .mend(
                        id,
                        new RowPlace(0, 2),
                        "A",
                        Map.of("name", "Mug", "price", "10", "stock", ""),
                        null,
                        Caller.WINDOW)
                .id();

        assertThat(shop.lote().catalog().get("main", "A")).returns(false, ProductState::locked);
        assertThat(shop.retry(id, false).total()).isOne();
        shop.undo(edit);
        assertThat(shop.priceList()).isEqualTo("C=3");
        assertThat(shop.retry(id, false).total()).isEqualTo(2);
    }

    @Test
    void aRenamedCatalogKeepsItsProductsAndItsJobs() {
        long imported = shop.run("sku,price\nA,10\n", PLAIN.inCatalog("trial")).id();

        long renamed = shop.lote()
                .edits()
                .renameCatalog("trial", "outlet", Caller.WINDOW)
                .id();

        assertThat(shop.lote().catalog().names()).containsExactly("main", "outlet");
        assertThat(shop.jobs().status(imported).catalog()).isEqualTo("outlet");
        assertThatThrownBy(() -> shop.lote().edits().renameCatalog("outlet", "main", Caller.WINDOW))
                .hasMessageContaining("already");
        shop.undo(renamed);
        assertThat(shop.products("trial")).hasSize(1);
    }

    @Test
    void aRemovedCatalogTakesOnlyItsOwnDataAlongAndItsNameStartsAfresh() throws SQLException {
        shop.run("sku,price\nA,1\n");
        long id = shop.run(sheetOf(2_500), PLAIN.inCatalog("trial")).id();
        long waiting = shop.accept("sku,price\nB,2\n", PLAIN.inCatalog("trial"), Duration.ofHours(1));
        assertThatThrownBy(() -> shop.lote().edits().removeCatalog("trial")).hasMessageContaining("not finished");
        shop.jobs().cancel(waiting);

        shop.lote().edits().removeCatalog("trial");
        shop.run("sku,price\nB,2\n", PLAIN.inCatalog("trial"));

        assertThatThrownBy(() -> shop.undo(id)).hasMessageContaining("catalog was removed");
        assertThat(shop.products("trial")).extracting(Product::sku).containsExactly("B");
        assertThat(shop.sql("SELECT COUNT(*) FROM products")).isEqualTo(2);
        assertThat(shop.data().resolve("files").toFile().list()).hasSize(2);
    }

    @Test
    void aSharedSignNamesNoCurrency() {
        shop.run("sku,price,currency\nUS,10,USD\nEU,10,EUR\n");

        Commands.expect(shop, 0, "edit US --set price=$12");
        Commands.expect(shop, 1, "edit US --set currency=$");
        Commands.expect(shop, 1, "edit EU --set price=$12");

        assertThat(shop.priceList()).contains("EU=10", "US=12");
        assertThat(shop.product("US").currency()).isEqualTo("USD");
    }

    @Test
    void aMendedRowLeavesALockedPrice() {
        shop.run("sku,price\nFIXED,10\n");
        Commands.expect(shop, 0, "edit FIXED --set price=11");
        long id = shop.run("sku,price,stock\nFIXED,oops,4\n").id();

        JobStatus mended = shop.lote()
                .edits()
                .mend(id, new RowPlace(0, 2), "FIXED", Map.of("price", "15", "stock", "4"), null, Caller.WINDOW);

        assertThat(shop.product("FIXED").price()).isEqualByComparingTo("11");
        assertThat(shop.product("FIXED").stock()).isEqualByComparingTo("4");
        assertThat(shop.problems(mended.id())).containsExactly("1 warning core.row.price-locked");
    }
}
