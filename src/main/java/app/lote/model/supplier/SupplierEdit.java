package app.lote.model.supplier;

import app.lote.model.origin.LoginChoices;
import app.lote.model.origin.MailFilter;
import app.lote.model.sheet.ReadOptions;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A supplier as it is to be saved, with what changes about its lists.
 *
 * @param supplier with an id of 0 if it is new. Its lists are not looked at
 * @param list null if no list's link, schedule or completeness changes
 * @param columns null if the way in which its known lists are read stays
 */
public record SupplierEdit(
        Supplier supplier,
        @Nullable ListEdit list,
        @Nullable Columns columns) {
    /**
     * One list as it is to be.
     *
     * @param link null leaves its link as it is, and empty text removes its origin
     * @param mail null unless the list is to come by e-mail, in place of whatever origin it has
     */
    public record ListEdit(
            int number,
            boolean partial,
            @Nullable String link,
            @Nullable Integer everyHours,
            @Nullable MailFilter mail,
            LoginChoices login) {
        public ListEdit(int number, boolean partial, @Nullable String link, @Nullable Integer everyHours) {
            this(number, partial, link, everyHours, null, LoginChoices.NONE);
        }

        public boolean replacesOrigin() {
            return link != null || mail != null;
        }

        /** Leaves the link out. */
        @Override
        public String toString() {
            return "list " + number;
        }
    }

    /**
     * Choices that are laid over those remembered for its lists, as far as each has those columns.
     *
     *
     * @param list the only list that they are for; null for all
     */
    public record Columns(ReadOptions reading, @Nullable Integer list) {

        public ListShape over(ListShape shape) {
            if (list != null && list != shape.list()) {
                return shape;
            }
            // A letter means another column in each list, so it counts only where it is plain which list is meant.
            Predicate<String> fits =
                    choice -> list != null || choice.isBlank() || ListShape.names(shape.headers(), choice);

            return new ListShape(
                    shape.list(),
                    shape.headers(),
                    reading.keepingChoices(fits).over(shape.reading()),
                    shape.fed(),
                    shape.newWords(),
                    null);
        }
    }

    public static SupplierEdit of(Supplier supplier) {
        return new SupplierEdit(supplier, null, null);
    }
}
