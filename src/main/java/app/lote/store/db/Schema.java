package app.lote.store.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import app.lote.store.files.Disk;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The database's format. Its version stands in the file's name, so a newer one is refused without being opened, and a
 * migration works on a copy that takes its new name only when it is complete: H2 cannot roll back a change of schema.
 */
public final class Schema {
    public static final Schema CURRENT = new Schema(List.of("/app/lote/store/migrations/1.sql"));
    static final String SUFFIX = ".mv.db";

    private static final Pattern FILE_NAME = Pattern.compile("lote-(\\d{1,6})\\.mv\\.db");

    private final List<String> migrations;

    Schema(List<String> migrations) {
        this.migrations = migrations;
    }

    public Path fileIn(Path folder) {
        return file(folder, migrations.size());
    }

    /** The database of the highest version in a folder. */
    public static Optional<Path> newestIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> versionOf(file) > 0).max(Comparator.comparingInt(Schema::versionOf));
        }
    }

    /** Zero for any other file. */
    public static int versionOf(Path file) {
        Matcher name = FILE_NAME.matcher(String.valueOf(file.getFileName()));
        return name.matches() ? Integer.parseInt(name.group(1)) : 0;
    }

    /** Returns the version that the folder holds, or 0. */
    public int refuseNewerIn(Path folder) throws IOException {
        int found = newestIn(folder).map(Schema::versionOf).orElse(0);
        if (found > migrations.size()) {
            throw Failure.of(Reason.INVALID, "core.database.newer");
        }
        return found;
    }

    /** Creates or migrates the folder's database. The file of an earlier version stays as it was. */
    void bringUpToDate(Path folder) throws IOException, SQLException {
        int found = refuseNewerIn(folder);
        if (found == migrations.size()) {
            return;
        }
        Path draft = folder.resolve("migrating" + SUFFIX);
        Files.deleteIfExists(draft);
        if (found > 0) {
            Files.copy(file(folder, found), draft);
        }
        try (Connection connection = Connections.connect(draft, "");
                Statement statement = connection.createStatement()) {
            for (String script : migrations.subList(found, migrations.size())) {
                try (InputStream text = requireNonNull(Schema.class.getResourceAsStream(script))) {
                    statement.execute(new String(text.readAllBytes(), UTF_8));
                }
            }
            statement.execute("CHECKPOINT SYNC");
        }
        Disk.rename(draft, fileIn(folder));
    }

    private static Path file(Path folder, int version) {
        return folder.resolve("lote-" + version + SUFFIX);
    }
}
