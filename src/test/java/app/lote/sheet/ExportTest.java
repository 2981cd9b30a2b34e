package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.sheet.export.CatalogWriter;
import app.lote.support.Reason;
import app.lote.text.Texts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    private static final Product JUG = Product.builder("0073")
            .set(Field.NAME, "=Jug")
            .set(Field.PRICE, new BigDecimal("1.125"))
            .set(Field.CURRENCY, "EUR")
            .set(Field.STOCK, new BigDecimal("-3000"))
            .set(Field.BARCODE, "7890001112223")
            .extra(Map.of("price", "x"))
            .build();

    @Property(seed = "51", tries = 120)
    void importingAnExportGivesTheSameProducts(@ForAll("catalogs") List<Product> catalog, @ForAll boolean portuguese) {
        for (ExportFormat format : List.of(ExportFormat.CSV, ExportFormat.XLSX)) {
            Reading reading = Reading.of(export(format, portuguese ? Texts.PORTUGUESE : Locale.US, catalog));

            assertThat(reading.problems()).isEmpty();
            assertThat(reading.products()).as("%s", format).isEqualTo(catalog);
        }
    }

    @Provide
    Arbitrary<List<Product>> catalogs() {
        Arbitrary<String> text = awkwardText();
        Arbitrary<String> header = Arbitraries.oneOf(
                text,
                Arbitraries.of(
                        "Preço", "Sale price", "Cost", "Handle", "Item", "extra:x", "Reason (not imported back)"));
        Arbitrary<BigDecimal> number = Combinators.combine(
                        Arbitraries.oneOf(
                                Arbitraries.longs().between(0, 9999),
                                Arbitraries.longs().greaterOrEqual(0)),
                        Arbitraries.integers().between(-3, 4))
                .as(BigDecimal::valueOf);
        return Combinators.combine(
                        text,
                        text.injectNull(0.5),
                        number.injectNull(0.5),
                        number.map(BigDecimal::negate).injectNull(0.6),
                        text.injectNull(0.7),
                        Arbitraries.maps(header, text).ofMaxSize(3))
                .as((sku, name, price, stock, other, extra) -> Product.builder(sku)
                        .set(Field.NAME, name)
                        .set(Field.PRICE, price)
                        .set(Field.CURRENCY, price == null ? null : "BRL")
                        .set(Field.STOCK, stock)
                        .set(Field.CATEGORY, other)
                        .set(Field.BARCODE, other)
                        .set(Field.BRAND, other)
                        .set(Field.DESCRIPTION, other)
                        .extra(extra)
                        .build())
                .list()
                .uniqueElements(Product::sku)
                .ofMaxSize(6);
    }

    private static Arbitrary<String> awkwardText() {
        return Arbitraries.of(
                        "'",
                        "''",
                        "=",
                        "+",
                        "-",
                        "@",
                        "007",
                        "3.000",
                        "Total",
                        ":",
                        "sku",
                        "name",
                        "n/a",
                        "\"",
                        ",",
                        ";",
                        "a\nb",
                        "a\tb",
                        "ç",
                        "😀",
                        "<&",
                        "_x0041_",
                        "sep=",
                        "123456789012")
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .map(parts -> String.join("", parts));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.100", "2E40", "10-12"})
    void aCodeThatExcelWouldConvertIsGuarded(String code) {
        byte[] csv = export(
                ExportFormat.CSV,
                Locale.US,
                List.of(Product.builder(code).set(Field.NAME, "Jug").build()));

        assertThat(new String(csv, UTF_8)).contains("\n'" + code + ",");
        assertThat(Reading.of(csv).values(Field.SKU)).containsExactly(code);
    }

    @Test
    void csvSuitsExcelInTheUsersLanguage() {
        assertThat(text(ExportFormat.CSV, Texts.PORTUGUESE))
                .isEqualTo("\ufeffsku;name;price;currency;stock;category;barcode;brand;description;extra:price\r\n"
                        + "'0073;'=Jug;1,1250;EUR;-3000;;'7890001112223;;;x\r\n");
    }

    @Test
    void wooCommerceGetsTheSameNotationInAnyLanguage() {
        assertThat(text(ExportFormat.WOOCOMMERCE, Texts.PORTUGUESE))
                .isEqualTo("\ufeffSKU,Regular price\r\n0073,1.1250\r\n");
    }

    @Test
    void wooCommerceGetsTextEscapedAsItsImporterExpects() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Set<Field> fields = Set.of(Field.NAME, Field.CATEGORY, Field.BARCODE);
        try (CatalogWriter writer =
                CatalogWriter.open(ExportFormat.WOOCOMMERCE, fields, List.of(), List.of(), Locale.US, out)) {
            for (String sku : List.of("-7", "=F(1)")) {
                writer.write(
                        JUG.toBuilder()
                                .set(Field.SKU, sku)
                                .set(Field.CATEGORY, "Pots, pans > Lids\\, glass")
                                .build(),
                        List.of());
            }
        }

        assertThat(out.toString(UTF_8).lines())
                .containsExactly(
                        "\ufeffSKU,Name,Categories,global_unique_id",
                        "-7,\" =Jug\",\"Pots\\, pans > Lids\\, glass\",7890001112223",
                        "\" =F(1)\",\" =Jug\",\"Pots\\, pans > Lids\\, glass\",7890001112223");
    }

    @Test
    void jsonLinesAreTheSameInAnyLanguage() {
        assertThat(text(ExportFormat.JSONL, Texts.PORTUGUESE)).isEqualTo("""
                {"sku":"0073","name":"=Jug","price":1.125,"currency":"EUR","stock":-3000,"category":null,\
                "barcode":"7890001112223","brand":null,"description":null,"extra":{"price":"x"}}
                """);
    }

    @Test
    void aWorkbookKeepsTheTypeOfEachValue() {
        assertThat(Zips.partsOf(export(ExportFormat.XLSX, Locale.US, List.of(JUG)))
                        .get("xl/worksheets/sheet1.xml"))
                .contains(">0073</t>", ">=Jug</t>", "<v>1.125</v>", "<v>-3000</v>")
                .doesNotContain("<f>");
    }

    @Test
    void aWorkbookRefusesTextThatExcelWouldCut() {
        Product wordy =
                Product.builder("K1").set(Field.NAME, "x".repeat(32_768)).build();

        assertRefused(() -> export(ExportFormat.XLSX, Locale.US, List.of(wordy)), Reason.TOO_LARGE, "K1", "CSV");
    }

    private static String text(ExportFormat format, Locale locale) {
        return new String(export(format, locale, List.of(JUG)), UTF_8);
    }

    private static byte[] export(ExportFormat format, Locale locale, List<Product> catalog) {
        List<String> extra = catalog.stream()
                .flatMap(product -> product.extra().keySet().stream())
                .distinct()
                .toList();
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public void close() {
                throw new AssertionError("The stream is the caller's to close");
            }
        };
        try (CatalogWriter writer =
                CatalogWriter.open(format, ExportFormat.DEFAULT_SHOP_FIELDS, extra, List.of(), locale, out)) {
            catalog.forEach(product -> writer.write(product, List.of()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }
}
