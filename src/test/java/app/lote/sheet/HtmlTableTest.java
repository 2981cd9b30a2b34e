package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.sheet.format.RawRow;
import app.lote.support.Reason;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlTableTest {
    private static final String HEADER = "<tr><th>sku<th>name<th>price";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<table>%s</table>",
                "\n<TABLE BORDER=1>%s</TABLE><p>Printed today",
                "<!DOCTYPE html><html><body><table>%s</body></html>",
                "<html><body><table>%s</table>\n",
                "<?xml version='1.0'?><html xmlns='x'><body><form><table>%s</table></form></body></html>",
                "<br /><b>Notice</b>: undefined index<br /><table>%s</table>",
                "Price list<br><table>%s</table>",
                "<html><script>var a = '<table><tr>';</script><table><tr><td><table>%s</table></table></html>"
            })
    void aTableIsReadInWhateverSurroundsIt(String page) {
        Reading reading = Reading.of(page.formatted(HEADER + "<tr><td>007<td> Jug&nbsp;&amp;\n <b>lid</b><td>3.50"));

        assertThat(reading.values(Field.SKU)).containsExactly("007");
        assertThat(reading.values(Field.NAME)).containsExactly("Jug & lid");
        assertThat(reading.values(Field.PRICE)).containsExactly("3.5");
    }

    @Test
    void spansKeepLaterCellsInTheirColumns() {
        List<RawRow> rows = sheet("<table><tr><td colspan=2>a<td rowspan=9>b<td>c<tr><td>d<td>e<td>f</table>"
                        + "<table><tr><td>g<td>h<td>i</table>")
                .rows();

        assertThat(rows).extracting(row -> String.join("|", row.values())).containsExactly("a||b|c", "d|e||f", "g|h|i");
        assertThat(rows.get(1).mergedAt(2).text()).isEqualTo("b");
    }

    @Test
    void aTableInAProductsCellIsThatCellsText() {
        String page = "<table>" + HEADER + "<tr><td>K1<td>Jug<table><tr><td>Size<td>2 l</table><td>4</table>";

        assertThat(sheet(page).lines()).containsExactly("sku|name|price", "K1|Jug\nSize 2 l|4");
    }

    @Test
    void soItIsInTheFirstRowUnderAHeaderThatHasATableOfItsOwn() {
        String page = "<table>" + HEADER + "</table><table><tr><td>K1<td><table><tr><td>2<td>l</table><td>4</table>";

        assertThat(sheet(page).lines()).containsExactly("sku|name|price", "K1|2 l|4");
    }

    @Test
    void tagsThatEachPageLeavesOpenLoseNoRow() {
        String page = "<div><table>" + HEADER + "<tr><td>K<td>Jug<td>4</table>";

        assertThat(sheet(page.repeat(900)).rows()).hasSize(1800);
        assertRefused(() -> sheet(page.repeat(1100)), Reason.TOO_LARGE, "1,000 deep");
    }

    @Test
    void aLongTableInsideALayoutFollowsItsLetterhead() {
        String page = "<table><tr><td>Acme<td>May<tr><td><table>" + HEADER + "<tr><td>K<td>Jug<td>4".repeat(200_000)
                + "</table><tr><td>End<td>1</table>";

        List<String> lines = sheet(page).lines();

        assertThat(lines).hasSize(200_003);
        assertThat(lines.subList(0, 3)).containsExactly("Acme|May", "sku|name|price", "K|Jug|4");
    }

    @Test
    void aCellGivesTheOneValueThatItMeans() {
        String cells = "<td x:num='1.125'>1.13<td><del>1</del> 200<td>12<sup>90</sup><td x:num='45725'>9/3/2025"
                + "<td x:num='73'>0073<td><span style='display: none'>0</span>5";

        assertThat(sheet("<table><tr>" + cells + "</table>").lines())
                .containsExactly("1.125|200|12^90|9/3/2025|0073|5");
    }

    @Test
    void hiddenRowsAreMarked() {
        List<RawRow> rows = sheet("<table><tr style='display:none'><td>a<td>b<tr><td><s>c</s><td><s>d</s></table>")
                .rows();

        assertThat(rows).extracting(RawRow::hidden).containsExactly(true, false);
    }

    @Test
    void struckRowsAreMarked() {
        List<RawRow> rows = sheet("<table><tr style='display:none'><td>a<td>b<tr><td><s>c</s><td><s>d</s></table>")
                .rows();

        assertThat(rows).extracting(RawRow::struck).containsExactly(false, true);
    }

    @Test
    void theDeclaredEncodingCountsUnlessTheTextIsPlainlyUnicode() {
        String page = "<meta charset='iso-8859-1'><table>" + HEADER + "<tr><td>K1<td>Maçã – 1<td>2</table>";

        for (Charset charset : List.of(Charset.forName("windows-1252"), UTF_8, UTF_16)) {
            assertThat(Reading.of(page.getBytes(charset)).values(Field.NAME)).containsExactly("Maçã – 1");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"__CHARSET__", "runes"})
    void aDeclarationThatNamesNoEncodingIsPassedOver(String name) {
        String page = "<meta charset='" + name + "'><table>" + HEADER + "<tr><td>K1<td>Maçã<td>2</table>";

        assertThat(Reading.of(page).values(Field.NAME)).containsExactly("Maçã");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<html><body><h1>Welcome</h1></body></html>",
                "<html><table><tr><td>Code<td>A<tr><td>Password<td><input type=password></table></html>",
                "<html><title>503 Unavailable</title><table><tr><td>Reference<td>18.a<tr><td>Host<td>a</table></html>"
            })
    void aLoginOrErrorPageIsRefused(String page) {
        assertRefused(() -> Reading.of(page), Reason.BAD_FILE, "login or an error page");
    }

    private static Grids.Sheet sheet(String page) {
        return Grids.first(page.getBytes(UTF_8));
    }
}
