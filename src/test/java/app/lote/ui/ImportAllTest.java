package app.lote.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.importing.SaveOptions;
import app.lote.testing.LoteFixture;
import app.lote.testing.origin.Letter;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ImportAllTest {
    @RegisterExtension
    final User user = new User();

    private final LoteFixture lote = user.lote;

    @Test
    void filesOfAKnownKindGoInAndTheOthersStay() throws IOException {
        SupplierListTest.withAlfa(lote);
        lote.run("sku,price\nLID,10\n", LoteFixture.PLAIN.with(SaveOptions.DEFAULT.withLimit(BigDecimal.TEN)));
        lote.quit();
        user.opens(
                file("stranger.csv", "Ref,Article,Price\nJAR,Jar,4\n"),
                file("alfa.csv", SupplierListTest.WEEK_2),
                file("wider.csv", "Code,Item,EAN,Cost,Stock,Weight\nA1,MUG,7891000000014,11.00,40,2\n"),
                file("own.csv", "sku,name,barcode,price,stock\nPOT,Pot,,12,1\n"));

        user.presses("Import all 4");

        user.sees("2 files are being imported. These 2 need a look", "stranger.csv", "Import all 2");
        assertThat(lote.end(4).supplier().name()).isEqualTo("Alfa");
        assertThat(lote.end(5).supplier()).isNull();
        assertThat(lote.jobs().all()).hasSize(5);
        assertThat(lote.priceList()).contains("MUG=19.9", "POT=12", "JAR=9.9");
    }

    @Test
    void anUnseenFileKeepsTheLimitOfItsHeaders() throws IOException {
        SupplierListTest.withAlfa(lote);
        lote.run("sku,price\nLID,10\n", LoteFixture.PLAIN.with(SaveOptions.DEFAULT.withLimit(BigDecimal.TEN)));
        lote.quit();
        user.opens(file("alfa.csv", SupplierListTest.WEEK_2), file("lids.csv", "sku,price\nLID,100\n"));
        user.sees("This is Alfa’s list");

        user.presses("Import all 2");

        user.noLongerSees("This is Alfa’s list");
        assertThat(lote.end(5).heldWaiting()).isOne();
        assertThat(lote.priceList()).contains("MUG=19.9", "LID=10");
    }

    @Test
    void eachListOfASavedMessageComesUp() throws IOException {
        Letter letter = new Letter("vendas@alfa.test", "Tabelas", Instant.EPOCH)
                .cluttered()
                .attach("../precos.csv", "sku,price\nMUG,4\n")
                .attach("estoque.csv", "sku,stock\nMUG,7\n");

        user.opens(Files.write(lote.home.resolve("tabelas.eml"), letter.bytes()));

        user.sees("_._precos.csv", "Import all 2");
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(lote.home.resolve(name), text);
    }
}
