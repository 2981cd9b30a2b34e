package app.lote.sheet.column;

import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Table;
import app.lote.sheet.value.CleanText;
import java.util.List;
import java.util.stream.IntStream;

/** Lists headers and tabs inside a message. */
public final class NameList {

    private static final int MOST = 120;
    private static final int LONGEST_SAMPLE = 30;

    private NameList() {}

    public static String list(List<String> names) {
        return shortened(names.stream().map(NameList::quoted).toList());
    }

    public static String withSamples(List<String> names, List<String> samples) {
        return shortened(IntStream.range(0, names.size())
                .mapToObj(i -> sampled(quoted(names.get(i)), samples.get(i)))
                .toList());
    }

    private static String sampled(String name, String sample) {
        return sample.isEmpty() ? name : name + " (" + sample + ")";
    }

    /** Each with its letter, by which the user can name it too. */
    static String columns(Table table) {
        return shortened(IntStream.range(0, table.map().headers().size())
                .mapToObj(column -> column(table, column))
                .toList());
    }

    public static String column(Table table, int column) {
        List<String> headers = table.map().headers();
        return (table.letter(column) + " " + quoted(column < headers.size() ? headers.get(column) : "")).strip();
    }

    /** As in: C “Venda” (39,90). */
    static String candidates(Table table, List<Doubt.Candidate> candidates) {
        return shortened(candidates.stream()
                .map(candidate -> candidate(table, candidate))
                .toList());
    }

    public static String candidate(Table table, Doubt.Candidate candidate) {
        String names = String.join(
                " + ",
                candidate.offered().stream()
                        .map(column -> column(table, column))
                        .toList());
        return sampled(names, candidate.sample());
    }

    /** A cell's text, short and on one line. */
    static String sample(String text) {
        return CleanText.excerpt(text, LONGEST_SAMPLE).replace('\n', ' ');
    }

    private static String quoted(String name) {
        return name.isEmpty() ? "" : "“" + CleanText.excerpt(name).replace('\n', ' ') + "”";
    }

    private static String shortened(List<String> items) {
        return items.size() <= MOST ? String.join(", ", items) : String.join(", ", items.subList(0, MOST)) + "…";
    }
}
