package app.lote.model.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a person has put a rejected row right. A later file's row with that code is read in the same way, as long as all
 * of those cells still have the text that they had.
 *
 * @param edit the number of the edit that saved the row; 0 while it has none
 */
public record RowMend(long edit, String code, List<MendedCell> cells) {
    /**
     * One cell, by its header.
     *
     * @param isAmount whether {@code mended} is a price or a cost as a plain decimal, and not text to be read as the file's
     * @param currency that of the amount, if the person has named one
     */
    public record MendedCell(
            String header,
            String found,
            String mended,
            boolean isAmount,
            @Nullable String currency) {}

    public RowMend madeBy(long number) {
        return new RowMend(number, code, cells);
    }
}
