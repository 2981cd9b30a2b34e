import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Writes a package's licence notices to the file that is named first, for the jars that are named after it. */
public final class WriteNotices {
    private static final Path TABLE = Path.of("installer", "libraries.txt");
    private static final Path LICENCES = Path.of("installer", "licences");
    private static final String OWN_LICENCE = "own";
    private static final Pattern NOTICE_IN_JAR =
            Pattern.compile("(?i)(.*/)?(LICEN[CS]E|NOTICE|COPYING)[^/.]*(\\.txt|\\.md)?");
    private static final String RULE = "=".repeat(79);

    private WriteNotices() {}

    /** A line of the table. */
    private record Library(String name, List<String> jars, List<String> licences, String source, List<String> notices) {
        static Library of(String line) {
            List<String> cells = Stream.of(line.split("\\|")).map(String::strip).toList();
            return new Library(
                    cells.get(0),
                    words(cells.get(1)),
                    words(cells.get(2)),
                    cells.get(3),
                    cells.subList(4, cells.size()));
        }

        private static List<String> words(String cell) {
            return cell.isEmpty() ? List.of() : List.of(cell.split(" +"));
        }

        boolean isIn(Path jar) {
            return jars.contains(jar.getFileName().toString().replaceFirst("-\\d.*", ""));
        }
    }

    public static void main(String[] arguments) throws IOException {
        List<Path> jars = Stream.of(arguments).skip(1).map(Path::of).sorted().toList();
        List<Library> table = Files.readAllLines(TABLE).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(Library::of)
                .toList();
        for (Path jar : jars) {
            if (table.stream().noneMatch(library -> library.isIn(jar))) {
                throw new IOException(jar.getFileName() + " has no licence notice. Add its line to " + TABLE);
            }
        }
        List<Library> packaged = table.stream()
                .filter(library -> library.jars().isEmpty() || jars.stream().anyMatch(library::isIn))
                .toList();
        List<String> parts = new ArrayList<>(
                List.of("Lote includes the following works of others, unchanged. The source code of each\n"
                        + "is at the address that is given. The licences' texts follow the list."));
        packaged.forEach(library -> parts.add(entry(library, jars)));
        parts.addAll(licenceTexts(packaged));
        parts.addAll(textsWithin(jars));
        Files.writeString(Path.of(arguments[0]), String.join("\n\n", parts) + "\n");
    }

    private static String entry(Library library, List<Path> jars) {
        List<String> lines = new ArrayList<>(List.of(library.name()));
        jars.stream().filter(library::isIn).forEach(jar -> lines.add("In " + jar.getFileName()));
        lines.add("Licence: " + String.join(" with ", library.licences()).replace(OWN_LICENCE, "its own, below"));
        lines.add("Source: " + library.source());
        lines.addAll(library.notices());
        return String.join("\n    ", lines);
    }

    private static List<String> licenceTexts(List<Library> libraries) throws IOException {
        TreeSet<String> names = new TreeSet<>();
        libraries.forEach(library -> names.addAll(library.licences()));
        names.remove(OWN_LICENCE);
        List<String> sections = new ArrayList<>();
        for (String name : names) {
            sections.add(section(name, Files.readString(LICENCES.resolve(name + ".txt"))));
        }
        return sections;
    }

    /** A text that several jars hold stands once. */
    private static List<String> textsWithin(List<Path> jars) throws IOException {
        Map<String, List<String>> places = new LinkedHashMap<>();
        for (Path jar : jars) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (NOTICE_IN_JAR.matcher(entry.getName()).matches()) {
                        String text = new String(zip.getInputStream(entry).readAllBytes(), UTF_8);
                        places.computeIfAbsent(text.replace("\r", ""), first -> new ArrayList<>())
                                .add(jar.getFileName() + ": " + entry.getName());
                    }
                }
            }
        }
        return places.entrySet().stream()
                .map(text -> section(String.join("\n", text.getValue()), text.getKey()))
                .toList();
    }

    private static String section(String heading, String text) {
        return String.join("\n", RULE, heading, RULE, text.stripTrailing());
    }
}
