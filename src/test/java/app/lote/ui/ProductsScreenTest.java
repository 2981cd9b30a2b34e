package app.lote.ui;

import static app.lote.testing.LoteFixture.sheetOf;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.CostedProduct;
import app.lote.model.importing.ImportOptions;
import app.lote.testing.LoteFixture;
import java.util.List;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ProductsScreenTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void aLongCatalogComesInPages() {
        lote.run(sheetOf(150));
        lote.quit();

        user.opens();
        user.presses("Products");
        user.sees("1–100 of 150");
        user.pressesButton("next");
        user.sees("101–150 of 150", "P00101");
    }

    @Test
    void anExportHoldsOnlyWhatWasSearchedFor() {
        lote.run(sheetOf(150));
        lote.quit();
        user.picks = lote.home.resolve("found.csv");
        user.opens();
        user.presses("Products");

        user.types("search", "P00077");
        user.sees(User.rows(1));
        user.presses("Export…");
        user.presses("CSV that opens in Excel");
        user.presses("Save as…");

        user.sees("Exported 1 product");
        assertThat(user.picks).content().hasLineCount(2).contains("Thing 77");
    }

    @Test
    void aProductShowsAllThatItsSheetsGaveIt() {
        lote.run("sku,name,price,category,aisle\nA_1,\"Blue\nmug\",9.90,Kitchen,4b\nB,Rake,5,Garden,7\n");
        lote.run("sku,price\nA_1,11.50\n");
        lote.quit();
        user.opens();
        user.presses("Products");

        user.chooses("category", "Kitchen");
        user.sees(User.rows(1), "Blue mug");
        user.selectsRow("A_1");

        user.sees("aisle", "4b", "11.50 from", "9.90 from", "No. 1: sheet.csv, row 2.");
    }

    @Test
    void aHeadersThirdClickGivesTheOrderBackToTheCode() {
        lote.run("sku,name,price\nA,Mug,20\nB,Cup,30\nC,Pot,10\n");
        lote.quit();
        user.opens();
        user.presses("Products");
        user.sees(User.rows(3));

        for (String expected : List.of("CAB", "BAC", "ABC")) {
            user.clicksHeader("Price");
            LoteFixture.soon().untilAsserted(() -> assertThat(codesInOrder()).isEqualTo(expected));
        }
        assertThat(table().getSortOrder()).extracting(TableColumn::getText).containsExactly("Code");
    }

    private String codesInOrder() {
        StringBuilder codes = new StringBuilder();
        user.robot.interact(() -> table().getItems().forEach(product -> codes.append(product.sku())));
        return codes.toString();
    }

    private TableView<CostedProduct> table() {
        return user.robot.lookup("#products").queryTableView();
    }

    @Test
    void anEmptyCatalogPointsToTheOneThatHasProducts() {
        lote.run(sheetOf(2), ImportOptions.into("toys"));
        lote.quit();
        user.opens();
        user.presses("Products");

        user.presses("Look at “toys”");

        user.sees(User.rows(2));
        assertThat(user.window().lastState().catalog()).isEqualTo("toys");
    }
}
