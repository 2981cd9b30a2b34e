package app.lote.sheet.format.excel;

import app.lote.sheet.format.OpenMerges;
import app.lote.sheet.format.SheetLimit;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * The merged ranges of a sheet, which Excel lists after its cells and in any order. A printed report has several in each
 * row, so each is packed into a long: first row, first column, last row, last column, from the highest bits down.
 */
public final class MergeList {
    private static final int ROW_BITS = 20;
    private static final int COLUMN_BITS = 11;
    private static final int CORNER_BITS = ROW_BITS + COLUMN_BITS;
    private static final int LAST_ROW = (1 << ROW_BITS) - 1;
    private static final int LAST_COLUMN = (1 << COLUMN_BITS) - 1;

    private final long[] ranges;

    private MergeList(long[] ranges) {
        this.ranges = ranges;
        Arrays.sort(ranges);
    }

    /** Gathers the ranges. */
    public static final class Builder {
        private final LongStream.Builder ranges = LongStream.builder();
        private int count;

        /** Rows and columns count from 0. */
        public void add(long firstRow, long lastRow, long firstColumn, long lastColumn) {
            if (Math.min(firstRow, lastRow) >= 0 && firstRow <= LAST_ROW && firstColumn <= LAST_COLUMN) {
                SheetLimit.MERGES.check(++count);
                ranges.add(corner(firstRow, firstColumn) << CORNER_BITS | corner(lastRow, lastColumn));
            }
        }

        public MergeList build() {
            return new MergeList(ranges.build().toArray());
        }

        private static long corner(long row, long column) {
            return Math.min(row, LAST_ROW) << COLUMN_BITS | Math.min(column, LAST_COLUMN);
        }
    }

    /** One reading of the sheet, from top to bottom. */
    public final class Cursor {
        private final OpenMerges open = new OpenMerges();
        private int next;

        /** The merges that have begun by this row, which counts from 1. */
        public OpenMerges at(long row) {
            for (; next < ranges.length && rowOf(ranges[next] >> CORNER_BITS) <= row; next++) {
                long first = ranges[next] >> CORNER_BITS;
                long last = ranges[next];
                open.add(rowOf(first), rowOf(last), first & LAST_COLUMN, last & LAST_COLUMN);
            }
            return open;
        }
    }

    public Cursor cursor() {
        return new Cursor();
    }

    private static long rowOf(long corner) {
        return (corner >> COLUMN_BITS & LAST_ROW) + 1;
    }
}
