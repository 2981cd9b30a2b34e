package app.lote.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.testing.Commands;
import app.lote.testing.LoteFixture;
import app.lote.testing.origin.Letter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedMessageTest {
    private static final String LIST = "sku,price\nMUG,4\n";

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private final Letter letter = new Letter("vendas@alfa.test", "Tabela", Instant.EPOCH).cluttered();

    private Commands.Result imported(int status, byte[] bytes) throws IOException {
        return Commands.expect(lote, status, "import " + Files.write(lote.home.resolve("mail.eml"), bytes));
    }

    private static byte[] packed(String kind) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (kind.equals("xlsx")) {
            try (Workbook book = new Workbook(bytes, "Test", "1.0")) {
                Worksheet sheet = book.newWorksheet("List");
                sheet.value(0, 0, "sku");
                sheet.value(0, 1, "price");
                sheet.value(1, 0, "MUG");
                sheet.value(1, 1, 4);
            }
            return bytes.toByteArray();
        }
        try (OutputStream out = kind.equals("gz")
                ? new GZIPOutputStream(bytes)
                : kind.equals("zip") ? new ZipOutputStream(bytes) : bytes) {
            if (out instanceof ZipOutputStream zip) {
                zip.putNextEntry(new ZipEntry("readme.txt"));
                zip.putNextEntry(new ZipEntry("list.csv"));
            }
            out.write(LIST.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xlsx", "zip", "gz"})
    void itsOneListIsImported(String kind) throws IOException {
        imported(
                0,
                letter.attach("terms.pdf", "%PDF-")
                        .attach("list." + kind, packed(kind))
                        .bytes());

        assertThat(lote.priceList()).isEqualTo("MUG=4");
    }

    @Test
    void severalListsAreNamed() throws IOException {
        assertThat(imported(
                                1,
                                letter.attach("a.csv", LIST)
                                        .attach("b.csv", LIST)
                                        .bytes())
                        .err())
                .contains("a.csv, b.csv");
    }

    @Test
    void oneWithNoListSaysSo() throws IOException {
        assertThat(imported(1, letter.bytes()).err()).contains("has no attachment");
    }

    @Test
    void oneThatIsCutOffImportsNothing() throws IOException {
        byte[] whole = letter.attach("a.csv", LoteFixture.sheetOf(50)).bytes();

        assertThat(imported(1, Arrays.copyOf(whole, whole.length - 122)).err()).contains("damaged");
    }

    @Test
    void aSheetThatStartsLikeALetterIsStillASheet() throws IOException {
        imported(0, ("From: Alfa\nDate: today\n\n" + LIST).getBytes(UTF_8));

        assertThat(lote.priceList()).isEqualTo("MUG=4");
    }
}
