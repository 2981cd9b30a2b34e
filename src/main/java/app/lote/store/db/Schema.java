package app.lote.store.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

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
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The database's format. Its version stands in the file's name, so a newer one is refused without being opened. */
public final class Schema {
    public static final int VERSION = 3;
    static final String SUFFIX = ".mv.db";
    private static final Pattern FILE_NAME = Pattern.compile("lote-(\\d{1,6})\\.mv\\.db");

    private Schema() {}

    public static Path fileIn(Path folder) {
        return fileIn(folder, VERSION);
    }

    public static Path fileIn(Path folder, int version) {
        return folder.resolve("lote-" + version + SUFFIX);
    }

    /** The database of the highest version in a folder. */
    public static Optional<Path> newestIn(Path folder) {
        return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> FILE_NAME.matcher(name).matches())
                .map(folder::resolve)
                .max(Comparator.comparingInt(Schema::versionOf));
    }

    /** Zero for any other file. */
    public static int versionOf(Path file) {
        Matcher name = FILE_NAME.matcher(String.valueOf(file.getFileName()));
        return name.matches() ? Integer.parseInt(name.group(1)) : 0;
    }

    /** Returns the version that the folder holds, or 0. */
    public static int refuseNewerIn(Path folder) {
        int found = newestIn(folder).map(Schema::versionOf).orElse(0);
        if (found > VERSION) {
            throw Failure.of(Reason.INVALID, "core.database.newer");
        }
        return found;
    }

    /** The file takes its name only when it is complete, since H2 cannot roll back a change of schema. */
    static void createIn(Path folder) throws IOException, SQLException {
        Path draft = folder.resolve("creating" + SUFFIX);
        Files.deleteIfExists(draft);
        try (Connection connection = Connections.connect(draft, ";WRITE_DELAY=500");
                Statement statement = connection.createStatement()) {
            try (InputStream script = requireNonNull(Schema.class.getResourceAsStream("schema.sql"))) {
                statement.execute(new String(script.readAllBytes(), UTF_8));
            }
            statement.execute("SET WRITE_DELAY 0; CHECKPOINT SYNC");
        }
        Disk.rename(draft, fileIn(folder));
    }
}
