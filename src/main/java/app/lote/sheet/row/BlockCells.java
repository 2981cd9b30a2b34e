package app.lote.sheet.row;

import app.lote.model.sheet.Table;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.Merge;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.value.TextGuard;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Cuts the cells of one table out of a sheet's row. The survey and the reader must agree on which rows that leaves. */
public final class BlockCells {

    private BlockCells() {}

    /** Counted from the block's first column, and with {@code ="00123"} as {@code 00123}; null if it is blank there. */
    public static @Nullable RawRow of(RawRow row, Table.Block block) {
        RawRow cut = block.isWhole() ? row : cut(row, block);
        return cut == null ? null : withoutFormulas(cut);
    }

    /** The rows that are not blank in that block. */
    public static List<RawRow> of(List<RawRow> rows, Table.Block block) {
        List<RawRow> within = new ArrayList<>();
        for (RawRow row : rows) {
            RawRow cut = of(row, block);
            if (cut != null) {
                within.add(cut);
            }
        }
        return within;
    }

    /** Those of a sheet's columns that lie in the block, counted from its first. */
    public static Set<Integer> columns(Set<Integer> columns, Table.Block block) {
        Set<Integer> within = new HashSet<>();
        for (int column : columns) {
            if (column >= block.first() && column < block.end()) {
                within.add(column - block.first());
            }
        }
        return within;
    }

    private static @Nullable RawRow cut(RawRow row, Table.Block block) {
        int end = Math.min(block.end(), row.cells().size());
        List<Merge> merges = new ArrayList<>();
        for (Merge merge : row.merges()) {
            if (merge.firstColumn() >= block.first() && merge.firstColumn() < block.end()) {
                merges.add(new Merge(
                        merge.firstRow(),
                        merge.lastRow(),
                        merge.firstColumn() - block.first(),
                        Math.min(merge.lastColumn(), block.end() - 1) - block.first(),
                        merge.value()));
            }
        }
        List<Cell> cells = row.cells().subList(Math.min(block.first(), end), end);
        RawRow cut = new RawRow(row.number(), cells, row.hidden(), columns(row.struckColumns(), block), merges);
        return cut.filled() == 0 ? null : cut;
    }

    private static RawRow withoutFormulas(RawRow row) {
        List<Cell> cells = row.cells();
        List<Cell> plain = null;
        for (int column = 0; column < cells.size(); column++) {
            String inside = TextGuard.insideFormula(cells.get(column).text());
            if (inside != null) {
                plain = plain == null ? new ArrayList<>(cells) : plain;
                plain.set(column, Cell.of(inside));
            }
        }
        return plain == null ? row : row.withCells(plain);
    }
}
