package app.lote.store.files;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a data folder from a folder of the user's, by what it holds. It only reads. */
final class FolderContents {
    private static final Pattern DATABASE = Pattern.compile("lote-\\d{1,6}\\.mv\\.db");
    /** Lote makes a lock file before anything else and never deletes it, so it shows that the folder was used. */
    private static final Pattern SIGN_OF_USE = Pattern.compile("(owner|window)\\.lock");
    /** What a system leaves in a folder that the user thinks of as empty. */
    private static final Pattern SYSTEM_FILE = Pattern.compile(
            "(?i)lost\\+found|\\.DS_Store|\\.localized|\\.directory|desktop\\.ini|Thumbs\\.db|\\.(git)?keep"
                    + "|\\.Trash(es|-\\d+)|\\.fseventsd|\\.Spotlight-V100|\\$RECYCLE\\.BIN|System Volume Information");

    private static final Pattern SMALL_FILE =
            Pattern.compile("window\\.json|links\\.json|keychain\\.json|api-token|commits(-\\d+)?");

    private final DataFolder folder;

    FolderContents(DataFolder folder) {
        this.folder = folder;
    }

    boolean hasDatabase() throws IOException {
        return holds(folder.root(), DATABASE);
    }

    /** True also if the user's files stand beside Lote's, which version 0.1.0 allowed. */
    boolean wasUsedByLote() throws IOException {
        return hasDatabase()
                || holds(folder.root(), SIGN_OF_USE)
                || Files.exists(folder.logs().resolve("lote-0.log"))
                || Stream.of(requireNonNullElse(folder.backups().toFile().listFiles(File::isDirectory), new File[0]))
                        .flatMap(backup -> Stream.of(requireNonNullElse(backup.list(), new String[0])))
                        .anyMatch(DATABASE.asMatchPredicate());
    }

    /** True for an empty folder, and for one in which a restore set aside the files of a lost database. */
    boolean holdsNothingForeign() throws IOException {
        try (Stream<Path> entries = Files.list(folder.root())) {
            return entries.allMatch(this::isOwnOrSystemFile);
        }
    }

    private boolean isOwnOrSystemFile(Path entry) {
        if (entry.equals(folder.settings())) {
            return new SettingsFile(folder).trouble().isEmpty() || isSetAside();
        }
        if (entry.equals(folder.copies())) {
            try (Stream<Path> copies = Files.list(entry)) {
                return copies.allMatch(copy ->
                        FileCopies.isCopyOrPart(String.valueOf(copy.getFileName())) || isNamed(copy, SYSTEM_FILE));
            } catch (IOException e) {
                return false;
            }
        }
        return isNamed(entry, SYSTEM_FILE) || (isNamed(entry, SMALL_FILE) && Files.isRegularFile(entry));
    }

    private boolean isSetAside() {
        return String.valueOf(folder.root().getFileName()).startsWith("replaced-");
    }

    private static boolean holds(Path directory, Pattern name) throws IOException {
        if (!Files.isDirectory(directory)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.anyMatch(entry -> isNamed(entry, name));
        }
    }

    private static boolean isNamed(Path entry, Pattern name) {
        return name.matcher(String.valueOf(entry.getFileName())).matches();
    }
}
