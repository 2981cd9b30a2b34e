package app.lote.store.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class JournalBytesTest {
    @Property(seed = "21")
    void anyEntriesComeBackAsTheyWere(@ForAll("products") Product before, @ForAll("products") Product after) {
        long key = RowKey.of(70_000, 5_000_000);
        List<JournalEntry> entries = List.of(
                new JournalEntry(key, key, 0, new RowChange(5_000_000, null, before)),
                new JournalEntry(key + 1, key, key, new RowChange(5_000_001, before, after)),
                new JournalEntry(key + 2, key, key + 1, null));

        assertThat(JournalBytes.read(JournalBytes.write(entries))).isEqualTo(entries);
    }

    @Provide
    Arbitrary<Product> products() {
        Arbitrary<String> text = Arbitraries.strings().all().ofMaxLength(400);
        Arbitrary<BigDecimal> number = Combinators.combine(
                        Arbitraries.bigIntegers(), Arbitraries.integers().between(-15, 20))
                .as((digits, scale) -> new BigDecimal(digits, scale))
                .injectNull(0.2);
        return Combinators.combine(
                        text,
                        text.injectNull(0.3).list().ofSize(6),
                        number,
                        number,
                        Arbitraries.maps(text, text).ofMaxSize(3))
                .as((sku, texts, price, stock, extra) -> Product.builder(sku)
                        .set(Field.NAME, texts.get(0))
                        .set(Field.PRICE, price)
                        .set(Field.CURRENCY, texts.get(1))
                        .set(Field.STOCK, stock)
                        .set(Field.CATEGORY, texts.get(2))
                        .set(Field.BARCODE, texts.get(3))
                        .set(Field.BRAND, texts.get(4))
                        .set(Field.DESCRIPTION, texts.get(5))
                        .extra(extra)
                        .build());
    }
}
