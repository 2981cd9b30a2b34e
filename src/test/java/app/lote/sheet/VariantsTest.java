package app.lote.sheet;

import static app.lote.sheet.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Repeats;
import app.lote.sheet.value.Numeral;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rows that belong to an earlier one: variants, store views, and codes that repeat. */
class VariantsTest {

    private static final String WAREHOUSES =
            "sku,name,price,stock\nK1,Jug,,10\nK2,Tray,5,1\nK1,Big jug,2,4.5\nK1,Jug,3,\nK2,,6,sold out\n";

    @Test
    void aWixVariantAddsItsSurchargeToItsParentsPrice() {
        Reading reading = Reading.of("""
                handleId,fieldType,name,sku,price,surcharge
                p1,Product,Jug,,10.5,
                p1,Variant,,K-S,,
                p1,Variant,,K-L,,2.25
                p2,Product,Tray,T1,4,
                p3,Product,Pot,,6,
                """);

        assertThat(reading.priceList()).isEqualTo("K-S=10.5 K-L=12.75 T1=4");
        assertThat(reading.values(Field.NAME)).containsExactly("Jug", "Jug", "Tray");
        assertThat(reading.problems()).containsExactly("2 skipped parent", "6 rejected no-sku");
    }

    @Test
    void stockThatWixDoesNotCountGetsOneNotice() {
        Reading reading = Reading.of("sku,inventory\nK1,4\nK2,InStock\nK3,InStock\nK4,OutOfStock\n");

        assertThat(reading.values(Field.STOCK)).containsExactly("4", null, null, "0");
        assertThat(reading.problems()).containsExactly("3 warning uncounted");
    }

    @Test
    void aShopifyVariantDoesNotTakeItsSiblingsPrice() {
        assertThat(Reading.of("Handle,Title,Variant SKU,Variant Price\njug,Jug,K1,2\njug,,K2,\n")
                        .priceList())
                .isEqualTo("K1=2 K2=null");
    }

    @Test
    void aWooCommerceVariationFindsItsParentByCodeOrById() {
        Reading reading = Reading.of("""
                ID,Type,SKU,Name,Regular price,Parent
                7,variable,JUG,Jug,€2,
                8,variable,,Tray,5,
                9,variation,K1,,,JUG
                10,variation,K2,Tray - Oak,,id:8
                11,variation,K3,,6,id:8
                12,variation,K4,Orphan,,id:99
                """);

        assertThat(reading.priceList()).isEqualTo("JUG=2 K1=2 K2=5 K3=6 K4=null");
        assertThat(reading.values(Field.NAME)).containsExactly("Jug", "Jug", "Tray - Oak", "Tray", "Orphan");
        assertThat(reading.values(Field.CURRENCY)).startsWith("EUR", "EUR");
    }

    @Test
    void aBlingVariantInheritsFromItsParent() {
        Reading reading =
                Reading.of("Código;Descrição;Preço;Código Pai\nJ;Jarra;1.200;\nJ-A;\"Cor:Azul;Tamanho:P\";0,00;J\n");

        assertThat(reading.priceList()).isEqualTo("J=1200 J-A=1200");
        assertThat(reading.products().get(1).name()).isEqualTo("Jarra");
    }

    @Test
    void aBlingVariantKeepsItsOptions() {
        Reading reading =
                Reading.of("Código;Descrição;Preço;Código Pai\nJ;Jarra;1.200;\nJ-A;\"Cor:Azul;Tamanho:P\";0,00;J\n");

        assertThat(reading.products().get(1).extra()).containsEntry("Options", "Cor:Azul;Tamanho:P");
    }

    @Test
    void aNamelessRowWithOptionsContinuesTheProductAbove() {
        assertThat(Reading.of("name,optionValues,sku,price\nJug,S,K1,2\n,L,K2,3\n,,K3,4\n")
                        .values(Field.NAME))
                .containsExactly("Jug", "Jug", null);
    }

    @Test
    void aStoreViewDoesNotReplaceItsProductUnlessItIsAllThereIs() {
        Reading reading = Reading.of("sku,store_view_code,name,price\nK1,,Jug,2\nK1,de,Krug,3\nK2,de,Topf,4\n");

        assertThat(reading.priceList()).isEqualTo("K1=2 K2=4");
        assertThat(reading.problems()).containsExactly("3 skipped store-view");
    }

    @ParameterizedTest
    @CsvSource({"1,1,true", "1,2,false", "2,3,true", "20,100,false", "21,100,true"})
    void repeatsAreAQuestionIfMoreThanHalfOrMoreThanTwentyDiffer(int differing, int codes, boolean asks) {
        String text = "sku,stock\n"
                + IntStream.range(0, codes * 2)
                        .mapToObj(i -> "K" + i % codes + "," + (i < differing ? 5 : 7) + "\n")
                        .collect(Collectors.joining());

        if (asks) {
            assertRefused(
                    () -> Reading.of(text), Reason.NEEDS_DECISION, differing + " of " + codes, "“K0”", "--repeats sum");
        } else {
            assertThat(Reading.of(text).layout().expectsRepeats()).isFalse();
        }
    }

    @Test
    void pricesThatAreNotUsedMayDiffer() {
        assertThat(Reading.of("sku,price\nK1,2\nK1,3\n", PriceUse.IGNORED).products())
                .hasSize(2);
    }

    @Test
    void sumAddsTheStock() {
        Reading reading = with(Repeats.SUM);

        assertThat(reading.values(Field.STOCK)).containsExactly("14.5", "1", null);
        assertThat(reading.problems()).containsExactly("5 skipped summed", "6 skipped summed");
    }

    @Test
    void sumTakesTheOtherFieldsFromTheFirstRow() {
        Reading reading = with(Repeats.SUM);

        assertThat(reading.priceList()).isEqualTo("K1=null K2=5 K1=2");
        assertThat(reading.values(Field.NAME)).containsExactly("Jug", "Tray", null);
    }

    @Test
    void firstKeepsWhatComesFirst() {
        assertThat(with(Repeats.FIRST).values(Field.STOCK)).containsExactly("10", "1", null);
    }

    @Test
    void lastLetsEveryRowThrough() {
        assertThat(with(Repeats.LAST).products()).hasSize(5);
        assertThat(with(Repeats.LAST).layout().expectsRepeats()).isTrue();
    }

    @Property(seed = "31", tries = 60)
    void theSumIsThatOfAPlainMap(@ForAll Random dice) {
        Map<String, BigDecimal> expected = new LinkedHashMap<>();
        StringBuilder text = new StringBuilder("sku,stock\n");
        for (int row = 0; row < 200; row++) {
            String sku = "K" + dice.nextInt(60);
            BigDecimal stock = BigDecimal.valueOf(dice.nextLong() >> dice.nextInt(60), dice.nextInt(12));
            expected.merge(sku, stock, BigDecimal::add);
            text.append(sku)
                    .append(',')
                    .append(Numeral.spell(stock, DecimalMark.POINT))
                    .append('\n');
        }

        assertThat(Reading.of(text.toString(), ReadOptions.AUTOMATIC.with(Repeats.SUM))
                        .products())
                .extracting(Product::stock)
                .isEqualTo(expected.values().stream()
                        .map(BigDecimal::stripTrailingZeros)
                        .toList());
    }

    private static Reading with(Repeats meaning) {
        return Reading.of(WAREHOUSES, ReadOptions.AUTOMATIC.with(meaning));
    }
}
