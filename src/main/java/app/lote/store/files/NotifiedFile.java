package app.lote.store.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.logging.Logger;

/**
 * The keys of what the user has been told of; losing them only repeats a notification. The user's files may stand in the
 * data folder too, so this one is known by its first line, and another of its name is left alone.
 */
public final class NotifiedFile {
    private static final Logger LOG = Logger.getLogger(NotifiedFile.class.getName());
    private static final String HEADING = "# What Lote has notified of\n";

    private final Path file;

    public NotifiedFile(DataFolder folder) {
        this.file = folder.root().resolve("notified.txt");
    }

    public Set<String> read() {
        String text = text();
        return text.startsWith(HEADING) ? Set.copyOf(text.lines().skip(1).toList()) : Set.of();
    }

    public void write(Set<String> keys) {
        if (Files.exists(file, NOFOLLOW_LINKS) && !text().startsWith(HEADING)) {
            LOG.warning(file + " is not Lote's, so notifications are repeated after a restart");
            return;
        }
        Disk.savePrivate(file, out -> out.write((HEADING + String.join("\n", keys)).getBytes(UTF_8)));
    }

    private String text() {
        try {
            return Files.isRegularFile(file, NOFOLLOW_LINKS) ? Files.readString(file) : "";
        } catch (IOException e) {
            return "";
        }
    }
}
