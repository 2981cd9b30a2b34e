package app.lote.ui.preview;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Table;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's corrections to the columns of one table. Whatever they leave alone, Lote goes on working out. */
record ColumnEdits(ColumnMap shown) {

    /** Makes a column feed a field. The fields that it fed until now are left with no column. */
    UnaryOperator<ReadOptions> feed(int column, Field field) {
        return edit(field, pick -> freed(pick, column).with(field, column));
    }

    /** The columns keep their other uses: a name or a barcode that serves as the code is still one. */
    UnaryOperator<ReadOptions> code(List<Integer> columns, List<Integer> spare) {
        return edit(Field.SKU, pick -> pick.withCode(columns, spare).withIgnored(without(pick.ignored(), columns)));
    }

    UnaryOperator<ReadOptions> addToCode(int column) {
        return code(Stream.concat(shown.code().stream(), Stream.of(column)).toList(), List.of());
    }

    UnaryOperator<ReadOptions> keepAsExtra(int column) {
        return edit(null, pick -> freed(pick, column));
    }

    UnaryOperator<ReadOptions> ignore(int column) {
        return edit(null, pick -> {
            ColumnMap freed = freed(pick, column);
            return freed.withIgnored(
                    Stream.concat(freed.ignored().stream(), Stream.of(column)).toList());
        });
    }

    UnaryOperator<ReadOptions> decline(Field field) {
        return edit(field, pick -> pick.with(field, ColumnMap.NONE));
    }

    /**
     * Adds every column that the user saw as their choice, so that it is remembered. A field with no column is left
     * undecided, since the rest of the file may still raise a question about it. So is the price, unless it comes from the sheet.
     */
    static ReadOptions confirmed(ReadOptions options, Layout layout, PriceUse prices) {
        ReadOptions all = options;
        // A pick has room for one column, and would replace the choice of several.
        boolean addsUpStock = layout.tables().stream()
                .anyMatch(table -> table.columnsOf(Field.STOCK).size() > 1);
        for (ColumnMap shown :
                layout.tables().stream().map(Table::map).distinct().toList()) {
            ColumnMap pick = new ColumnEdits(shown).pickIn(options);
            for (Field field : shown.columns().keySet()) {
                if (field == Field.SKU) {
                    pick = pick.withCode(shown.code(), shown.spareCode());
                } else if (field == Field.STOCK ? !addsUpStock : field != Field.PRICE || prices == PriceUse.SHEET) {
                    pick = pick.with(field, shown.of(field));
                }
            }
            all = all.withPick(pick);
        }
        return all;
    }

    /** With no column chosen as the price, and none declined. */
    static ReadOptions withPriceOpen(ReadOptions options) {
        ReadOptions open = options.withColumn(Field.PRICE, List.of());
        for (ColumnMap pick : options.picks()) {
            open = open.withPick(pick.with(Field.PRICE, ColumnMap.UNDECIDED));
        }
        return open;
    }

    /** A choice here replaces one that came with the file, from the terminal or the API. */
    private UnaryOperator<ReadOptions> edit(@Nullable Field field, UnaryOperator<ColumnMap> change) {
        return options -> {
            ReadOptions changed = options.withPick(change.apply(pickIn(options)));
            return field == null ? changed : changed.withColumn(field, List.of());
        };
    }

    private ColumnMap pickIn(ReadOptions options) {
        return options.pickFor(shown.headers())
                .orElse(ColumnMap.undecided(shown.headers()).withIgnored(shown.ignored()));
    }

    private ColumnMap freed(ColumnMap pick, int column) {
        ColumnMap freed = pick.withIgnored(without(pick.ignored(), List.of(column)));
        for (Field field : Field.ALL) {
            if (field != Field.SKU && shown.of(field) == column) {
                freed = freed.with(field, ColumnMap.NONE);
            }
        }
        if (!shown.code().contains(column) && !shown.spareCode().contains(column)) {
            return freed;
        }
        List<Integer> code = without(shown.code(), List.of(column));
        return code.isEmpty()
                ? freed.with(Field.SKU, ColumnMap.NONE)
                : freed.withCode(code, without(shown.spareCode(), List.of(column)));
    }

    private static List<Integer> without(List<Integer> columns, List<Integer> others) {
        return columns.stream().filter(column -> !others.contains(column)).toList();
    }
}
