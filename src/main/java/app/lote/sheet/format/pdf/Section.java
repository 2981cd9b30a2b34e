package app.lote.sheet.format.pdf;

import java.util.List;

/**
 * The lines of one page that stand under one header.
 *
 * @param continued whether that header is on an earlier page
 * @param shift how far the lines were moved to the right, to stand where they do on the header's page
 */
record Section(int page, Heading heading, boolean continued, List<Line> lines, float shift) {
    Section movedBy(float distance) {
        return new Section(
                page,
                heading,
                continued,
                lines.stream().map(line -> line.movedBy(distance)).toList(),
                distance);
    }
}
