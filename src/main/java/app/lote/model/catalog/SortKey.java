package app.lote.model.catalog;

import app.lote.support.Keyed;
import app.lote.text.Message;
import java.util.List;
import java.util.stream.Stream;

/** What products can be listed by. */
public sealed interface SortKey extends Keyed permits Field, CostField {
    static List<SortKey> all() {
        return Stream.<SortKey>concat(Field.ALL.stream(), Stream.of(CostField.values()))
                .toList();
    }

    Message label();
}
