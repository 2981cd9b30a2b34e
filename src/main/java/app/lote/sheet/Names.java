package app.lote.sheet;

import app.lote.model.Layout;
import java.util.List;
import java.util.stream.IntStream;

/** Lists headers and sheets inside a message. */
final class Names {
    private static final int MOST = 120;

    private Names() {}

    static String list(List<String> names) {
        return shortened(names.stream().map(Names::quoted).toList());
    }

    /** Each with its letter, by which the user can name it too. */
    static String columns(List<String> headers, List<Integer> columns) {
        return shortened(columns.stream()
                .map(column -> (Layout.letter(column) + " " + quoted(headers.get(column))).strip())
                .toList());
    }

    static String columns(List<String> headers) {
        return columns(headers, IntStream.range(0, headers.size()).boxed().toList());
    }

    private static String quoted(String name) {
        return name.isEmpty() ? "" : "“" + CleanText.excerpt(name).replace('\n', ' ') + "”";
    }

    private static String shortened(List<String> items) {
        return items.size() <= MOST ? String.join(", ", items) : String.join(", ", items.subList(0, MOST)) + "…";
    }
}
