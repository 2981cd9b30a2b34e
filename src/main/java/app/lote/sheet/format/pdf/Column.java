package app.lote.sheet.format.pdf;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A stretch of the page's width in which a table's cells stand.
 *
 * @param name empty if the header has none for it
 * @param runs those that it was found from; none for a name with nothing under it
 */
record Column(String name, float left, float right, List<Run> runs) {
    Column named(String other) {
        return new Column(other, left, right, runs);
    }

    Column joinedWith(Column next) {
        return new Column(
                name.isEmpty() ? next.name : name,
                left,
                next.right,
                Stream.concat(runs.stream(), next.runs.stream()).toList());
    }

    float width() {
        return right - left;
    }

    /** Whether that holds for more than half of its runs. */
    boolean isMostly(Predicate<Run> test) {
        return runs.stream().filter(test).count() * 2 > runs.size();
    }

    boolean holdsWords() {
        return isMostly(run -> !run.isNumber());
    }

    /** A code such as 10.250 looks like a price, and a price with no cents like a code. The name settles both. */
    boolean holdsMoney() {
        return HeaderWords.namesMoney(name)
                ? runs.stream().anyMatch(Run::isNumber)
                : isMostly(Run::isPrice) && !HeaderWords.namesCode(name);
    }
}
