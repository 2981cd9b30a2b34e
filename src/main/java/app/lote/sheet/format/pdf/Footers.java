package app.lote.sheet.format.pdf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the lines that come again at the foot of the pages, with at most another number in them. */
final class Footers {
    private static final float SAME_HEIGHT = 3;
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private Footers() {}

    static List<Page> removeFrom(List<Page> pages) {
        Map<String, Integer> counts = new HashMap<>();
        for (Page page : pages) {
            page.lines().stream()
                    .map(line -> keyOf(line, page))
                    .distinct()
                    .forEach(key -> counts.merge(key, 1, Integer::sum));
        }
        int least = Math.max(2, (pages.size() + 2) / 3);
        List<Page> without = new ArrayList<>();
        for (Page page : pages) {
            int end = page.lines().size();
            while (end > 0 && isFooter(page.lines().get(end - 1), page, counts, least)) {
                end--;
            }
            without.add(new Page(page.number(), page.rotation(), page.lines().subList(0, end), page.pictured()));
        }
        return without;
    }

    /** The line's text, less its numbers. */
    static String wordingOf(Line line) {
        return NUMBER.matcher(line.text()).replaceAll("0");
    }

    private static String withoutNumberOf(Page page, Line line) {
        return Arrays.stream(line.text().split(" ", -1))
                .filter(word -> !word.equals(Integer.toString(page.number())))
                .collect(Collectors.joining(" "));
    }

    private static boolean isFooter(Line line, Page page, Map<String, Integer> counts, int least) {
        return counts.getOrDefault(keyOf(line, page), 0) >= least && HeaderLines.knownNames(line) < 2;
    }

    /** Two products may differ only in their numbers, so a line that may be one may differ only in the page's. */
    private static String keyOf(Line line, Page page) {
        Run last = line.runs().get(line.runs().size() - 1);
        boolean product = line.hasPrice()
                || TextKind.endsInPrice(last.text())
                || TextKind.endsInCents(last.text())
                || (last.isNumber() && last.text().length() > 2);
        return Math.round(line.baseline() / SAME_HEIGHT) + (product ? withoutNumberOf(page, line) : wordingOf(line));
    }
}
