package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PdfFileTest {
    private static Pdfs list() {
        return Pdfs.list("A100|Blue mug|4.50", "A200|Tea cup|3.25");
    }

    private static byte[] locked(String password) {
        StandardProtectionPolicy policy = new StandardProtectionPolicy("owner", password, new AccessPermission());
        policy.setEncryptionKeyLength(256);
        return list().bytes(document -> document.protect(policy));
    }

    @Test
    void aScanIsRefusedForHavingNoText() {
        byte[] pdf = new Pdfs().drawing(page -> page.addRect(10, 10, 200, 200)).bytes();

        assertRefused(() -> Reading.of(pdf), Reason.BAD_FILE, "no text");
    }

    @Test
    void theGuessedTextOverAScanIsNotTrusted() {
        byte[] pdf = new Pdfs()
                .drawing(page -> page.setRenderingMode(RenderingMode.NEITHER))
                .bold("Code|Name|Price")
                .rows("A1|Mug|7.00")
                .bytes();

        assertRefused(() -> Reading.of(pdf), Reason.BAD_FILE, "no text");
    }

    @Test
    void aLetterIsRefusedForHavingNoTable() {
        assertRefused(
                () -> Reading.of(new Pdfs()
                        .rows("Dear customer,", "our prices will rise.")
                        .bytes()),
                Reason.BAD_FILE,
                "No table");
    }

    @Test
    void aPasswordIsNamed() {
        assertRefused(() -> Reading.of(locked("secret")), Reason.BAD_FILE, "password");
    }

    @Test
    void aPasswordThatOnlyGuardsAgainstEditingIsNoObstacle() {
        assertThat(Reading.of(locked("")).priceList()).isEqualTo("A100=4.5 A200=3.25");
    }

    @Test
    void aFileThatIsCutOffIsRefused() {
        byte[] pdf = list().bytes();

        assertRefused(() -> Reading.of(Arrays.copyOf(pdf, pdf.length - 20)), Reason.BAD_FILE, "damaged");
    }

    @Test
    void aDamagedPageRefusesTheWholeFile() {
        byte[] pdf = list().page().rows("A300|Jug|9.00").bytes();
        pdf[new String(pdf, ISO_8859_1).indexOf("endstream") - 12] ^= 0x55;

        assertRefused(() -> Reading.of(pdf), Reason.BAD_FILE, "damaged");
    }

    @Test
    void tooManyPagesAreRefused() {
        Pdfs pdf = list();
        IntStream.range(0, 1000).forEach(page -> pdf.page());

        assertRefused(() -> Reading.of(pdf.bytes()), Reason.TOO_LARGE, "too many pages", "1,000");
    }

    @Test
    void aFileThatIsTooLargeIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("large.pdf"), list().bytes());
        try (RandomAccessFile large = new RandomAccessFile(file.toFile(), "rw")) {
            large.setLength(100_000_001);
        }

        assertRefused(
                () -> Reading.of(file, ReadOptions.AUTOMATIC, PriceUse.SHEET, Reading.NOTHING_REMEMBERED),
                Reason.TOO_LARGE,
                "100 MB");
    }

    @Test
    void aPdfThatIsAloneInAZipFileIsItsSheet() {
        assertThat(Reading.of(Zips.ofBytes(Map.of("list.pdf", list().bytes()))).priceList())
                .isEqualTo("A100=4.5 A200=3.25");
    }
}
