package app.lote.model.supplier;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.TermChoices;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the latest of a list's files with these headers was read.
 *
 * @param list the number of that list
 * @param fed the header of each column that fed a field, or a term, by the name that {@code --map} gives that
 * @param newWords its words for stock that counted as 0, for want of a count. Null if its stock was not on sale, so
 *     that its words have yet to be asked about
 * @param fingerprint that of the file, by which the same file again is known to be no news
 */
public record ListShape(
        int list,
        List<String> headers,
        ReadOptions reading,
        Map<String, String> fed,
        @Nullable List<String> newWords,
        @Nullable String fingerprint) {
    /** Those of its new words that the user has not given a count since. */
    public List<String> wordsWaiting() {
        return requireNonNullElse(newWords, List.<String>of()).stream()
                .filter(word -> !reading.terms().stockWords().containsKey(TermChoices.wordKey(word)))
                .toList();
    }

    public boolean givesStock() {
        return fed.containsKey(Field.STOCK.key()) || (fed.containsKey(ListTerm.AVAILABILITY.key()) && newWords != null);
    }

    /** Whether a choice names columns among these headers, and none by a letter. It may join several with + or |. */
    public static boolean names(List<String> headers, String choice) {
        Set<String> known = SupplierFit.keysOf(headers);
        return known.containsAll(SupplierFit.keysOf(List.of(choice)))
                || known.containsAll(SupplierFit.keysOf(List.of(choice.split("[+|]", -1))));
    }

    /** The choices of a column with another one for these headers. Those for a file's other tables stay. */
    public static List<String> replacing(List<String> choices, List<String> headers, String choice) {
        return Stream.concat(
                        choices.stream()
                                .filter(other -> other.isBlank()
                                        || (!names(headers, other)
                                                && !other.equals(TermChoices.SAME)
                                                && !other.matches("[A-Za-z]{1,2}(\\+[A-Za-z]{1,2})*"))),
                        Stream.of(choice))
                .distinct()
                .toList();
    }
}
