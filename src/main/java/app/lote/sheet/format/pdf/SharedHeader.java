package app.lote.sheet.format.pdf;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.LaterHeader;
import app.lote.sheet.layout.Spellings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The one header under which tables are read whose prices have the same names. A later table may call its codes
 * otherwise, leave a column out or add one, and stand anywhere on the page.
 */
final class SharedHeader {
    private final List<String> names = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();
    private final Set<String> priceKeys = new HashSet<>();
    private final Map<Block, int[]> places = new HashMap<>();
    private final Block first;
    private int rows;

    SharedHeader(Block first) {
        this.first = first;
        List<String> own = keysOf(first);
        first.moneyColumns().forEach(column -> priceKeys.add(own.get(column)));
        int[] place = new int[own.size()];
        // A remark beside a few prices comes and goes, so it must not move the named columns from week to week.
        first.indexes()
                .boxed()
                .sorted(Comparator.comparing(
                        column -> first.columns().get(column).name().isEmpty()
                                && ColumnNames.isSparse(first.columns().get(column), first.columns())))
                .forEach(column ->
                        place[column] = append(first.columns().get(column).name(), own.get(column)));
        places.put(first, place);
    }

    /** Takes the table in, if its prices are the same kind as those under this header. */
    boolean admit(Block block) {
        if (places.containsKey(block)) {
            return true;
        }
        List<String> own = keysOf(block);
        if (priceKeys.isEmpty()
                || !own.containsAll(priceKeys)
                || !block.moneyColumns().mapToObj(own::get).allMatch(keys::contains)) {
            return false;
        }
        int[] place = own.stream().mapToInt(keys::indexOf).toArray();
        for (int column = 0; column < place.length; column++) {
            place[column] = place[column] >= 0 ? place[column] : counterpartOf(block, column, place);
        }
        int key = placesOf(first)[first.key()];
        if (Arrays.stream(place).noneMatch(at -> at == key)) {
            return false;
        }
        for (int column = 0; column < place.length; column++) {
            place[column] = place[column] >= 0
                    ? place[column]
                    : append(block.columns().get(column).name(), own.get(column));
        }
        places.put(block, place);
        return true;
    }

    /** Where each of an admitted table's columns stands under this header. */
    int[] placesOf(Block block) {
        return requireNonNull(places.get(block));
    }

    /** Up to the last column that has one. */
    List<String> names() {
        int end = names.size();
        while (end > 0 && names.get(end - 1).isEmpty()) {
            end--;
        }
        return names.subList(0, end);
    }

    void count(int more) {
        rows += more;
    }

    int rows() {
        return rows;
    }

    /** Whether the reader is sure to take it for a header in the middle of a sheet, and finds a code and a price in it. */
    boolean isKnown() {
        List<String> known =
                names().stream().filter(name -> Spellings.fit(name) != null).toList();
        return known.stream().anyMatch(name -> Spellings.names(Field.SKU, name))
                && known.stream().anyMatch(name -> Spellings.names(Field.PRICE, name))
                && LaterHeader.namesColumnsAnywhere(
                        new RawRow(1, names().stream().map(Cell::of).toList()));
    }

    private int append(String name, String key) {
        names.add(name);
        keys.add(key);
        return keys.size() - 1;
    }

    /** The free column that holds the same under another name, or -1. A section's title may stand in for a name. */
    private int counterpartOf(Block block, int column, int[] taken) {
        String name = block.columns().get(column).name();
        return first.indexes()
                .filter(other -> {
                    String otherName = first.columns().get(other).name();
                    boolean keysAlike =
                            column == block.key() && other == first.key() && block.hasCodes() == first.hasCodes();
                    boolean samePlace = column == other
                            && block.columns().size() == first.columns().size()
                            && block.columns().get(column).holdsWords()
                            && first.columns().get(other).holdsWords()
                            && !HeaderWords.isKnown(name);
                    return keysAlike
                            || samePlace
                            || (HeaderWords.namesCode(name) && HeaderWords.namesCode(otherName))
                            || (HeaderWords.namesGoods(name) && HeaderWords.namesGoods(otherName));
                })
                .map(other -> placesOf(first)[other])
                .filter(place -> Arrays.stream(taken).noneMatch(at -> at == place))
                .findFirst()
                .orElse(-1);
    }

    /** A column with no name, or with that of another, is told by its count among those of its kind. */
    private static List<String> keysOf(Block block) {
        Map<String, Integer> counts = new HashMap<>();
        return block.indexes()
                .mapToObj(column -> {
                    String name = HeaderWords.key(block.columns().get(column).name());
                    String key = name.isEmpty() && block.isMoney(column) ? "#" : name;
                    return key + " " + counts.merge(key, 1, Integer::sum);
                })
                .toList();
    }
}
