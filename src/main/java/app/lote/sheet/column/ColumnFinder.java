package app.lote.sheet.column;

import app.lote.model.sheet.Layout;
import app.lote.sheet.row.ExtraColumns;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.HeaderKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Finds the column that the user means by a header or a letter. */
public final class ColumnFinder {
    private static final int LONGEST_TYPED = 40;

    private final List<String> headers;
    private final int lettered;

    /** @param lettered how many columns can be named by their letters, which may reach past the header */
    public ColumnFinder(List<String> headers, int lettered) {
        this.headers = headers;
        this.lettered = lettered;
    }

    /** -1 if there is none. A header goes before a letter. */
    public int find(String choice) {

        String name = CleanText.of(choice);
        if (name.isEmpty()) {
            return -1;
        }
        int column = headers.indexOf(name);
        for (int i = 0; column < 0 && i < headers.size(); i++) {
            column = nameOf(i).equalsIgnoreCase(name) ? i : -1;
        }
        if (column < 0) {
            column = keyed(HeaderKey.of(name), HeaderKey.currency(name));
        }
        for (int i = 0; column < 0 && i < lettered; i++) {
            column = Layout.letter(i).equalsIgnoreCase(name) ? i : -1;
        }
        return column;
    }

    /** A name that finds this column and no other: "Column F" if it has no header, "Net (2)" for a second "Net". */
    String nameOf(int column) {
        String header = column < headers.size() ? headers.get(column) : "";
        int before = header.isEmpty() ? 0 : Collections.frequency(headers.subList(0, column), header);
        return before == 0 ? ExtraColumns.nameOf(header, column) : header + " (" + (before + 1) + ")";
    }

    /** The columns of {@code Style+Color}, or the one whose header that is; none unless all are there. */
    List<Integer> findJoined(String choice) {
        List<Integer> columns = new ArrayList<>();
        if (!headers.contains(choice)) {
            for (String part : choice.split("\\+", -1)) {
                columns.add(find(part));
            }
        }
        if (!columns.isEmpty() && !columns.contains(-1)) {
            return columns;
        }
        return find(choice) < 0 ? List.of() : List.of(find(choice));
    }

    private int keyed(String key, @Nullable String currency) {
        for (int column = 0; column < headers.size() && !key.isEmpty(); column++) {
            String header = headers.get(column);
            if (HeaderKey.of(header).equals(key) && (currency == null || currency.equals(HeaderKey.currency(header)))) {
                return column;
            }
        }
        return -1;
    }

    /** A choice that finds these columns: by their headers, unless one has none that is fit to type. */
    public String choiceFor(List<Integer> columns) {
        StringJoiner choice = new StringJoiner("+");
        for (int column : columns) {
            String header = column < headers.size() ? headers.get(column) : "";
            boolean awkward = header.isEmpty()
                    || header.length() > LONGEST_TYPED
                    || header.contains("\n")
                    || (columns.size() > 1 && header.contains("+"));
            choice.add(awkward && find(Layout.letter(column)) == column ? Layout.letter(column) : nameOf(column));
        }
        return choice.toString();
    }
}
