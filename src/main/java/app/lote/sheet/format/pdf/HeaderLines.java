package app.lote.sheet.format.pdf;

import app.lote.sheet.value.CellWords;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.NumberWords;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a header from the other lines that hold no price: by its words or, where those are unknown, by its shape. */
final class HeaderLines {
    private static final int LONGEST_NAME = 45;
    private static final Pattern PAGE_NUMBER = Pattern.compile("(?i)\\b(?:p[aá]g\\p{L}*|hoja|folha|seite)\\.? ?\\d");

    private HeaderLines() {}

    static boolean namesPage(Run run) {
        return PAGE_NUMBER.matcher(run.text()).find();
    }

    static int knownNames(Line line) {
        return (int) line.runs().stream()
                .filter(run -> HeaderWords.isKnown(run.text()))
                .count();
    }

    /** @param product the nearest line with a price, if any */
    static boolean isHeader(Line line, @Nullable Line product) {
        if (line.hasPrice() || line.runs().stream().anyMatch(HeaderLines::isNoName)) {
            return false;
        }
        int known = knownNames(line);
        String first = line.first().text();
        boolean coded = Digits.anyIn(first) && first.indexOf(' ') < 0;
        if (known > 1 && known * 4 >= line.runs().size() && !coded) {
            return true;
        }
        return product != null && !coded && standsOver(product, line, known);
    }

    /** A header has words where the product under it has its prices, and is not one more product. */
    private static boolean standsOver(Line product, Line line, int known) {
        List<Run> overPrices = wordsOverPrices(line, product);
        if (overPrices.isEmpty()) {
            return false;
        }
        if (overPrices.stream().anyMatch(run -> HeaderWords.namesMoney(run.text()))) {
            return true;
        }
        boolean unlikeProduct = known > 0
                || !line.first().hasStyleOf(product.first())
                || (Digits.anyIn(product.first().text())
                        && !Digits.anyIn(line.text())
                        && line.first().overlap(product.first()) > 0);
        return unlikeProduct
                && line.runs().size() > 1
                && line.runs().size() * 2 >= product.runs().size();
    }

    private static boolean isNoName(Run run) {
        return run.text().length() > LONGEST_NAME || Heading.isOfLetterhead(run) || namesPage(run);
    }

    /** But for those that stand in for a price, and a long name that only reaches that far. */
    private static List<Run> wordsOverPrices(Line line, Line product) {
        List<Run> prices = product.runs().stream()
                .filter(run -> product.hasPrice() ? run.isPrice() : run.isNumber() && !run.equals(product.first()))
                .toList();
        return line.runs().stream()
                .filter(run -> !run.isNumber() && TextKind.hasLetters(run.text()))
                .filter(run -> prices.stream()
                        .anyMatch(price -> run.overlap(price) > -run.size()
                                && Math.abs(run.middle() - price.middle()) < run.size() * 5))
                .filter(run -> NumberWords.stock(run.text()) == null)
                .filter(run -> !NumberWords.isOnRequest(run.text()) && !CellWords.isPlaceholder(run.text()))
                .toList();
    }
}
