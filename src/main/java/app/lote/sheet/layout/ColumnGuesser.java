package app.lote.sheet.layout;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.Preview.Doubt;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.sheet.layout.Spellings.Strength;
import app.lote.sheet.row.ExtraColumns;
import app.lote.sheet.value.CleanText;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which column feeds which field: as the user says, then as the user said before, then by the headers. */
final class ColumnGuesser {
    /** A wrong guess at one of these does harm, so a tie is put to the user. */
    private static final Set<Field> VITAL = EnumSet.of(Field.SKU, Field.NAME, Field.PRICE, Field.STOCK);

    private final List<String> headers;
    private final List<String> keys = new ArrayList<>();
    private final Map<Field, Integer> columns = new EnumMap<>(Field.class);
    private final Set<Field> decided = EnumSet.noneOf(Field.class);
    private final List<Doubt> doubts = new ArrayList<>();

    ColumnGuesser(List<String> headers) {
        this.headers = headers;
        for (String header : headers) {
            keys.add(HeaderKey.of(header));
        }
    }

    Map<Field, Integer> columns() {
        return columns;
    }

    List<Doubt> doubts() {
        return doubts;
    }

    /** A column's letter may reach past the header, up to {@code width}. */
    void choose(Field field, String choice, int width) {
        decided.add(field);
        if (choice.isBlank()) {
            return;
        }
        int column = find(choice, width);
        if (column >= 0) {
            columns.put(field, column);
        } else {
            Message message = Message.of(
                    "sheet.doubt.unknown-column", CleanText.of(choice), field.key(), NameList.columns(headers));
            doubts.add(new Doubt(Preview.Kind.UNKNOWN_COLUMN, field, List.of(), message));
        }
    }

    /** An earlier choice is whole: a field that it leaves out has no column. */
    void recall(Map<Field, Integer> earlier) {
        Set<Integer> taken = Set.copyOf(columns.values());
        for (Field field : Field.values()) {
            Integer column = earlier.get(field);
            boolean asked = column == null || column != Layout.UNDECIDED;
            if (asked && decided.add(field) && column != null && column < headers.size() && !taken.contains(column)) {
                columns.put(field, column);
            }
        }
    }

    void guess(PriceUse prices) {
        for (Field field : Field.values()) {
            List<Integer> fitting = decided.contains(field) ? List.of() : bestFor(field);
            if (!fitting.isEmpty()) {
                columns.put(field, fitting.get(0));
            }
            if (fitting.size() > 1 && VITAL.contains(field) && (field != Field.PRICE || prices != PriceUse.IGNORED)) {
                doubts.add(doubt(Preview.Kind.RIVAL_COLUMNS, field, fitting, "sheet.doubt.rivals"));
            }
        }
        if (prices == PriceUse.SHEET && !decided.contains(Field.PRICE) && !columns.containsKey(Field.PRICE)) {
            doubtPriceLikeHeaders();
        }
    }

    private int find(String choice, int width) {
        for (int column = 0; column < width; column++) {
            if (choice.equals(ReadOptions.column(column))) {
                return column;
            }
        }
        String name = CleanText.of(choice);
        String key = HeaderKey.of(name);
        int column = headers.indexOf(name);
        for (int i = 0; column < 0 && i < headers.size(); i++) {
            column = headers.get(i).equalsIgnoreCase(name) ? i : -1;
        }
        if (column < 0 && !key.isEmpty()) {
            column = keyed(key, HeaderKey.currency(name));
        }
        for (int i = 0; column < 0 && i < width; i++) {
            column = Layout.letter(i).equalsIgnoreCase(name) ? i : -1;
        }
        return column;
    }

    private int keyed(String key, @Nullable String currency) {
        for (int column = 0; column < keys.size(); column++) {
            if (keys.get(column).equals(key)
                    && (currency == null || currency.equals(HeaderKey.currency(headers.get(column))))) {
                return column;
            }
        }
        return -1;
    }

    private List<Integer> bestFor(Field field) {
        for (Strength strength : Strength.values()) {
            boolean describes = field == Field.DESCRIPTION && strength == Strength.NAME_OR_DESCRIPTION;
            Field wanted = describes ? Field.NAME : field;
            List<Integer> fitting = new ArrayList<>();
            for (int column = 0; column < keys.size(); column++) {
                Spellings.Fit fit = Spellings.fit(keys.get(column));
                if (fit != null && fit.field() == wanted && fit.strength() == strength && isFreeFor(field, column)) {
                    fitting.add(column);
                }
            }
            if (!fitting.isEmpty()) {
                return fitting;
            }
        }
        return List.of();
    }

    /** Barcodes that the user takes as product codes are still barcodes. */
    private boolean isFreeFor(Field field, int column) {
        return !columns.containsValue(column)
                || (field == Field.BARCODE && Objects.equals(columns.get(Field.SKU), column));
    }

    private void doubtPriceLikeHeaders() {
        List<Integer> priceLike = new ArrayList<>();
        for (int column = 0; column < headers.size(); column++) {
            String header = headers.get(column);
            if (!columns.containsValue(column)
                    && !header.startsWith(ExtraColumns.PREFIX)
                    && !Collections.disjoint(Spellings.PRICE_WORDS, HeaderKey.words(header))) {
                priceLike.add(column);
            }
        }
        if (!priceLike.isEmpty()) {
            doubts.add(doubt(Preview.Kind.PRICE_LIKE_HEADER, Field.PRICE, priceLike, "sheet.doubt.price-like"));
        }
    }

    private Doubt doubt(Preview.Kind kind, Field field, List<Integer> among, String code) {
        Message message = Message.of(
                code,
                NameList.columns(headers, among),
                field.label(),
                field.key(),
                Layout.letter(among.get(0)),
                NameList.columns(headers));
        return new Doubt(kind, field, among, message);
    }
}
