package app.lote.store.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.Field;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.Value;
import app.lote.model.sheet.RowPlace;
import app.lote.store.db.DamagedDataException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class JournalCodecTest {
    private static final List<JournalEntry> EDITS = List.of(
            new JournalEntry(
                    new RowPlace(3, 70_000),
                    Entity.of(2, 1 << 30),
                    "Pão/1",
                    null,
                    List.of(FieldKey.EXISTS, FieldKey.PRICE, FieldKey.extra("price")),
                    List.of(
                            new FieldChange(FieldKey.EXISTS, null, Value.Flag.ON),
                            new FieldChange(
                                    FieldKey.PRICE,
                                    new Value.Price(new BigDecimal("3000"), null),
                                    new Value.Price(new BigDecimal("123456789012345678901234.5678"), "EUR")),
                            new FieldChange(FieldKey.extra("price"), new Value.Text("😀"), null))),
            new JournalEntry(
                    new RowPlace(3, 70_001),
                    Entity.of(2, 5),
                    "B",
                    "Cup",
                    List.of(FieldKey.EXISTS, FieldKey.PRICE, FieldKey.extra("price")),
                    List.of()),
            new JournalEntry(
                    new RowPlace(4, 1),
                    Entity.NONE,
                    "C",
                    null,
                    List.of(),
                    List.of(new FieldChange(
                            FieldKey.of(Field.STOCK),
                            new Value.Quantity(new BigDecimal("-0.5")),
                            new Value.Quantity(BigDecimal.ZERO)))));

    @Test
    void everyKindOfValueComesBackAsItWas() {
        assertThat(JournalCodec.read(JournalCodec.write(EDITS))).isEqualTo(EDITS);
    }

    @Test
    void aRecordThatIsCutShortOrOfAnotherVersionIsDamage() {
        byte[] bytes = JournalCodec.write(EDITS);
        byte[] newer = bytes.clone();
        newer[0]++;

        assertThatThrownBy(() -> JournalCodec.read(Arrays.copyOf(bytes, 30))).isInstanceOf(DamagedDataException.class);
        assertThatThrownBy(() -> JournalCodec.read(newer)).isInstanceOf(DamagedDataException.class);
    }
}
