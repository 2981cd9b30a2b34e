package app.lote.sheet.format.pdf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Cuts a file's lines at each header and at each page's end. */
final class Sections {
    private final List<Line> lines = new ArrayList<>();
    private final List<Integer> pageOfLine = new ArrayList<>();
    private final Predicate<Line> priced;

    /** The header that starts at a line, by that line's index. */
    private final Map<Integer, Heading> headings = new HashMap<>();

    private final BitSet inHeader = new BitSet();

    /** Lines that stood above a header. At the top of a later page they are the same title, and start no table. */
    private final Set<String> titles = new HashSet<>();

    private Sections(List<Page> pages, Predicate<Line> priced) {
        this.priced = priced;
        for (Page page : pages) {
            lines.addAll(page.lines());
            pageOfLine.addAll(Collections.nCopies(page.lines().size(), page.number()));
        }
    }

    /** @param priced whether a line looks like a product with its price */
    static List<Section> of(List<Page> pages, Predicate<Line> priced) {
        Sections sections = new Sections(pages, priced);
        sections.findHeaders();
        return sections.cut();
    }

    private void findHeaders() {
        int start = 0;
        for (int index = 0; index <= lines.size(); index++) {
            Line line = index < lines.size() ? lines.get(index) : null;
            if (line == null || isProduct(index)) {
                findHeader(start, index, line);
                start = index + 1;
            }
        }
    }

    /** Where prices have no cents, a header with a number among its names looks like a product at first. */
    private boolean isProduct(int index) {
        Line line = lines.get(index);
        return priced.test(line) && (line.hasPrice() || !HeaderLines.isHeader(line, null));
    }

    /** Among the lines between two products. Where several could be one, each page's best counts. */
    private void findHeader(int start, int end, @Nullable Line product) {
        int best = -1;
        for (int index = start; index < end; index++) {
            Line line = lines.get(index);
            if (inHeader.get(index)
                    || titles.contains(Footers.wordingOf(line))
                    || !HeaderLines.isHeader(line, product)) {
                continue;
            }
            boolean full = HeaderLines.knownNames(line) > 1 && (best < 0 || !isRemarkUnder(lines.get(best), line));
            if (best >= 0 && HeaderLines.knownNames(lines.get(best)) > 1 && (full || !onOnePage(best, index))) {
                int after = take(best, start, end);
                best = index < after ? -1 : index;
            } else if (best < 0 || rank(line) >= rank(lines.get(best))) {
                best = index;
            }
        }
        if (best >= 0) {
            take(best, start, end);
        }
    }

    /** Such as "any quantity" under each name of a price. */
    private static boolean isRemarkUnder(Line header, Line line) {
        return line.runs().size() < header.runs().size()
                && line.first().left() > header.first().right()
                && line.baseline() - header.baseline() < header.size() * 4;
    }

    private static int rank(Line line) {
        return line.runs().size() + HeaderLines.knownNames(line) * 2;
    }

    /** Notes the header with all its lines, and gives the index after them. */
    private int take(int index, int start, int end) {
        Heading heading = Heading.of(lines.get(index));
        int top = index;
        int bottom = index;
        while (bottom + 1 < end
                && onOnePage(index, bottom + 1)
                && heading.goesOnIn(lines.get(bottom + 1), lines.get(bottom))) {
            heading = heading.over(lines.get(++bottom));
        }
        while (top > start
                && !inHeader.get(top - 1)
                && onOnePage(index, top - 1)
                && heading.goesOnIn(lines.get(top - 1), lines.get(top))) {
            heading = heading.under(lines.get(--top));
        }
        if (headings.isEmpty()) {
            lines.subList(0, top).stream()
                    .filter(line -> HeaderLines.knownNames(line) < 2)
                    .forEach(line -> titles.add(Footers.wordingOf(line)));
        }
        headings.put(top, heading);
        inHeader.set(top, bottom + 1);
        return bottom + 1;
    }

    private boolean onOnePage(int one, int other) {
        return pageOfLine.get(one).equals(pageOfLine.get(other));
    }

    private List<Section> cut() {
        List<Section> sections = new ArrayList<>();
        Heading heading = Heading.NONE;
        for (int index = 0; index < lines.size(); index++) {
            boolean starts = headings.containsKey(index);
            heading = headings.getOrDefault(index, heading);
            if (starts || index == 0 || !onOnePage(index - 1, index)) {
                sections.add(new Section(pageOfLine.get(index), heading, !starts, new ArrayList<>(), 0));
            }
            if (!inHeader.get(index)) {
                sections.get(sections.size() - 1).lines().add(lines.get(index));
            }
        }
        return sections;
    }
}
