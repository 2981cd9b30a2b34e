package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetRow;
import app.lote.support.Reason;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeparatedTextTest {
    @ParameterizedTest
    @ValueSource(strings = {",", ";", "\t", "|"})
    void findsTheSeparatorUnderATitleFullOfOthers(String separator) {
        Reading reading =
                Reading.of("Acme, Sons; list | spring\n\nsku~name~price\nK1~Kettle~4.5\n".replace("~", separator));

        assertThat(reading.layout().separator()).isEqualTo(separator.charAt(0));
        assertThat(reading.layout().headerRow()).isEqualTo(3);
        assertThat(reading.values(Field.PRICE)).containsExactly("4.5");
    }

    @Test
    void findsTheSeparatorByShapeWhenNoHeaderIsKnown() {
        Reading reading =
                Reading.of("left;right\nK1;1,5\nK2;2,5\n", Reading.mapping(Map.of(Field.SKU, "A", Field.PRICE, "B")));

        assertThat(reading.values(Field.PRICE)).containsExactly("1.5", "2.5");
    }

    @Test
    void aSeparatorLineIsObeyed() {
        Reading reading = Reading.of("\ufeffsep=:\r\nsku:name\r\nK1:Kettle, red\r\n");

        assertThat(reading.values(Field.NAME)).containsExactly("Kettle, red");
    }

    @Test
    void aSeparatorLineIsNoRow() {
        Reading reading = Reading.of("\ufeffsep=:\r\nsku:name\r\nK1:Kettle, red\r\n");

        assertThat(reading.rows().get(0).number()).isEqualTo(2);
    }

    @Test
    void numbersRowsAsASpreadsheetDoes() {
        Reading reading = Reading.of("sku,name\nK1,\"two\nlines\"\n\n , \nK2,Jug\n,,,\n");

        assertThat(reading.rows()).extracting(SheetRow::number).containsExactly(2, 5);
    }

    @Test
    void looseQuotingIsHarmless() {
        Reading reading = Reading.of("sku, name, price\nK1, \"Jug, tall\" , 2\nK2, Tray 12\" oval, 3\n");

        assertThat(reading.values(Field.NAME)).containsExactly("Jug, tall", "Tray 12\" oval");
    }

    @ParameterizedTest
    @ValueSource(strings = {"K2,\"Jug\nK3,Tray\n", "K2,\"Jug\nK3,\"Tray\"\n"})
    void brokenQuotingNamesWhereItStarts(String rest) {
        assertRefused(() -> Reading.of("sku,name\nK1,\"two\nlines\"\n" + rest), Reason.BAD_FILE, "row 3", "line 4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"Oak\" tray", "\"Oak, Ash\" tray", "\"Oak\" or \"Ash\"", "\"12\"x8"})
    void aCellThatOnlyStartsWithAQuotedWordIsKeptAsWritten(String name) {
        Reading reading =
                Reading.of("sku,name,price\n" + "K1,\"Jug \"\"tall\"\"\",2\n".repeat(9000) + "K2, " + name + ",3\n");

        assertThat(reading.values(Field.NAME)).endsWith("Jug \"tall\"", name);
        assertThat(reading.values(Field.PRICE)).endsWith("2", "3");
    }

    @Test
    void aQuoteThatTakesInTheNextCellNeverShiftsAPrice() {
        assertRefused(() -> Reading.of("sku,name,price,stock\nK1,\"Jug,\"2\",\"50\"\n"), Reason.BAD_FILE, "row 2");
    }

    @Test
    void brokenQuotingFarDownIsFoundByTheSurvey() {
        String text = "sku,name\n" + "K1,Jug\n".repeat(1500) + "K2,\"Tray\n";

        assertRefused(() -> Reading.of(text), Reason.BAD_FILE, "row 1502");
    }

    @Test
    void aStrayQuoteThatAnInchMarkClosesRefusesTheFile() {
        String text = "sku,name,price\nK1,\"Jug,2\nK2,Pot,3\nK3,Tray 12\",4\n";

        assertRefused(() -> Reading.of(text), Reason.BAD_FILE, "stray quotation mark in row 2");
    }

    @Test
    void aTextWhoseLinesOnlyHaveAsManyCommasAsRowsGetsAWarning() {
        Reading reading = Reading.of("sku,name,price\nK1,\"Jug, tall\nblue, glazed\",4\nK4,\"Pan, red\nlarge\",5\n");

        assertThat(reading.problems()).containsExactly("2 warning holds-rows");
    }

    @Test
    void anAccentFarDownSettlesTheEncoding() {
        String text = "sku,name\n" + "K1,Plain old kettle\n".repeat(20_000) + "K2,Coração de melão em conserva\n";

        Reading reading = Reading.of(text.getBytes(Charset.forName("windows-1252")));

        assertThat(reading.values(Field.NAME)).endsWith("Coração de melão em conserva");
    }

    @Test
    void bytesThatTheEncodingCannotReadAreNeverReplaced() {
        byte[] bytes = "sku,name\nK1,Jug\nK2,Limão\n".getBytes(StandardCharsets.ISO_8859_1);

        assertRefused(
                () -> Reading.of(bytes, encoded("UTF-8"), PriceUse.SHEET), Reason.BAD_FILE, "row 3", "--encoding");
    }

    @Test
    void theUsersEncodingWins() {
        byte[] bytes = "sku,name\nK1,Limão\n".getBytes(Charset.forName("IBM850"));

        assertThat(Reading.of(bytes, encoded("cp850"), PriceUse.SHEET).values(Field.NAME))
                .containsExactly("Limão");
        assertRefused(() -> Reading.of(bytes, encoded("runes"), PriceUse.SHEET), Reason.NEEDS_DECISION, "runes");
    }

    @Test
    void aHeaderAloneIsASheetOfNoRows() {
        assertThat(Reading.of("sku,name,price\n").rows()).isEmpty();
    }

    private static ReadOptions encoded(String name) {
        return ReadOptions.AUTOMATIC.with(Notation.ofEncoding(name));
    }
}
