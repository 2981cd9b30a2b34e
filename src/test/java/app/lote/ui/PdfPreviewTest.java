package app.lote.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.sheet.Pdfs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PdfPreviewTest {
    @RegisterExtension
    final User user = new User();

    private Path file(Pdfs pdf) throws IOException {
        return Files.write(user.lote.home.resolve("list.pdf"), pdf.bytes());
    }

    @Test
    void theSelectedRowBringsItsPageIntoView() throws IOException {
        user.opens(file(Pdfs.list("A100|Blue mug|4.50").page().rows("A200|Tea cup|3.25")));
        user.sees("Page 1 of 2");

        user.selectsRow("Tea cup");

        user.sees("Page 2 of 2", "2:1");
    }

    @Test
    void aButtonLeadsToTheLinesThatAreNotRead() throws IOException {
        user.opens(file(Pdfs.list("A100|Blue mug|4.50")
                .page()
                .rows("A200|Tea cup|3.25")
                .page()
                .columns(40, -150)
                .rows("B100|1.10")));
        user.sees("One line on page 3 holds a price and is not read.", "Page 1 of 3");

        user.presses("Lines not read");

        user.sees("Page 3 of 3");
    }

    @Test
    void aListWithNoCodesIsImportedByItsNames() throws IOException {
        user.opens(file(new Pdfs().columns(40, -420).bold("Name|Price").rows("Blue mug|4.50", "Tea cup|3.25")));
        user.sees("Page 1 of 1");

        user.picksFromMenu("columnA", "Product code");
        user.presses("Import");

        user.sees("2 new");
        assertThat(user.lote.priceList()).isEqualTo("Blue mug=4.5 Tea cup=3.25");
    }
}
