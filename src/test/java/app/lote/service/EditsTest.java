package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static app.lote.testing.LoteFixture.sheetOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.PricePoint;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductWording;
import app.lote.model.change.ProductState;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.RowPlace;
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
    final LoteFixture lote = new LoteFixture();

    private JobStatus set(String sku, String field, String value) {
        return lote.services().edits().change("main", sku, Map.of(field, value), null, null, Caller.WINDOW);
    }

    @Test
    void anImportOnlyWarnsAboutAPriceThatWasSetByHand() {
        lote.run("sku,price\nA,10 EUR\n");
        set("A", "price", "19,90");

        long id = lote.run("sku,price,stock\nA,11,4\n").id();

        assertThat(new ProductWording(lote.product("A"), Texts.english()).priceWithCurrency())
                .isEqualTo("19.90 EUR");
        assertThat(lote.problems(id)).containsExactly("2 warning core.row.price-locked");
        assertThat(lote.services().catalog().priceHistory("main", "A"))
                .extracting(point -> point.source().code())
                .containsExactly("core.prices.sheet", "core.prices.by-hand");
    }

    @Test
    void anEditDoesNotWaitForARunningImportWhichThenLeavesItsFieldsAlone() {
        lote.run("sku,name\n" + LoteFixture.sku(250) + ",Old\n" + LoteFixture.sku(260) + ",Old\n");
        long id = lote.startStuckAt(201, sheetOf(300));

        assertThat(set(LoteFixture.sku(250), "name", "Mine").state()).isEqualTo(JobState.SUCCEEDED);
        lote.services().edits().delete("main", List.of(LoteFixture.sku(260)), Caller.WINDOW);
        lote.prices.releaseReplies();

        assertThat(lote.end(id).counts().outdated()).isEqualTo(2);
        assertThat(lote.product(LoteFixture.sku(250)))
                .returns("Mine", Product::name)
                .returns(PriceServer.priceOf(LoteFixture.sku(250)), Product::price);
        assertThat(lote.products()).hasSize(299);
    }

    @Test
    void aRowThatIsMendedWhileAnImportRunsIsNotDoubledByIt() {
        long first =
                lote.run("sku,price\n" + LoteFixture.sku(250) + ",dunno\nZ,1\n").id();
        long id = lote.startStuckAt(201, sheetOf(300));

        lote.services()
                .edits()
                .mend(first, new RowPlace(0, 2), LoteFixture.sku(250), Map.of("price", "5"), null, Caller.WINDOW);
        lote.prices.releaseReplies();
        lote.end(id);

        assertThat(lote.services().backups().check().products()).isEqualTo(301);
        assertThat(lote.product(LoteFixture.sku(250)).price()).isEqualByComparingTo("5");
    }

    @Test
    void anUndoneDeletionBringsBackTheWholeProduct() {
        lote.run("sku,name,price,Aisle\nA,Mug,10,top\n");
        set("A", "price", "12");
        ProductState before = lote.services().catalog().get("main", "A");
        List<PricePoint> history = lote.services().catalog().priceHistory("main", "A");

        long id = lote.services()
                .edits()
                .delete("main", List.of("A"), Caller.WINDOW)
                .id();
        assertThat(lote.products()).isEmpty();
        lote.undo(id);

        assertThat(lote.services().catalog().get("main", "A")).isEqualTo(before);
        assertThat(lote.services().catalog().priceHistory("main", "A")).isEqualTo(history);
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
    void aValueThatMakesNoSenseIsRefusedBeforeItBecomesAJob(String field, String value, String words) {
        lote.run("sku,price\nA,10\n");

        assertThatThrownBy(() -> set("A", field, value)).hasMessageContaining(words);

        assertThat(lote.jobs().all()).hasSize(1);
    }

    @Test
    void oneUnknownSkuStopsAWholeDeletion() {
        lote.run("sku,price\nA,10\n");

        assertThatThrownBy(() -> lote.services().edits().delete("main", List.of("A", "B"), Caller.WINDOW))
                .hasMessageContaining("no product “B”");

        assertThat(lote.products()).hasSize(1);
    }

    @Test
    void aMendedRowCountsAsTheSheetsUntilThatIsUndone() {
        long id = lote.run("sku,name,price\nA,Mug,1O\nB,Cup,2O\nC,Pan,3\n").id();

        long edit = lote.services()
                .edits()
                .mend(
                        id,
                        new RowPlace(0, 2),
                        "A",
                        Map.of("name", "Mug", "price", "10", "stock", ""),
                        null,
                        Caller.WINDOW)
                .id();

        assertThat(lote.services().catalog().get("main", "A")).returns(false, ProductState::locked);
        assertThat(lote.retry(id, false).total()).isOne();
        lote.undo(edit);
        assertThat(lote.priceList()).isEqualTo("C=3");
        assertThat(lote.retry(id, false).total()).isEqualTo(2);
    }

    @Test
    void aRenamedCatalogKeepsAllThatItHad() {
        long imported = lote.run("sku,price\nA,10\n", PLAIN.inCatalog("trial")).id();

        long renamed = lote.services()
                .edits()
                .renameCatalog("trial", "outlet", Caller.WINDOW)
                .id();

        assertThat(lote.services().catalog().names()).containsExactly("main", "outlet");
        assertThat(lote.jobs().status(imported).catalog()).isEqualTo("outlet");
        assertThatThrownBy(() -> lote.services().edits().renameCatalog("outlet", "main", Caller.WINDOW))
                .hasMessageContaining("already");
        lote.undo(renamed);
        assertThat(lote.products("trial")).hasSize(1);
    }

    @Test
    void aRemovedCatalogTakesExactlyItsOwnDataAlong() throws SQLException {
        lote.run("sku,price\nA,1\n");
        long id = lote.run(sheetOf(2_500), PLAIN.inCatalog("trial")).id();
        long waiting = lote.accept("sku,price\nB,2\n", PLAIN.inCatalog("trial"), Duration.ofHours(1));
        assertThatThrownBy(() -> lote.services().edits().removeCatalog("trial")).hasMessageContaining("not finished");
        lote.jobs().cancel(waiting);

        lote.services().edits().removeCatalog("trial");
        lote.run("sku,price\nB,2\n", PLAIN.inCatalog("trial"));

        assertThatThrownBy(() -> lote.undo(id)).hasMessageContaining("catalog was removed");
        assertThat(lote.products("trial")).extracting(Product::sku).containsExactly("B");
        assertThat(lote.sql("SELECT COUNT(*) FROM products")).isEqualTo(2);
        assertThat(lote.data().resolve("files").toFile().list()).hasSize(2);
    }

    @Test
    void aSharedSignNamesNoCurrency() {
        lote.run("sku,price,currency\nUS,10,USD\nEU,10,EUR\n");

        Commands.expect(lote, 0, "edit US --set price=$12");
        Commands.expect(lote, 1, "edit US --set currency=$");
        Commands.expect(lote, 1, "edit EU --set price=$12");

        assertThat(lote.priceList()).contains("EU=10", "US=12");
        assertThat(lote.product("US").currency()).isEqualTo("USD");
    }

    @Test
    void aMendedRowLeavesALockedPrice() {
        lote.run("sku,price\nFIXED,10\n");
        Commands.expect(lote, 0, "edit FIXED --set price=11");
        long id = lote.run("sku,price,stock\nFIXED,oops,4\n").id();

        JobStatus mended = lote.services()
                .edits()
                .mend(id, new RowPlace(0, 2), "FIXED", Map.of("price", "15", "stock", "4"), null, Caller.WINDOW);

        assertThat(lote.product("FIXED").price()).isEqualByComparingTo("11");
        assertThat(lote.product("FIXED").stock()).isEqualByComparingTo("4");
        assertThat(lote.problems(mended.id())).containsExactly("1 warning core.row.price-locked");
    }
}
