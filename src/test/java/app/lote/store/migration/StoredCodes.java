package app.lote.store.migration;

import app.lote.text.Texts;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The file that lists the messages which released versions may have stored. Each entry is a code, a slash and its number of arguments. */
final class StoredCodes {
    private static final Path FILE = Path.of("src/test/data-folders/stored-codes.txt");
    private static final Path SOURCES = Path.of("src/main/java/app/lote");
    private static final List<String> STORING_PACKAGES =
            List.of("service", "queue", "job", "sheet", "store", "remote", "model");

    /** A quoted code, or the start of one that the program completes. */
    private static final Pattern QUOTED = Pattern.compile("\"([a-z]+)\\.[-.a-z0-9]*(?=\")");

    private StoredCodes() {}

    static List<String> all() throws IOException {
        return entriesIn(Files.readString(FILE));
    }

    /** Lists the messages that the present sources name and no earlier version had, in a section that it makes anew. */
    static void addThoseOf(String version) throws IOException {
        String heading = "# New in " + version + "\n";
        String earlier = Files.readString(FILE).split(Pattern.quote(heading), -1)[0];
        Set<String> entries = new TreeSet<>();
        for (String name : STORING_PACKAGES) {
            for (File source : FileUtils.listFiles(SOURCES.resolve(name).toFile(), new String[] {"java"}, true)) {
                QUOTED.matcher(Files.readString(source.toPath()))
                        .results()
                        .flatMap(quoted ->
                                entriesFor(quoted.group(1), quoted.group().substring(1)))
                        .forEach(entries::add);
            }
        }
        entriesIn(earlier).forEach(entries::remove);
        String lines = (String.join(" ", entries) + " ").replaceAll("(.{1,120}) ", "$1\n");
        Files.writeString(FILE, earlier + heading + lines);
    }

    private static Stream<String> entriesFor(String bundle, String start) {
        if (Texts.class.getResource(bundle + ".properties") == null) {
            return Stream.empty();
        }
        ResourceBundle texts = Texts.english().bundle(bundle);
        Predicate<String> named =
                code -> code.equals(start) || code.startsWith(start.matches(".*[-.]") ? start : start + ".");
        return texts.keySet().stream()
                .filter(named.and(code -> !code.endsWith(".window")))
                .map(code -> code + "/" + Math.max(argumentsOf(texts, code), argumentsOf(texts, code + ".window")));
    }

    private static int argumentsOf(ResourceBundle texts, String code) {
        return Pattern.compile("\\{(\\d+)")
                .matcher(texts.containsKey(code) ? texts.getString(code) : "")
                .results()
                .mapToInt(argument -> Integer.parseInt(argument.group(1)) + 1)
                .max()
                .orElse(0);
    }

    private static List<String> entriesIn(String text) {
        return text.lines()
                .filter(line -> !line.startsWith("#"))
                .flatMap(line -> Stream.of(line.split(" ")))
                .toList();
    }
}
