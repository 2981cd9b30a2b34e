package app.lote.ui.suppliers;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.ListShape;
import app.lote.model.supplier.Origin;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierList;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.controls.TypedValues;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** One of a supplier's lists as it is being edited: its columns, whether it is complete, and where it is fetched from. */
final class ListForm {
    /** The fields whose columns are always offered. Any other is offered if the list feeds it. */
    private static final Set<Field> USUAL = Set.of(Field.SKU, Field.PRICE, Field.STOCK, Field.BARCODE);

    final ObjectProperty<Boolean> partial = new SimpleObjectProperty<>();

    /** Empty to leave the link as it is. */
    final StringProperty link = new SimpleStringProperty("");

    final BooleanProperty unlink = new SimpleBooleanProperty();

    /** 0 for only when asked. */
    final ObjectProperty<Integer> hours = new SimpleObjectProperty<>();

    /** A header, or empty for none; as is the tax column. There are none until the list has had a file. */
    final Map<Field, StringProperty> columns = new EnumMap<>(Field.class);

    final StringProperty taxColumn = new SimpleStringProperty("");

    private final SupplierList list;
    private final Map<Field, String> savedColumns = new EnumMap<>(Field.class);
    private final String savedTax;
    private final SupplierEdit.ListEdit untouched;

    ListForm(SupplierList list) {
        this.list = list;
        Origin origin = list.origin();
        partial.set(list.partial());
        hours.set(origin == null ? 0 : requireNonNullElse(origin.everyHours(), 0));
        list.shapes().stream().findFirst().ifPresent(this::showColumns);
        savedTax = taxColumn.get();
        untouched = typed();
    }

    SupplierList list() {
        return list;
    }

    boolean isEdited() {
        return !typed().equals(untouched) || changedColumns() != null;
    }

    /** What saves this list. Refuses one that would have neither a file nor a link, since nothing could be kept of it. */
    SupplierEdit editOf(Supplier supplier) {
        SupplierEdit.ListEdit edit = typed();
        if (edit.partial()
                && edit.link() == null
                && edit.everyHours() == null
                && list.shapes().isEmpty()
                && list.origin() == null) {
            throw Failure.of(Reason.INVALID, "supplierui.list.needs-link");
        }
        return new SupplierEdit(supplier, edit.equals(untouched) ? null : edit, changedColumns());
    }

    private void showColumns(ListShape shape) {
        for (Field field : Field.ALL) {
            String header = shape.reading().choicesFor(field).stream()
                    .filter(choice -> choice.isBlank() || ListShape.names(shape.headers(), choice))
                    .findFirst()
                    .orElse(shape.fed().getOrDefault(ListShape.nameOf(field), ""));
            if (USUAL.contains(field) || !header.isEmpty()) {
                savedColumns.put(field, header);
                columns.put(field, new SimpleStringProperty(header));
            }
        }
        taxColumn.set(requireNonNullElse(shape.taxColumn(), ""));
    }

    private SupplierEdit.ListEdit typed() {
        return new SupplierEdit.ListEdit(
                list.number(),
                partial.get(),
                unlink.get() ? "" : TypedValues.orNull(link.get()),
                unlink.get() || hours.get() == 0 ? null : hours.get());
    }

    private SupplierEdit.@Nullable Columns changedColumns() {
        ReadOptions reading = ReadOptions.AUTOMATIC;
        for (Map.Entry<Field, StringProperty> column : columns.entrySet()) {
            String header = column.getValue().get();
            if (!header.equals(savedColumns.get(column.getKey()))) {
                reading = reading.withColumn(column.getKey(), List.of(header));
            }
        }
        String tax = taxColumn.get().equals(savedTax) ? null : taxColumn.get();
        return tax == null && !reading.choosesColumns() ? null : new SupplierEdit.Columns(reading, tax, list.number());
    }
}
