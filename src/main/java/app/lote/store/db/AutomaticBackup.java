package app.lote.store.db;

import static java.util.Objects.requireNonNullElse;

import app.lote.store.files.DataFolder;
import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A verified copy of the database that Lote made by itself. Each has a folder under "backups", named after its count of
 * commits, so their order does not depend on the clock.
 *
 * @param commits 0 for a database in a folder of another name, which is offered as the last resort and never deleted
 */
public record AutomaticBackup(Path file, long commits, Instant madeAt) {
    private static final Pattern FOLDER = Pattern.compile("commit-(\\d{1,18})");
    private static final String DRAFT = "unverified";

    public static Optional<AutomaticBackup> newestIn(DataFolder folder) {
        return allIn(folder).stream().findFirst();
    }

    /** Newest first. */
    public static List<AutomaticBackup> allIn(DataFolder folder) {
        List<AutomaticBackup> backups = new ArrayList<>();
        for (File home : requireNonNullElse(folder.backups().toFile().listFiles(), new File[0])) {
            Matcher name = FOLDER.matcher(home.getName());
            if (!home.getName().equals(DRAFT)) {
                long commits = name.matches() ? Long.parseLong(name.group(1)) : 0;
                Schema.newestIn(home.toPath())
                        .ifPresent(file -> backups.add(new AutomaticBackup(
                                file,
                                commits,
                                Instant.ofEpochMilli(file.toFile().lastModified()))));
            }
        }
        backups.sort(Comparator.comparingLong(AutomaticBackup::commits)
                .thenComparing(AutomaticBackup::madeAt)
                .reversed());
        return backups;
    }

    /** Where a copy lies until it is verified. */
    public static Path draftIn(DataFolder folder) {
        return folder.backups().resolve(DRAFT);
    }

    public static Path homeFor(DataFolder folder, long commits) {
        return folder.backups().resolve("commit-" + commits);
    }
}
