package app.lote.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.SheetFormat;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

class EveryFormatTest {
    private static final List<Object> HEADER = List.of("Código", "Descrição", "Preço", "Estoque", "Observação");

    @Property(seed = "31", tries = 12)
    void oneTableGivesTheSameProductsHoweverItIsSaved(@ForAll("catalogs") List<Product> products) {
        for (SheetFormat format : EnumSet.complementOf(EnumSet.of(SheetFormat.CSV, SheetFormat.XML, SheetFormat.PDF))) {
            assertThat(Reading.of(Workbooks.table(format, table(products, number -> number)))
                            .products())
                    .as("%s", format)
                    .isEqualTo(products);
        }
        int turn = 0;
        for (char separator : new char[] {',', ';', '\t', '|'}) {
            for (String encoding : List.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252")) {
                char mark = turn % 2 == 0 ? ',' : '.';
                CSVFormat csv = CSVFormat.DEFAULT
                        .builder()
                        .setDelimiter(separator)
                        .setRecordSeparator(List.of("\n", "\r\n", "\r").get(turn % 3))
                        .setQuoteMode(turn++ % 5 == 0 ? QuoteMode.ALL : QuoteMode.MINIMAL)
                        .get();
                String text = Workbooks.csv(
                        csv, table(products, number -> number.toPlainString().replace('.', mark)));

                assertThat(Reading.of(text.getBytes(Charset.forName(encoding))).products())
                        .as("%s in %s", text, encoding)
                        .isEqualTo(products);
            }
        }
    }

    @Provide
    Arbitrary<List<Product>> catalogs() {
        Arbitrary<String> words = Arbitraries.of("Pão", "maçã,", "9\"", "a;b", "x|y", "um\ndois", "<&>", "café")
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(list -> String.join(" ", list));
        return Combinators.combine(
                        Arbitraries.strings().withChars("00179K").ofMinLength(1).ofMaxLength(14),
                        words,
                        Arbitraries.longs().between(0, 99_999_999),
                        Arbitraries.longs().between(-500, 50_000),
                        words)
                .as((sku, name, cents, tenths, note) -> Product.builder(sku)
                        .set(Field.NAME, name)
                        .set(Field.PRICE, BigDecimal.valueOf(cents, 2))
                        .set(Field.STOCK, BigDecimal.valueOf(tenths, 1))
                        .extra(Map.of("Observação", note))
                        .build())
                .list()
                .uniqueElements(Product::sku)
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    private static List<List<Object>> table(List<Product> products, Function<BigDecimal, Object> number) {
        List<List<Object>> rows = new ArrayList<>(List.of(List.of("Tabela de preços"), HEADER));
        for (Product product : products) {
            rows.add(List.of(
                    product.sku(),
                    product.name(),
                    number.apply(product.price()),
                    number.apply(product.stock()),
                    product.extra().get("Observação")));
        }
        return rows;
    }
}
