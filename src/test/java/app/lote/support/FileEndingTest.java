package app.lote.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileEndingTest {
    @TempDir
    Path home;

    private boolean looksWhole(byte[] bytes, int length) throws IOException {
        return FileEnding.looksWhole(Files.write(home.resolve("file"), Arrays.copyOf(bytes, length)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM"})
    void textEndsWithItsLine(String encoding) throws IOException {
        byte[] text = "sku,price\nA,1\n".getBytes(Charset.forName(encoding));

        assertThat(looksWhole(text, text.length)).isTrue();
        assertThat(looksWhole(text, text.length - 2)).isFalse();
        assertThat(looksWhole(text, text.length + 100))
                .as("room not yet filled")
                .isFalse();
        assertThat(looksWhole(text, 0)).isFalse();
    }

    @Test
    void aPdfEndsWithItsEndMarkAndNotWithAnyLine() throws IOException {
        byte[] pdf = "%PDF-1.7\nstartxref\n%%EOF".getBytes(StandardCharsets.US_ASCII);

        assertThat(looksWhole(pdf, pdf.length)).isTrue();
        assertThat(looksWhole(pdf, pdf.length - 5)).isFalse();
    }

    @Test
    void aZippedWorkbookIsUnfinishedWhereverItIsCut() throws IOException {
        byte[] xlsx = Files.readAllBytes(Path.of("samples/price-list.xlsx"));

        assertThat(looksWhole(xlsx, xlsx.length)).isTrue();
        for (int length = xlsx.length - 1; length > 0; length -= 97) {
            assertThat(looksWhole(xlsx, length)).as("%d bytes", length).isFalse();
        }
    }

    @Test
    void anOldWorkbookIsUnfinishedWithoutItsLaterSectors() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (HSSFWorkbook book = new HSSFWorkbook()) {
            HSSFSheet sheet = book.createSheet();
            for (int row = 0; row < 5_000; row++) {
                sheet.createRow(row).createCell(0).setCellValue("P" + row);
            }
            book.write(out);
        }
        byte[] xls = out.toByteArray();

        assertThat(looksWhole(xls, xls.length)).isTrue();
        assertThat(looksWhole(xls, xls.length - 1)).isFalse();
        assertThat(looksWhole(xls, 65_536)).isFalse();
    }

    @Test
    void aFormatThatMarksItsEndNeedsNoLineEnd() throws IOException {
        byte[] xml = "<?xml version='1.0'?><g:feed><item>1</item></g:feed>".getBytes(UTF_8);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(xml);
        }

        for (byte[] whole : List.of(xml, packed.toByteArray())) {
            assertThat(looksWhole(whole, whole.length)).isTrue();
            assertThat(looksWhole(whole, whole.length - "</g:feed>".length())).isFalse();
        }
    }
}
