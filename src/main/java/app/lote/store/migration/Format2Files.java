package app.lote.store.migration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the small files that format 2 kept beside its database. They stay, for whoever goes back to that version. */
final class Format2Files {
    private static final String COMMITS = "commits";

    private Format2Files() {}

    /** If so, the folder has had a database of format 2. */
    static boolean hasCommitRecord(Path folder) {
        return Files.exists(folder.resolve(COMMITS));
    }

    /** Puts those into tables that format 3 keeps there. As in format 2, whatever cannot be read counts as empty. */
    static void copy(Path folder, BulkWriter writer) {
        for (String line : linesOf(folder.resolve("moved-files.txt"))) {
            Matcher moved = Pattern.compile("(file:\\S+) \\S+/([^/\\s]+)").matcher(line);
            if (moved.matches()) {
                writer.execute("INSERT INTO moved_files (uri, copy) VALUES (?, ?)", moved.group(1), moved.group(2));
            }
        }
        List<String> notified = linesOf(folder.resolve("notified.txt"));
        if (notified.indexOf("# What Lote has notified of") == 0) {
            notified.stream().skip(1).distinct().forEach(key -> writer.insert("notified_alerts", key));
        }
        propertiesOf(folder.resolve("demo-shop.json")).forEach((name, amount) -> {
            if (amount.toString().matches("-?\\d+(\\.\\d+)?")) {
                writer.insert("demo_shop", name, amount);
            }
        });
    }

    /** Zero if the record is missing or garbled. */
    static long recordedCommits(Path folder) throws IOException {
        Matcher record = Pattern.compile("(\\d{18}) \\d{18}\n")
                .matcher(hasCommitRecord(folder) ? Files.readString(folder.resolve(COMMITS), ISO_8859_1) : "");
        return record.matches() ? Long.parseLong(record.group(1)) : 0;
    }

    private static List<String> linesOf(Path file) {
        try {
            return Files.isRegularFile(file) ? Files.readAllLines(file) : List.of();
        } catch (IOException e) {
            return List.of();
        }
    }

    /** In spite of its name, the demo shop's file was no JSON. */
    private static Properties propertiesOf(Path file) {
        Properties entries = new Properties();
        try {
            entries.load(new StringReader(String.join("\n", linesOf(file))));
            return entries;
        } catch (IOException | IllegalArgumentException e) {
            return new Properties();
        }
    }
}
