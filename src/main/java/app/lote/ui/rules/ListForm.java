package app.lote.ui.rules;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.TypedChoices;
import app.lote.model.supplier.ListShape;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierList;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.origins.OriginForm;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** One of a supplier's lists as it is being edited: its columns, whether it is complete, and where it is fetched from. */
final class ListForm {
    /** The fields whose columns are always offered. Any other is offered if the list feeds it. */
    private static final Set<Field> USUAL = Set.of(Field.SKU, Field.PRICE, Field.STOCK, Field.BARCODE);

    final ObjectProperty<Boolean> partial = new SimpleObjectProperty<>();

    final OriginForm origin;

    /** A header, or empty for none; as for a term. There are none until the list has had a file. */
    final Map<Field, StringProperty> columns = new EnumMap<>(Field.class);

    final Map<ListTerm, StringProperty> terms = new EnumMap<>(ListTerm.class);
    final StockWordsForm words;

    private final SupplierList list;
    private final Map<Field, String> savedColumns = new EnumMap<>(Field.class);
    private final Map<ListTerm, String> savedTerms = new EnumMap<>(ListTerm.class);
    private final List<String> savedWords;

    ListForm(SupplierList list) {
        this.list = list;
        origin = new OriginForm(list);
        partial.set(list.partial());
        list.shapes().stream().findFirst().ifPresent(this::showColumns);
        Map<String, BigDecimal> counts = new LinkedHashMap<>();
        list.shapes().stream().findFirst().ifPresent(shape -> {
            counts.putAll(shape.reading().terms().stockWords());
            shape.wordsWaiting().forEach(word -> counts.put(word, BigDecimal.ZERO));
        });
        words = new StockWordsForm(counts);
        savedWords = words.typed();
    }

    SupplierList list() {
        return list;
    }

    boolean isEdited() {
        return isListEdited() || !words.typed().equals(savedWords) || changedColumns() != null;
    }

    /** What saves this list. Refuses one that would have neither a file nor a link, since nothing could be kept of it. */
    SupplierEdit editOf(Supplier supplier) {
        SupplierEdit.ListEdit edit = origin.read(partial.get());
        if (edit.partial() && !edit.replacesOrigin() && list.shapes().isEmpty() && list.origin() == null) {
            throw Failure.of(Reason.INVALID, "supplierui.list.needs-link");
        }
        return new SupplierEdit(supplier, isListEdited() ? edit : null, changedColumns());
    }

    private boolean isListEdited() {
        return partial.get() != list.partial() || origin.isEdited();
    }

    private void showColumns(ListShape shape) {
        for (Field field : Field.ALL) {
            String header = headerIn(shape, shape.reading().choicesFor(field), TypedChoices.nameInList(field));
            if (USUAL.contains(field) || !header.isEmpty()) {
                savedColumns.put(field, header);
                columns.put(field, new SimpleStringProperty(header));
            }
        }
        for (ListTerm term : ListTerm.ALL) {
            String header = headerIn(shape, shape.reading().terms().choicesFor(term), term.key());
            if (term.changesCost() || !header.isEmpty()) {
                savedTerms.put(term, header);
                terms.put(term, new SimpleStringProperty(header));
            }
        }
    }

    /** A choice that was made since the last file goes before what that file was read by. */
    private static String headerIn(ListShape shape, List<String> choices, String name) {
        return choices.stream()
                .filter(choice -> !choice.isBlank() && ListShape.names(shape.headers(), choice))
                .findFirst()
                .orElse(
                        !choices.isEmpty() && choices.stream().allMatch(String::isBlank)
                                ? ""
                                : shape.fed().getOrDefault(name, ""));
    }

    private SupplierEdit.@Nullable Columns changedColumns() {
        ReadOptions reading = ReadOptions.AUTOMATIC;
        for (Map.Entry<Field, StringProperty> column : columns.entrySet()) {
            String header = column.getValue().get();
            if (!header.equals(savedColumns.get(column.getKey()))) {
                reading = reading.withColumn(column.getKey(), List.of(header));
            }
        }
        for (Map.Entry<ListTerm, StringProperty> column : terms.entrySet()) {
            String header = column.getValue().get();
            if (!header.equals(savedTerms.get(column.getKey()))) {
                reading = reading.withColumn(column.getKey(), List.of(header));
            }
        }
        reading = words.typed().equals(savedWords) ? reading : words.read().over(reading);
        return reading.equals(ReadOptions.AUTOMATIC) ? null : new SupplierEdit.Columns(reading, list.number());
    }
}
