package app.lote.remote.price;

import static app.lote.remote.price.FakeService.UNKNOWN;
import static app.lote.remote.price.FakeService.reasonOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.source.Quote;
import app.lote.remote.secret.SecretMask;
import app.lote.testing.SourceBuilder;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplyReaderTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "19.90|19.90",
                "\"19.90\"|19.90",
                "0|0",
                "1.5e2|150",
                "1234567890123.456789012|1234567890123.456789012"
            })
    void aPriceKeepsEveryDigit(String json, BigDecimal price) throws IOException {
        assertThat(quoteIn("{'price':" + json + ",'currency':'brl'}", new SourceBuilder()))
                .isEqualTo(new Quote.Found(price, "BRL"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                "''",
                "' '",
                "-1",
                "1e999999",
                "1e-999999",
                "1e30",
                "'1,50'",
                "'NaN'",
                "true",
                "[1]",
                "{'net':1}"
            })
    void whatIsNoPriceIsNeverSaved(String json) throws IOException {
        assertThat(quoteIn("{'price':" + json + "}", new SourceBuilder())).isInstanceOf(Quote.Unusable.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "<html>",
                "{'price':1",
                "{'price':1}{'price':2}",
                "{'price':1,'price':2}",
                "{price:1}",
                "{'price':01}",
                "{'price':1,}",
                "12",
                "null",
                "{'error':'busy'}",
                "[{'price':1}]"
            })
    void aGarbledReplyIsAFailure(String body) throws IOException {
        assertThat(read(body, new SourceBuilder())).isInstanceOf(LookupOutcome.Failed.class);
    }

    @Test
    void aReplyAboutAnotherSkuIsNotTaken() throws IOException {
        assertThat(reasonOf(quoteIn("{'sku':'AB','price':1}", new SourceBuilder())))
                .contains("another product", "AB");
        assertThat(quoteIn("[{'sku':'AB','price':1}]", new SourceBuilder())).isEqualTo(UNKNOWN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[{'sku':'a','price':1}]", "{'sku':'a','price':1}"})
    void aSkuThatDiffersOnlyByCaseIsPointedOut(String body) throws IOException {
        assertThat(reasonOf(quoteIn(body, new SourceBuilder()))).contains("“a”", "upper and lower case");
    }

    @Test
    void theExactSkuWinsOverAnotherCase() throws IOException {
        assertThat(quoteIn("[{'sku':'a','price':2},{'sku':'A','price':1}]", new SourceBuilder()))
                .isEqualTo(new Quote.Found(BigDecimal.ONE, null));
    }

    @ParameterizedTest
    @ValueSource(ints = {100_001, 2_000_000})
    void aHugeTextIsRefusedOnlyWhereItWouldBeKept(int length) throws IOException {
        String huge = "1".repeat(length);

        assertThat(quoteIn("{'photo':'" + huge + "','price':1}", new SourceBuilder()))
                .isInstanceOf(Quote.Found.class);
        assertThat(List.of(
                        read("{'price':'" + huge + "'}", new SourceBuilder()),
                        read("{'" + huge + "':1}", new SourceBuilder())))
                .containsOnly(LookupOutcome.failed(LookupOutcome.Kind.OTHER, "price.fault.too-large", 16));
    }

    @Test
    void aConnectionThatEndsEarlyIsNotBadJson() {
        InputStream cut = new SequenceInputStream(
                new ByteArrayInputStream("{".getBytes(UTF_8)), new BrokenInputStream(EOFException::new));

        assertThatThrownBy(() -> readerOf(new SourceBuilder()).read(List.of("A"), 200, cut))
                .isInstanceOf(EOFException.class);
    }

    @Test
    void onlyAnEmptyListMeansNotFound() throws IOException {
        SourceBuilder source = new SourceBuilder().items("/data");

        assertThat(quoteIn("{'data':[]}", source)).isEqualTo(UNKNOWN);
        assertThat(read("{'data':null}", source)).isInstanceOf(LookupOutcome.Failed.class);
        assertThat(read("{}", source)).isInstanceOf(LookupOutcome.Failed.class);
    }

    @Test
    void aSkuMayStandTwiceWithOnePriceButNotWithTwo() throws IOException {
        assertThat(quoteIn("[{'sku':'A','price':1},{'sku':'A','price':'1.00'}]", new SourceBuilder()))
                .isEqualTo(new Quote.Found(BigDecimal.ONE, null));
        assertThat(reasonOf(quoteIn(
                        "[{'sku':'A','price':1},{'sku':'A','price':2},{'sku':'A','price':1}]", new SourceBuilder())))
                .contains("two prices");
    }

    @Test
    void pointersReachAnyNestedValue() throws IOException {
        SourceBuilder source =
                new SourceBuilder().items("/a~1b").price("/tiers/1/~0net").scale("2");

        assertThat(quoteIn("{'price':9,'a/b':{'tiers':[{'~net':1},{'x':[{}],'~net':1990}]}}", source))
                .isEqualTo(new Quote.Found(new BigDecimal("19.90"), null));
    }

    @Test
    void aMissingScaleIsNotZero() throws IOException {
        assertThat(reasonOf(quoteIn("{'price':1990}", new SourceBuilder().scale("/minor"))))
                .contains("/minor");
    }

    @Test
    void anEndlessReplyIsCutOff() throws IOException {
        InputStream spaces = new InputStream() {
            @Override
            public int read() {
                return ' ';
            }
        };
        InputStream endless = new SequenceInputStream(new ByteArrayInputStream("[1, ".getBytes(UTF_8)), spaces);

        assertThat(readerOf(new SourceBuilder()).read(List.of("A"), 200, endless))
                .isEqualTo(LookupOutcome.failed(LookupOutcome.Kind.OTHER, "price.fault.too-large", 16));
    }

    @Property(seed = "1")
    void aDamagedReplyNeverThrowsOrPricesAnotherSku(@ForAll int place, @ForAll byte damage) throws IOException {
        byte[] reply = "[{\"sku\":\"B\",\"price\":2,\"x\":[{}]},{\"sku\":\"A\",\"price\":1.5}]".getBytes(UTF_8);
        reply[Math.floorMod(place, reply.length)] = damage;

        LookupOutcome outcome = readerOf(new SourceBuilder()).read(List.of("A"), 200, new ByteArrayInputStream(reply));

        assertThat(outcome)
                .satisfiesAnyOf(
                        failed -> assertThat(failed).isInstanceOf(LookupOutcome.Failed.class),
                        answered -> assertThat(((LookupOutcome.Answered) answered).quotes())
                                .containsOnlyKeys("A"));
    }

    private static Quote quoteIn(String body, SourceBuilder source) throws IOException {
        return ((LookupOutcome.Answered) read(body, source)).quotes().get("A");
    }

    private static LookupOutcome read(String body, SourceBuilder source) throws IOException {
        return readerOf(source)
                .read(
                        List.of("A"),
                        200,
                        new ByteArrayInputStream(body.replace('\'', '"').getBytes(UTF_8)));
    }

    private static ReplyReader readerOf(SourceBuilder source) {
        return new ReplyReader(source.build(), new SecretMask(""));
    }
}
