package app.lote.sheet.layout;

import app.lote.model.sheet.Layout;
import app.lote.sheet.value.CleanText;
import java.util.List;
import java.util.stream.IntStream;

/** Lists headers and sheets inside a message. */
final class NameList {
    private static final int MOST = 120;

    private NameList() {}

    static String list(List<String> names) {
        return shortened(names.stream().map(NameList::quoted).toList());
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
