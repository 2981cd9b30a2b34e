package app.lote.service.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.sheet.Pdfs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PdfListTest {
    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    private static Pdfs week(String title, String... rows) {
        return new Pdfs()
                .bold(title)
                .columns(40, -300, -360, -420)
                .bold("Artigo|Tabela A|Tabela B|Stock")
                .rows(rows);
    }

    private String importing(Pdfs pdf) throws IOException {
        return "import " + Files.write(Files.createTempFile(owner.lote.home, "list", ".pdf"), pdf.bytes())
                + " --supplier norte";
    }

    @BeforeEach
    void sendTheFirstList() throws IOException {
        owner.run("suppliers edit norte --missing withdraw");
        owner.run(importing(week("Week 1", "HAT|9.00|10.00|5", "CAP|9.00|10.00|6")) + " --map sku=A --map cost=C");
    }

    @Test
    void nextWeeksListNeedsNoAnswer() throws IOException {
        owner.expect(0, importing(week("Week 2", "HAT|9.50|10.50|5").page().rows("CAP|9.00|11.00|7")));

        assertThat(owner.shows("HAT") + " " + owner.shows("CAP")).isEqualTo("21×5 22×7");
    }

    @Test
    void aListThatIsReadWholeWithdrawsWhatItLeavesOut() throws IOException {
        owner.expect(0, importing(week("Week 2", "HAT|9.00|10.00|5")));

        assertThat(owner.shows("CAP")).isEqualTo("20×0");
    }

    @Test
    void aLineThatIsNotReadHoldsTheWithdrawal() throws IOException {
        owner.expect(3, importing(withCapElsewhere()));

        assertThat(owner.shows("CAP")).isEqualTo("20×6");
        owner.run("retry " + owner.lote.jobs().all().size() + " --accept-changes");
        assertThat(owner.shows("CAP")).isEqualTo("20×0");
    }

    @Test
    void theReportNamesThePageOfALineThatIsNotRead() throws IOException {
        long job = owner.run(importing(withCapElsewhere()));

        assertThat(owner.expect(0, "problems " + job).out()).contains("1 on page 2", "CAP 10.00");
        assertThat(owner.expect(0, "problems " + job + " --json").jsonLines())
                .anyMatch(problem -> problem.get("page").toString().equals("2"));
    }

    @Test
    void aPageThatIsOnlyAPictureHoldsTheWithdrawal() throws IOException {
        byte[] pdf = week("Week 2", "HAT|9.00|10.00|5")
                .page()
                .bytes(document -> document.getPage(1)
                        .getResources()
                        .add(LosslessFactory.createFromImage(
                                document, new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB))));

        long job = owner.run("import " + Files.write(owner.lote.home.resolve("scan.pdf"), pdf) + " --supplier norte");

        assertThat(owner.expect(0, "problems " + job).out()).contains("Page 2 is only a picture");
        assertThat(owner.shows("CAP")).isEqualTo("20×6");
    }

    private static Pdfs withCapElsewhere() {
        return week("Week 2", "HAT|9.00|10.00|5", "BAG|1.00|2.00|5")
                .page()
                .columns(40, -150)
                .rows("CAP|10.00");
    }

    private static Pdfs withAnotherTable() {
        return week("Week 2", "HAT|9.00|10.00|5", "BAG|1.00|2.00|5", "PEN|1.00|2.00|5")
                .page()
                .columns(40, 120, -420)
                .bold("Sigla|Peça|Líquido")
                .rows("CAP|Blue cap|12.00", "TIE|Red tie|3.00");
    }

    @Test
    void aTableWithAnUnknownHeaderIsReadOnceItsColumnsAreNamed() throws IOException {
        owner.expect(3, importing(withAnotherTable()));
        assertThat(owner.shows("CAP")).isEqualTo("20×6");

        owner.expect(
                0,
                importing(withAnotherTable())
                        + " --map sku=Artigo --map sku=Sigla --map cost=C --map cost=Líquido --map stock=Stock --map stock=");

        assertThat(owner.shows("HAT") + " " + owner.shows("CAP")).isEqualTo("20×5 24×6");
    }

    @Test
    void aPricesOriginNamesItsPage() throws IOException {
        owner.run(importing(week("Week 2", "HAT|9.50|10.50|5").page().rows("CAP|9.00|11.00|7")));

        assertThat(owner.expect(0, "product CAP").out()).contains("1 on page 2");
    }

    @Test
    void aQuestionNamesThePageOfItsHeader() throws IOException {
        Pdfs pdf = new Pdfs().bold("Spring").page().bold("Coisa|Outra|Quanto").rows("Hat|Red|1.50", "Cap|Blue|2.50");

        assertThat(owner.expect(1, importing(pdf).replace("norte", "sul")).err())
                .contains("row 1 on page 2");
    }
}
