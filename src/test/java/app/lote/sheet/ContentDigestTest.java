package app.lote.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ContentDigestTest {
    private static String digestOf(byte[] bytes) {
        return Reading.withFile(bytes, file -> Sheets.contentDigest(file, rows -> {}));
    }

    private static String page(String footer, String cost) {
        String html = "<html><body><table><tr><th>sku<th>price<tr><td>A<td>%s</table><p>%s</p></body></html>";
        return digestOf(html.formatted(cost, footer).getBytes(UTF_8));
    }

    @Test
    void aPageDiffersOnlyByItsCells() {
        assertThat(page("Made at 9:00", "5"))
                .isEqualTo(page("Made at 9:30", "5"))
                .isNotEqualTo(page("Made at 9:00", "6"));
    }

    @Test
    void packedTextDiffersOnlyByItsText() {
        assertThat(digestOf(Zips.of(Map.of("monday.csv", "sku,price\nA,5\n"))))
                .isEqualTo(digestOf(Zips.gzip("sku,price\nA,5\n".getBytes(UTF_8))))
                .isNotEqualTo(digestOf(Zips.of(Map.of("monday.csv", "sku,price\nA,6\n"))));
    }

    @Test
    void hidingARowIsAChange() {
        String cells = Zips.inline("A") + Zips.inline("5") + "</row>";

        assertThat(digestOf(Zips.xlsx("<row>" + cells, "", "")))
                .isNotEqualTo(digestOf(Zips.xlsx("<row hidden='1'>" + cells, "", "")));
    }
}
