package app.lote.sheet.format.pdf;

import app.lote.sheet.value.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes rows of the lines that one table has in one section. */
final class RowAssembly {
    private final Block block;
    private final @Nullable PlacedLine sample;

    private RowAssembly(Block block, List<PlacedLine> lines) {
        this.block = block;
        sample = lines.stream()
                .filter(line -> line.hasAmount() && line.hasKey())
                .findFirst()
                .orElse(null);
    }

    /** Every line is in one of the rows. */
    static List<PrintedRow> of(Section section, Block block) {
        List<PlacedLine> lines = new ArrayList<>();
        List<PrintedRow> stopped = new ArrayList<>();
        Line product = null;
        for (Line whole : section.lines()) {
            Line line = block.partOf(whole).orElse(null);
            if (line == null) {
                continue;
            }
            // Beside another table's product, a header is only part of a line, and has started no section.
            boolean header = whole.hasPrice() && product != null && HeaderLines.isHeader(line, product);
            if (!stopped.isEmpty() || (header && !repeatsNames(line, block))) {
                stopped.add(PrintedRow.loose(line));
            } else if (!header) {
                lines.add(new PlacedLine(line, block));
                product = line.hasPrice() ? line : product;
            }
        }
        WrappedNumbers.mend(lines, block);
        lines.removeIf(line -> line.filled().findAny().isEmpty());
        RowAssembly assembly = new RowAssembly(block, lines);
        return Stream.concat(LineGroups.of(lines, block).stream().map(assembly::rowOf), stopped.stream())
                .toList();
    }

    private static boolean repeatsNames(Line line, Block block) {
        return line.runs().stream()
                .allMatch(run -> block.columns().stream()
                        .anyMatch(column -> column.name().equals(run.text())));
    }

    private PrintedRow rowOf(List<PlacedLine> group) {
        List<Line> lines = group.stream().map(PlacedLine::line).toList();
        boolean priced = group.stream().anyMatch(PlacedLine::hasAmount);
        boolean read = group.stream().noneMatch(PlacedLine::isDoubtful)
                && !hasTwoCodes(group)
                && (priced ? isIdentified(group) : isProductWithoutPrice(group.get(0)));
        return new PrintedRow(
                lines,
                read ? block.indexes().mapToObj(column -> textOf(group, column)).toList() : List.of());
    }

    /** The page's number at its foot may stand under the prices, but has nothing beside it that a product has. */
    private boolean isIdentified(List<PlacedLine> group) {
        return group.stream().anyMatch(PlacedLine::hasKey)
                && (sample == null
                        || !sample.line().hasPrice()
                        || group.stream().anyMatch(line -> line.line().hasPrice() || looksLikeProduct(line)));
    }

    /** One price may be centred beside two codes. The rest of a code that has wrapped is shorter than its start. */
    private boolean hasTwoCodes(List<PlacedLine> group) {
        List<Run> parts = group.stream()
                .map(line -> line.at(block.key()))
                .filter(Objects::nonNull)
                .toList();
        return parts.size() > 1
                && block.hasCodes()
                && block.isSpaceless(block.key())
                && !endsInHyphen(parts.get(0).text())
                && parts.get(1).text().length() >= parts.get(0).text().length() - 1;
    }

    private boolean isProductWithoutPrice(PlacedLine line) {
        return line.filled().count() > 1
                && looksLikeProduct(line)
                && (block.hasCodes()
                        || block.moneyColumns().anyMatch(column -> line.at(column) != null)
                        || line.filled().count() > 2);
    }

    private boolean looksLikeProduct(PlacedLine line) {
        Run key = line.at(block.key());
        Run usual = sample == null ? null : sample.at(block.key());
        Column column = block.columns().get(block.key());
        return key != null
                && usual != null
                && key.hasSizeOf(usual)
                && key.overlap(column.left(), column.right()) > 0
                && !block.reachesPast(block.key(), key)
                && !Heading.isOfLetterhead(key)
                && line.line().runs().stream().noneMatch(HeaderLines::namesPage)
                && (!block.hasCodes() || Digits.anyIn(key.text()) || line.hasAmount());
    }

    private String textOf(List<PlacedLine> group, int column) {
        StringBuilder text = new StringBuilder();
        for (PlacedLine line : group) {
            Run run = line.at(column);
            if (run != null) {
                boolean broken = text.isEmpty() || endsInHyphen(text) || holdsCodes(column);
                text.append(broken ? "" : " ").append(run.text());
            }
        }
        return text.toString();
    }

    /** A code wraps wherever its cell ends, and a name between two words. */
    private boolean holdsCodes(int column) {
        return block.isSpaceless(column) && block.columns().get(column).isMostly(run -> Digits.anyIn(run.text()));
    }

    private static boolean endsInHyphen(CharSequence text) {
        int length = text.length();
        return length > 1 && text.charAt(length - 1) == '-' && text.charAt(length - 2) != ' ';
    }
}
