package app.lote.model.sheet;

import java.nio.IntBuffer;
import java.util.List;

/**
 * One page of a PDF as it looks, and where on it Lote has found its columns.
 *
 * @param page from 1
 * @param width in pixels
 * @param pixels ARGB, line by line
 * @param scale the pixels to a point
 * @param unreadPages all the file's pages that have a line which was not read, in order
 */
public record PagePicture(
        int page, int pages, int width, IntBuffer pixels, double scale, List<Area> areas, List<Integer> unreadPages) {
    /**
     * A column of one table, or a line that holds a price and was not read. Places are in points from the top left.
     *
     * @param row one of its rows, which tells its table
     * @param column from 0, or {@link #NOT_READ}
     */
    public record Area(int row, int column, double left, double top, double right, double bottom) {
        public static final int NOT_READ = -1;
    }

    public int height() {
        return pixels.capacity() / width;
    }
}
