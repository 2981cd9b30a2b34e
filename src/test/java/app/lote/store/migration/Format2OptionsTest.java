package app.lote.store.migration;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.shop.ProductField;
import app.lote.model.shop.ShopField;
import app.lote.store.db.StoredJson;
import app.lote.store.shop.ShopCodec;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.RoaringBitmap;

/** The shapes that only the window stored, and that no data folder of the tests therefore has. */
class Format2OptionsTest {
    private static final String BY_INDEX = """
            {"map": {"PRICE": "\\u001fAB", "NAME": "Title"}, "moreMap": {}, "moreSheets": [], "allSheets": false, "ignore": [], "picks": []}""";

    @Test
    void severalChoicesKeepTheirOrder() {
        ReadOptions reading = upgrade("""
                {"map": {"PRICE": "Net", "STOCK": ""}, "sheet": "A", "headerRow": 2, "moreMap": {"PRICE": ["Cost"]},
                 "moreSheets": ["B"], "allSheets": false, "ignore": [], "picks": []}""", null);

        assertThat(reading.choicesFor(Field.PRICE)).containsExactly("Net", "Cost");
        assertThat(reading.choicesFor(Field.STOCK)).containsExactly("");
        assertThat(reading.tabs().names()).containsExactly("A", "B");
        assertThat(reading.notation().headerRow()).isEqualTo(2);
    }

    @Test
    void aColumnChosenByItsIndexBecomesAPickForThoseHeaders() {
        ReadOptions reading = upgrade(BY_INDEX, "{\"headers\": [\"AB\", \"Title\"]}");

        assertThat(reading.map()).containsOnlyKeys(Field.NAME);
        assertThat(reading.pickFor(List.of("AB", "Title")).orElseThrow())
                .returns(27, pick -> pick.of(Field.PRICE))
                .returns(ColumnMap.UNDECIDED, pick -> pick.of(Field.NAME));
    }

    @Test
    void aColumnChosenByItsIndexKeepsItsLetterUntilTheFileIsRead() {
        assertThat(upgrade(BY_INDEX, null).choicesFor(Field.PRICE)).containsExactly("AB");
    }

    @Test
    void theTicksOfAPublishStayWithTheirFields() {
        RoaringBitmap slots = RoaringBitmap.bitmapOf(14, 19);
        ByteBuffer bytes = ByteBuffer.allocate(slots.serializedSizeInBytes());
        slots.serialize(bytes);

        var ticked = ShopCodec.fieldSet(
                Format2Shops.upgradeTicked(Base64.getEncoder().encodeToString(bytes.array())));

        assertThat(ticked.size()).isEqualTo(2);
        assertThat(List.of(new ProductField(7, ShopField.PRICE), new ProductField(9, ShopField.STOCK)))
                .allMatch(ticked::contains);
    }

    private static ReadOptions upgrade(String reading, String layout) {
        return StoredJson.read(
                Format2Options.upgradeReading(
                                JsonTrees.object(reading), layout == null ? null : JsonTrees.object(layout))
                        .toString(),
                ReadOptions.class);
    }
}
