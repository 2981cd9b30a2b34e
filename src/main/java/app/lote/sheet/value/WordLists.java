package app.lote.sheet.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;

/** A resource of this package that holds lists of words, each list under a name and parted by {@code |}. */
public final class WordLists {
    private final Properties lists = new Properties();

    public WordLists(String resource) {
        try (Reader in = new InputStreamReader(requireNonNull(WordLists.class.getResourceAsStream(resource)), UTF_8)) {
            lists.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Set<String> names() {
        return lists.stringPropertyNames();
    }

    public List<String> get(String name) {
        List<String> words = new ArrayList<>();
        String list = lists.getProperty(name, "");
        for (int start = 0; start < list.length(); ) {
            int bar = list.indexOf('|', start);
            int end = bar < 0 ? list.length() : bar;
            words.add(list.substring(start, end).trim());
            start = end + 1;
        }
        return words;
    }
}
