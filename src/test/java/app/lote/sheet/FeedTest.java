package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.support.Reason;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FeedTest {
    static final String FEED = """
            <feed xmlns="http://www.w3.org/2005/Atom" xmlns:g="http://base.google.com/ns/1.0"><title>Shop</title>
            <entry><id>tag:1</id><g:id>K1</g:id><title><![CDATA[Jug & lid]]></title><link href="a"/>
              <g:shipping><g:price>2 EUR</g:price></g:shipping><g:shipping><g:price>3 EUR</g:price></g:shipping></entry>
            <entry><g:id>K2</g:id><g:price>9.90 EUR</g:price><summary>A <b>big</b> pan</summary></entry></feed>""";

    @Test
    void everyLeafOfAnyEntryIsAColumnNamedByItsPath() {
        assertThat(lines(FEED))
                .containsExactly(
                        "entry/id|id|title|link/href|shipping/price|price|summary",
                        "tag:1|K1|Jug & lid|a|2 EUR | 3 EUR",
                        "|K2||||9.90 EUR|A big pan");
    }

    @Test
    void aNestedPriceOrNameFeedsNothingEvenWhereItIsTheOnlyOne() {
        String item = "<item><sku>K</sku><brand><name>Acme</name></brand><shipping><price>2</price></shipping></item>";

        assertThat(lines("<list>" + item + item + "</list>")).startsWith("sku|brand/name|shipping/price");
    }

    @Test
    void anInvoicesOnlyItemIsPreferredToItsInstalments() {
        assertThat(lines("""
                <nfeProc xmlns="http://www.portalfiscal.inf.br/nfe"><NFe><infNFe><emit><xNome>Acme</xNome></emit>
                <det nItem="1"><prod><cProd>007</cProd><xProd>Jarra</xProd><vUnCom>3.2500</vUnCom></prod></det>
                <cobr><dup><nDup>1</nDup><vDup>2</vDup></dup><dup><nDup>2</nDup><vDup>1.25</vDup></dup></cobr>
                </infNFe></NFe></nfeProc>""")).containsExactly("det/nItem|cProd|xProd|vUnCom", "1|007|Jarra|3.2500");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<list><tool sku='K1' price='4.5'/><tool sku='K2' price='6'/></list>",
                "<table><row><field name='sku'>K1</field><field name='price'>4.5</field></row>"
                        + "<row><field name='price'>6</field><field name='sku'>K2</field></row></table>",
                "\n<?xml version='1.0'?><!DOCTYPE shop SYSTEM 'absent.dtd'><shop><tags><tag n='1'/><tag n='2'/>"
                        + "<tag n='3'/></tags><t><sku>K1</sku><price>4.5</price></t><t><sku>K2</sku><price>6</price></t></shop>"
            })
    void aValueNamedByAnAttributeIsAColumn(String feed) {
        Reading reading = Reading.of(feed);

        assertThat(reading.values(Field.SKU)).containsExactly("K1", "K2");
        assertThat(reading.values(Field.PRICE)).containsExactly("4.5", "6");
    }

    @Test
    void aVariantTakesWhatItsProductSaysBeforeOrAfterIt() {
        assertThat(lines("""
                <shop><product><name>Jug</name><v><sku>K1</sku><price>4</price></v><v><sku>K2</sku><price>5</price></v>
                <brand>Acme</brand></product><product><name>Pan</name></product></shop>""")).containsExactly("sku|price|name|brand", "K1|4|Jug|Acme", "K2|5|Jug|Acme", "||Pan");
    }

    @Test
    void eachListOfProductsIsATabEvenAListOfOne() {
        String feed = "<shop>" + "<tool sku='T' price='1'/>".repeat(2) + "<paint sku='P' price='2'/></shop>";

        assertThat(Grids.all(feed.getBytes(UTF_8)))
                .extracting(sheet -> sheet.tab().name() + " " + sheet.rows().size())
                .containsExactly("tool 3", "paint 2");
    }

    @Test
    void theDeclaredEncodingIsObeyed() {
        String feed = "<?xml version='1.0' encoding='%s'?><list><item><sku>K</sku><name>Maçã – 1</name></item></list>";
        Charset western = Charset.forName("windows-1252");

        assertThat(Reading.of(feed.formatted("ISO-8859-1").getBytes(western)).values(Field.NAME))
                .containsExactly("Maçã – 1");
    }

    @Test
    void aFalselyDeclaredEncodingIsRefused() {
        String feed = "<?xml version='1.0' encoding='%s'?><list><item><sku>K</sku><name>Maçã – 1</name></item></list>";
        Charset western = Charset.forName("windows-1252");

        assertRefused(() -> Reading.of(feed.formatted("UTF-8").getBytes(western)), Reason.BAD_FILE, "encoding");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[<!ENTITY name SYSTEM '%s'>]", "SYSTEM '%s'", "[<!ENTITY name 'Jug'>]"})
    void anEntityIsNeitherResolvedNorDropped(String declaration, @TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "<!ENTITY name 'Jug'>");
        String feed = "<!DOCTYPE list " + declaration.formatted(other.toUri())
                + "><list><item><sku>K</sku><name>&name;</name></item></list>";

        assertRefused(() -> Reading.of(feed), Reason.BAD_FILE, "line 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<?xml version='1.0'?><Error><Code>AccessDenied</Code><Message>No</Message></Error>",
                "<reply><error><code>1</code><name>a</name></error><error><code>2</code><name>b</name></error></reply>"
            })
    void anErrorReplyIsNoListOfProducts(String reply) {
        assertRefused(() -> Reading.of(reply), Reason.BAD_FILE, "no list of products");
    }

    private static List<String> lines(String feed) {
        return Grids.first(feed.getBytes(UTF_8)).lines();
    }
}
