package app.lote.sheet.format.pdf;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A product's lines, or a line that belongs to none.
 *
 * @param cells one for each column of its block; none if the lines make no row
 */
record PrintedRow(List<Line> lines, List<String> cells) {
    static PrintedRow loose(Line line) {
        return new PrintedRow(List.of(line), List.of());
    }

    String text() {
        return lines.stream().map(Line::text).collect(Collectors.joining(" "));
    }
}
