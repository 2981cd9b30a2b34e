package app.lote.sheet.layout;

import app.lote.model.sheet.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the same table several times across a sheet, as a list is laid out to fill a printed page. */
public final class SideBySide {

    private SideBySide() {}

    /** One whole block, unless the header's names come again in the same order. */
    public static List<Table.Block> blocksOf(Header header) {
        List<Integer> named = new ArrayList<>();
        for (int column = 0; column < header.names().size(); column++) {
            if (!header.names().get(column).isEmpty()) {
                named.add(column);
            }
        }
        for (int size = 2; size * 2 <= named.size(); size++) {
            int times = 1;
            while ((times + 1) * size <= named.size() && isRepeat(header, named, size, times * size)) {
                times++;
            }
            if (times > 1 && namesNoField(header, named.subList(times * size, named.size()))) {
                return split(named, size, times);
            }
        }
        return List.of(Table.Block.WHOLE);
    }

    /** Across an empty column, another spelling of the same field is the same column too. */
    private static boolean isRepeat(Header header, List<Integer> named, int size, int start) {
        boolean apart = named.get(start) > named.get(start - 1) + 1;
        Set<String> different = new HashSet<>();
        for (int i = 0; i < size; i++) {
            String first = header.spellings().get(named.get(i));
            String again = header.spellings().get(named.get(start + i));
            if (!first.equalsIgnoreCase(again) && !(apart && nameOneField(first, again))) {
                return false;
            }
            different.add(first);
        }
        return different.size() > 1;
    }

    private static boolean nameOneField(String one, String other) {
        Spellings.Fit fit = Spellings.fit(one);
        Spellings.Fit otherFit = Spellings.fit(other);
        return fit != null && otherFit != null && fit.field() == otherFit.field();
    }

    /** In "Code, Name, Code, Name, Price" the first two are a group's, and not a table of their own. */
    private static boolean namesNoField(Header header, List<Integer> rest) {
        for (int column : rest) {
            String spelling = header.spellings().get(column);
            if (Spellings.fit(spelling) != null || Spellings.namesMoney(spelling)) {
                return false;
            }
        }
        return true;
    }

    private static List<Table.Block> split(List<Integer> named, int size, int times) {
        List<Table.Block> blocks = new ArrayList<>();
        for (int block = 0; block < times; block++) {
            blocks.add(new Table.Block(
                    block == 0 ? 0 : named.get(block * size),
                    block == times - 1 ? Integer.MAX_VALUE : named.get((block + 1) * size)));
        }
        return blocks;
    }
}
