package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static app.lote.sheet.Workbooks.row;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.SheetFormat;
import app.lote.support.Reason;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PackedSheetTest {
    private static final byte[] NOTHING = {};

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PDF")
    void everyFormatIsReadWhenPacked(SheetFormat format) {
        byte[] sheet = Workbooks.table(format, List.of(row("sku", "price"), row("007", 4.5)));
        byte[] zip = Zips.ofBytes(Map.of(
                "may/", NOTHING,
                "may/list", sheet,
                "may/.DS_Store", NOTHING,
                "may/README.txt", NOTHING,
                "may/terms.pdf", NOTHING,
                "__MACOSX/may/._list", NOTHING));

        for (byte[] packed : List.of(Zips.gzip(sheet), zip)) {
            Reading reading = Reading.of(packed);

            assertThat(reading.layout().format()).isEqualTo(format);
            assertThat(reading.values(Field.SKU)).containsExactly("007");
            assertThat(reading.values(Field.PRICE)).containsExactly("4.5");
        }
    }

    @Test
    void aZipOfTwoSheetsNamesThem() {
        assertRefused(
                () -> Reading.of(Zips.of(Map.of("a.csv", "sku\nK1", "b.txt", "sku\nK2"))),
                Reason.BAD_FILE,
                "a.csv, b.txt");
    }

    @Test
    void aChangedDigitInAZipIsNoticed() {
        byte[] zip = Zips.of(Map.of("a.csv", "sku,price\n" + "K1,4\n".repeat(20_000) + "K2,7\n"));
        zip[new String(zip, ISO_8859_1).indexOf("K2,7") + 3] = '8';

        assertRefused(() -> Reading.of(zip), Reason.BAD_FILE, "damaged");
    }

    @Test
    void gzipThatGrowsPastTheLimitIsRefused() {
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        byte[] member = Zips.gzip("x".repeat(5_000_000).getBytes(UTF_8));
        members.writeBytes(Zips.gzip("PK\3\4".getBytes(UTF_8)));
        for (int i = 0; i < 21; i++) {
            members.writeBytes(member);
        }

        assertRefused(() -> Reading.of(members.toByteArray()), Reason.TOO_LARGE, "400 times");
    }
}
