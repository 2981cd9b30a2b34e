package app.lote.ui.preview;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The user's corrections to how a file is read. Whatever they leave alone, Lote goes on working out. */
record Reading(ReadOptions options) {
    /** Makes a column feed a field, or none. The fields that it fed until now are left with no column. */
    Reading withColumn(Layout shown, int column, Optional<Field> field) {
        Map<Field, String> map = new HashMap<>(options.map());
        shown.columns().forEach((other, index) -> {
            if (index == column) {
                map.put(other, "");
            }
        });
        field.ifPresent(chosen -> map.put(chosen, ReadOptions.column(column)));
        return withMap(map);
    }

    Reading without(Field field) {
        Map<Field, String> map = new HashMap<>(options.map());
        map.put(field, "");
        return withMap(map);
    }

    Reading withSheet(String sheet) {
        return new Reading(new ReadOptions(Map.of(), sheet, null, null, null, null));
    }

    Reading withHeaderRow(int row) {
        return new Reading(new ReadOptions(
                Map.of(), options.sheet(), row, options.encoding(), options.separator(), options.decimal()));
    }

    Reading withEncoding(String encoding) {
        return new Reading(new ReadOptions(
                options.map(), options.sheet(), options.headerRow(), encoding, options.separator(), options.decimal()));
    }

    Reading withSeparator(char separator) {
        return new Reading(new ReadOptions(
                Map.of(), options.sheet(), options.headerRow(), options.encoding(), separator, options.decimal()));
    }

    Reading withDecimal(DecimalMark mark) {
        return new Reading(new ReadOptions(
                options.map(), options.sheet(), options.headerRow(), options.encoding(), options.separator(), mark));
    }

    /** The whole mapping that the user saw, so that it is remembered. The rest of the file may still correct the rest. */
    ReadOptions confirmed(Layout shown, PriceUse prices) {
        Map<Field, String> map = new EnumMap<>(Field.class);
        for (Field field : Field.values()) {
            Integer column = shown.columns().get(field);
            map.put(field, column == null ? "" : ReadOptions.column(column));
        }
        if (prices != PriceUse.SHEET && !options.map().containsKey(Field.PRICE)) {
            map.remove(Field.PRICE); // the preview did not ask about it
        }
        return withMap(map).options();
    }

    private Reading withMap(Map<Field, String> map) {
        return new Reading(new ReadOptions(
                map, options.sheet(), options.headerRow(), options.encoding(), options.separator(), options.decimal()));
    }
}
