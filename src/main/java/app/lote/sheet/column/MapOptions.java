package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Doubt.Candidate;
import app.lote.model.sheet.Layout;
import java.util.List;
import java.util.StringJoiner;

/** Writes the {@code --map} option that chooses a column of one table, as it is typed in a shell. */
final class MapOptions {
    private final ColumnFinder finder;
    private final boolean byLetter;

    /** @param table its index in the layout. Letters name the columns of the first, and of one with no header */
    MapOptions(ColumnGuess guess, TableProfile cells, int table) {
        List<String> headers = guess.map().headers();
        finder = new ColumnFinder(headers, Math.max(cells.width(), headers.size()));
        byLetter = table == 0 || guess.header().row() == 0;
    }

    String of(Field field, Candidate candidate) {
        return "--map " + field.key() + "=" + choiceOf(candidate);
    }

    /** The part after the equals sign. */
    String choiceOf(Candidate candidate) {
        String own = joined(candidate.columns());
        return ShellWord.of(candidate.spare().isEmpty() ? own : own + "|" + joined(candidate.spare()));
    }

    /** Names columns by letter, unless a header is spelt like that letter and would be found first. */
    private String joined(List<Integer> columns) {
        StringJoiner names = new StringJoiner("+");
        for (int column : columns) {
            String letter = Layout.letter(column);
            names.add(byLetter && finder.find(letter) == column ? letter : finder.nameOf(column));
        }
        return names.toString();
    }
}
