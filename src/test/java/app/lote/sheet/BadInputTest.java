package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static app.lote.sheet.Workbooks.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.sheet.Tabs;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class BadInputTest {
    static Stream<Arguments> otherKinds() {
        byte[] noise = new byte[3000];
        new Random(1).nextBytes(noise);
        return Stream.of(
                arguments("empty", new byte[0]),
                arguments("empty", "\ufeff\r\n;;\r\n".getBytes(UTF_8)),
                arguments("web page", "\n<!DOCTYPE html><table></table>".getBytes(StandardCharsets.UTF_16)),
                arguments("XML", "<?xml version='1.0'?><settings><sound/></settings>".getBytes(UTF_8)),
                arguments("web page", "MIME-Version: 1.0\n".getBytes(UTF_8)),
                arguments("JSON", "[{\"sku\":\"K1\"}]".getBytes(UTF_8)),
                arguments("PDF", "%PDF-1.7\n".getBytes(UTF_8)),
                arguments("picture", new byte[] {(byte) 0x89, 'P', 'N', 'G'}),
                arguments("not a spreadsheet", noise),
                arguments("archive", Zips.of(Map.of("list.docx", ""))),
                arguments("archive", Zips.gzip(Zips.gzip(noise))),
                arguments("password", new byte[] {'P', 'K', 3, 4, 20, 0, 1, 0}),
                arguments("Numbers", Zips.of(Map.of("Index/Document.iwa", ""))),
                arguments("document", Zips.of(Map.of("mimetype", "application/vnd.oasis.opendocument.text"))),
                arguments("document", office("word/document.xml")),
                arguments("XLSB", office("xl/workbook.bin")),
                arguments("password", Zips.of(Map.of("META-INF/manifest.xml", "<encryption-data/>"))),
                arguments("password", OldWorkbooks.compound("EncryptedPackage", new byte[8])),
                arguments("Excel 95", new byte[] {9, 4, 6, 0, 0, 0, 0, 1, 0, 0}));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("otherKinds")
    void saysWhatTheFileIs(String kind, byte[] bytes) {
        assertRefused(() -> Reading.of(bytes), Reason.BAD_FILE, kind);
    }

    static Stream<Arguments> pastALimit() {
        String repeated = "<t:table t:name='One'><t:table-row t:number-rows-repeated='%d'>"
                + "<t:table-cell t:number-columns-repeated='%d'><x:p>K<x:s x:c='%d'/>1</x:p></t:table-cell>"
                + "</t:table-row></t:table>";
        return Stream.of(
                arguments("cell in row 2", ("sku\n" + "x".repeat(100_001)).getBytes(UTF_8)),
                arguments("characters a row", ("sku,name\n" + ("x".repeat(90_000) + ",").repeat(6)).getBytes(UTF_8)),
                arguments("never closed", ("sku,name\nK1,\"Jug\n" + "K2,Tray\n".repeat(400_000)).getBytes(UTF_8)),
                arguments("columns in row 1", ("sku" + ",x".repeat(2000)).getBytes(UTF_8)),
                arguments("too many rows", Zips.ods(repeated.formatted(2_000_000_000, 1, 1))),
                arguments("too many columns", Zips.ods(repeated.formatted(1, 2_000_000_000, 1))),
                arguments("too long", Zips.ods(repeated.formatted(1, 1, 2_000_000_000))),
                arguments("too long", Zips.xlsx("<!--" + "x".repeat(3_000_000) + "-->", "", "")),
                arguments("characters a row", ("<table><tr><td>sku<td>" + "x".repeat(3_000_000)).getBytes(UTF_8)),
                arguments("too many columns", "<table><tr><td colspan=5000>sku<td>name</table>".getBytes(UTF_8)),
                arguments("too long", ("<a><item><sku>" + "x".repeat(600_000) + "</sku></item></a>").getBytes(UTF_8)),
                arguments("2,000 MB", declaringUnpacked(2_100_000_000)),
                arguments("400 times", declaringUnpacked(200_000_000)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pastALimit")
    void namesTheLimit(String limit, byte[] bytes) {
        assertRefused(() -> Reading.of(bytes), Reason.TOO_LARGE, limit);
    }

    @Test
    void theLimitCountsTheBodyRowsOfAllTabs() {
        String tab = """
                <t:table t:name='%s'><t:table-row><t:table-cell><x:p>sku</x:p></t:table-cell></t:table-row>
                <t:table-row t:number-rows-repeated='%d'><t:table-cell><x:p>K100</x:p></t:table-cell></t:table-row>
                </t:table>""";
        String full = tab.formatted("One", 5_000_000);

        assertThat(rowsIn(Zips.ods(full))).isEqualTo(5_000_000);
        assertRefused(() -> rowsIn(Zips.ods(full + tab.formatted("Two", 1))), Reason.TOO_LARGE, "5,000,000");
    }

    @Test
    void aFilePastTheSizeLimitIsNotRead(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("sparse");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Sheets.MAX_FILE_BYTES + 1);
        }

        assertRefused(() -> read(file), Reason.TOO_LARGE, "1,000 MB");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PDF")
    void aFileCutOffAnywhereIsRefusedOrHasLostNoCell(SheetFormat format) {
        byte[] sheet = Workbooks.table(format, List.of(row("sku", "price"), row("K1", 12.5), row("K2", 1299.9)));
        // Separated text has no end to miss, unless it is packed.
        byte[] whole = format == SheetFormat.CSV ? Zips.gzip(sheet) : sheet;

        assertEveryCutIsNoticed(whole, 1 + whole.length / 300);
    }

    @Test
    void soIsAnOldWorkbook() {
        assertEveryCutIsNoticed(OldWorkbooks.table(4), 1);
    }

    private static void assertEveryCutIsNoticed(byte[] whole, int step) {
        List<Product> all = Reading.of(whole).products();
        for (int length = 0; length < whole.length; length += step) {
            try {
                assertThat(Reading.of(Arrays.copyOf(whole, length)).products())
                        .as("cut at %d", length)
                        .isEqualTo(all);
            } catch (Failure refusal) {
                assertThat(refusal.reason()).isIn(Reason.BAD_FILE, Reason.NEEDS_DECISION);
            }
        }
    }

    @Test
    void aPartLongerThanItClaimsIsDamaged() {
        assertRefused(() -> Reading.of(declaringUnpacked(10)), Reason.BAD_FILE, "damaged");
    }

    @Test
    void blankColumnsToExcelsLastAreNotTooMany() {
        String padding = ",".repeat(16_382) + "\n";

        assertThat(Reading.of("sku,name" + padding + "K1,Jug" + padding).values(Field.NAME))
                .containsExactly("Jug");
    }

    @Test
    void aFaultOfTheDiskIsNoFaultOfTheFile(@TempDir Path folder) {
        assertThatThrownBy(() -> read(folder.resolve("gone"))).isInstanceOf(UncheckedIOException.class);
    }

    private static int rowsIn(byte[] book) {
        ReadOptions all = ReadOptions.AUTOMATIC.with(Tabs.ALL);
        return Reading.withFile(
                        book, file -> Sheets.survey(file, all, PriceUse.SHEET, Reading.NOTHING_REMEMBERED, seen -> {}))
                .total();
    }

    private static Reading read(Path file) {
        return Reading.of(file, ReadOptions.AUTOMATIC, PriceUse.SHEET, Reading.NOTHING_REMEMBERED);
    }

    /** An ODS file whose directory gives that size for its content. */
    private static byte[] declaringUnpacked(int size) {
        byte[] zip = Zips.ods("");
        int entry = new String(zip, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(entry + 24, size);
        return zip;
    }

    private static byte[] office(String mainPart) {
        return Zips.of(Map.of("_rels/.rels", "<Relationship Type='x/officeDocument' Target='" + mainPart + "'/>"));
    }
}
