package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.support.Reason;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorPageTest {
    private static final String LIST = "sku,name,price\n" + rows("K%d,Jug,12.50\n");
    private static final String TABLE =
            "<table><tr><td>sku</td><td>price</td></tr>" + rows("<tr><td>K%d</td><td>2</td></tr>\n");

    static Stream<String> errors() {
        return Stream.of(
                "<br />\n<b>Fatal error</b>:  Allowed memory size exhausted in <b>/srv/feed.php</b> on line <b>88</b><br />\n",
                "<br />\n<b>Notice</b>:  Undefined index: qty in <b>/srv/feed.php</b> on line <b>12</b><br />\n",
                "\nWarning: mysqli_query(): MySQL server has gone away in /srv/feed.php on line 31\n",
                "\nFatal error: Uncaught TypeError: round(), given \"x\" in /srv/a.php:3\nStack trace:\n#0 {main}\n",
                "<html>\n<head><title>504 Gateway Time-out</title></head>\n<body><hr><center>nginx</center></body>\n</html>\n",
                "<!DOCTYPE html><html lang=\"pt\"><head><title>Entrar</title></head><body>Sua sessão acabou</body></html>",
                "<html><head><style>\n" + "p {font-family:Verdana,Arial,\"Sans\";color:black}\n".repeat(4)
                        + "</style></head><body><h1>Server Error in '/' Application.</h1>\n<table><tr><td>x</td></tr></table></body></html>",
                "System.Data.SqlClient.SqlException (0x80131904): Timeout expired.\r\n   at Shop.Feed.Write(Int32 a, Int32 b, String c)\r\n",
                "java.lang.IllegalStateException: closed\n" + "\tat shop.Feed.write(Feed.java:41)\n".repeat(700),
                "Traceback (most recent call last):\n  File \"feed.py\", line 9, in <module>\nKeyError: 'qty'\n",
                "{\"error\":\"timeout\"}");
    }

    @ParameterizedTest
    @MethodSource("errors")
    void separatedTextThatEndsInAnErrorIsCutOff(String error) {
        for (String lastRow : List.of("", "K999,Tray,1", "K999,Tr", "K999,\"Tray, ov")) {
            for (String list : List.of(LIST, "sku,name,price\nK1,Jug,2\n")) {

                assertRefused(() -> Reading.of(list + lastRow + error), Reason.BAD_FILE, "cut off");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("errors")
    void markupThatEndsInAnErrorIsRefused(String error) {
        String feed = "<items>" + rows("<item><sku>K%d</sku><price>2</price></item>");
        String workbook = "<Workbook><Worksheet Name='A'><Table>" + rows("<Row><Cell><Data>K%d</Data></Cell></Row>");
        for (String start : List.of("<html><body>" + TABLE, TABLE + "<tr><td>K999</td><td>1", feed, workbook)) {
            assertRefused(() -> Reading.of(start + error), Reason.BAD_FILE, "again");
        }
    }

    @Test
    void anErrorAfterAPagesLastWholeTableIsCutOff() {
        String page = TABLE + "</table><br />\n<b>Fatal error</b>:  Out of time<br />";

        assertRefused(() -> Reading.of(page), Reason.BAD_FILE, "cut off");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>Holds <b>1 l</b></p><br />",
                "<b>Warning</b>: hot when full",
                "<html><body><h1>Jug</h1></body></html>",
                "Fatal error: a novel",
                "\"<br />\n<b>Warning</b>: not for children\n<h1>Error coins, 500 pieces</h1>\"",
                "\"A mug that says java.lang.NullPointerException\"",
            })
    void aDescriptionInTheLastRowIsRead(String description) {
        assertThat(Reading.of("sku,price,description\nK1,2,Jug\nK2,3," + description)
                        .priceList())
                .isEqualTo("K1=2 K2=3");
        assertThat(Reading.of("description,sku,price\nJug,K1,2\n" + description + ",K2,3")
                        .priceList())
                .isEqualTo("K1=2 K2=3");
    }

    @Test
    void aFootnoteIsNoError() {
        assertThat(Reading.of(LIST + "Warning: prices may change\nNotice: closed in May\n")
                        .products())
                .hasSize(150);
    }

    @Test
    void aListThatGoesOnAfterAWarningIsRead() {
        String list = LIST + "Warning: Division by zero in /srv/feed.php on line 3\n" + rows("L%d,Pot,3\n");

        assertThat(Reading.of(list).products()).hasSize(300);
    }

    private static String rows(String pattern) {
        return IntStream.range(0, 150).mapToObj(pattern::formatted).collect(Collectors.joining());
    }
}
