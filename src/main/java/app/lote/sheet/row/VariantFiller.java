package app.lote.sheet.row;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.NumberCells;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.Spellings.Role;
import app.lote.sheet.value.CellWords;
import app.lote.sheet.value.HeaderKey;
import app.lote.sheet.value.Numeral;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a variant the name and the price that a shop's export puts only on an earlier row. That row is found by a
 * handle (Shopify, Wix), by a column that names it (WooCommerce, Bling), or by standing above (Vendure, Squarespace).
 */
final class VariantFiller {

    /** Bling names a variant by its options alone: "Cor:Azul;Tamanho:M". */
    private static final Pattern OPTIONS = Pattern.compile("[^:;]{1,30}:[^:; ][^:;]*+(?:;[^:;]{1,30}:[^:;]++){0,9};?");

    private static final String BY_ID = "id:";

    private final Columns columns;
    private final TextIndex earlier;
    private final int handle;
    private final int parent;
    private final int id;
    private final int kind;
    private final int option;
    private final int surcharge;
    private final int storeView;
    private final boolean parentIsId;
    private Cell nameAbove = Cell.BLANK;

    private VariantFiller(Columns columns, TextIndex earlier) {
        this.columns = columns;
        this.earlier = earlier;
        handle = column(Role.HANDLE);
        parent = column(Role.PARENT);
        id = column(Role.ID);
        kind = column(Role.KIND);
        option = column(Role.OPTION);
        surcharge = column(Role.SURCHARGE);
        storeView = column(Role.STORE_VIEW);
        parentIsId = id >= 0 && HeaderKey.of(columns.header(parent)).endsWith("id");
    }

    /** Null if the headers show no variants. */
    static @Nullable VariantFiller of(Columns columns, TextIndex earlier) {
        return isNeededFor(columns) ? new VariantFiller(columns, earlier) : null;
    }

    static boolean isNeededFor(Columns columns) {
        return Stream.of(Role.HANDLE, Role.PARENT, Role.OPTION, Role.STORE_VIEW)
                .anyMatch(role -> role.indexIn(columns.table().map().headers()) >= 0);
    }

    private int column(Role role) {
        ColumnMap map = columns.table().map();
        int column = role.indexIn(map.headers());
        return map.ignored().contains(column) && (role == Role.PARENT || role == Role.STORE_VIEW) ? -1 : column;
    }

    /** Must see every row, in order. */
    FilledRow fillIn(FilledRow filled, @Nullable RawRow next) {
        RawRow row = filled.row();
        Cell code = columns.code(row);
        if (!row.at(storeView).isBlank() && earlier.get("code " + code.value()) != null) {
            return filled.skipped("sheet.row.store-view");
        }
        if (!row.at(parent).isBlank()) {
            return inherit(filled, earlier.get(keyOfParent(row.at(parent).value())));
        }
        boolean holdsVariants = CellWords.isParentKind(row.at(kind).text());
        remember(row, code, holdsVariants);
        boolean codeless = code.isBlank() || !columns.handleCode(row).isEmpty();
        if (holdsVariants && codeless && (parent >= 0 || (next != null && sharesHandle(row, next)))) {
            return filled.skipped("sheet.row.parent");
        }
        if (!name(row).isBlank()) {
            nameAbove = name(row);
            return filled;
        }
        if (!row.at(handle).isBlank()) {
            return inherit(filled, earlier.get("handle " + row.at(handle).text()));
        }
        return row.at(option).isBlank() || handle >= 0 ? filled : filled.with(columns.of(Field.NAME), nameAbove);
    }

    private boolean sharesHandle(RawRow row, RawRow next) {
        return !row.at(handle).isBlank()
                && row.at(handle).text().equals(next.at(handle).text());
    }

    private String keyOfParent(String reference) {
        if (reference.startsWith(BY_ID)) {
            return "id " + reference.substring(BY_ID.length());
        }
        return (parentIsId ? "id " : "code ") + reference;
    }

    /** In Shopify's layout the first row is a variant itself, whose price says nothing about the others. */
    private void remember(RawRow row, Cell code, boolean holdsVariants) {
        if (!row.at(handle).isBlank() && (holdsVariants || !name(row).isBlank())) {
            earlier.put("handle " + row.at(handle).text(), shared(row, holdsVariants));
        }
        if (!code.isBlank() && (parent >= 0 || storeView >= 0)) {
            earlier.put("code " + code.value(), parent >= 0 ? shared(row, true) : "");
        }
        if (!row.at(id).isBlank() && parent >= 0 && (holdsVariants || parentIsId || kind < 0)) {
            earlier.put("id " + row.at(id).value(), shared(row, true));
        }
    }

    /** The name, the price with one reading, its currency, and the currency column's text. */
    private String shared(RawRow row, boolean withPrice) {
        Numeral price = withPrice ? row.at(columns.of(Field.PRICE)).numeral() : null;
        return String.join(
                TextIndex.SEPARATOR,
                name(row).text(),
                price == null
                        ? ""
                        : price.readWith(columns.decimalOf(Field.PRICE)).toPlainString(),
                price == null ? "" : requireNonNullElse(price.currency(), ""),
                row.at(columns.of(Field.CURRENCY)).text());
    }

    private FilledRow inherit(FilledRow variant, @Nullable String shared) {
        if (shared == null || shared.isEmpty()) {
            return variant;
        }
        String[] parts = shared.split(TextIndex.SEPARATOR, -1);
        RawRow row = variant.row();
        boolean namedByOptions = !parts[0].isEmpty()
                && OPTIONS.matcher(name(row).text()).matches()
                && !name(row).text().startsWith(parts[0]);
        FilledRow filled = namedByOptions ? variant.withOptions(name(row).value()) : variant;
        if (namedByOptions || name(row).isBlank()) {
            filled = filled.with(columns.of(Field.NAME), Cell.of(parts[0]));
        }
        Cell price = row.at(columns.of(Field.PRICE));
        Numeral own = price.numeral();
        // Bling writes 0 for a variant that sells at its parent's price.
        boolean unpriced =
                price.isBlank() || (namedByOptions && own != null && own.value().signum() == 0);
        if (unpriced && !parts[1].isEmpty()) {
            filled = filled.with(columns.of(Field.PRICE), priceFrom(new BigDecimal(parts[1]), parts[2], row));
            if (row.at(columns.of(Field.CURRENCY)).isBlank()) {
                filled = filled.with(columns.of(Field.CURRENCY), Cell.of(parts[3]));
            }
        }
        return filled;
    }

    /** Wix gives what a variant costs more than its parent. A surcharge that is no number rejects the row. */
    private Cell priceFrom(BigDecimal parents, String currency, RawRow row) {
        Cell more = row.at(surcharge);
        Numeral added = more.numeral();
        if (added == null && !more.isBlankAsNumber()) {
            return more;
        }
        BigDecimal price = added == null ? parents : parents.add(added.readWith(columns.decimalOf(Field.PRICE)));
        return NumberCells.of(price, price.toPlainString(), currency.isEmpty() ? null : currency);
    }

    private Cell name(RawRow row) {
        return row.at(columns.of(Field.NAME));
    }
}
