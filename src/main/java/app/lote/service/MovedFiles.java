package app.lote.service;

import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;

/**
 * The latest files that were moved out of the watched folder, kept across restarts. A program that has a file open goes
 * on writing to it wherever it is moved, and this is how that is noticed. For one thread at a time.
 */
public final class MovedFiles {
    private static final Logger LOG = Logger.getLogger(MovedFiles.class.getName());
    private static final int MOST = 200;

    private final Path list;
    /** Each moved file, oldest first, with Lote's copy of what was imported. */
    private final Map<Path, Path> copies = new LinkedHashMap<>();

    public MovedFiles(Path dataFolder) {
        list = new DataFolder(dataFolder).movedFiles();
        try {
            for (String line : Files.readAllLines(list)) {
                String[] uris = line.split(" ", 2);
                copies.put(Path.of(URI.create(uris[0])), Path.of(URI.create(uris[uris.length - 1])));
            }
        } catch (NoSuchFileException e) {
            // Nothing has been moved yet.
        } catch (IOException | IllegalArgumentException | FileSystemNotFoundException e) {
            LOG.log(Level.WARNING, "Cannot read " + list, e);
        }
    }

    /** To be called before the move, so that no kill can come between them. Fails if the disk does. */
    public void add(Path moved, Path copy) {
        copies.remove(moved);
        copies.put(moved, copy);
        if (copies.size() > MOST) {
            copies.remove(copies.keySet().iterator().next());
        }
        String lines = copies.entrySet().stream()
                .map(entry -> entry.getKey().toUri() + " " + entry.getValue().toUri() + "\n")
                .collect(Collectors.joining());
        Disk.save(list, out -> out.write(lines.getBytes(StandardCharsets.UTF_8)));
    }

    /**
     * Those that hold all that was imported, and more. One that was changed in any other way was edited by a person,
     * who would not expect its old prices to be imported again.
     */
    public List<Path> grown() {
        return List.copyOf(copies.entrySet()).stream()
                .filter(entry -> hasGrown(entry.getKey(), entry.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean hasGrown(Path moved, Path copy) {
        try {
            long imported = Files.size(copy);
            if (Files.size(moved) <= imported) {
                return false;
            }
            if (Files.mismatch(copy, moved) == imported) {
                return true;
            }
            copies.remove(moved); // so that it is not compared again at every look
            return false;
        } catch (IOException e) {
            return false; // the user has taken it away, or the import is pruned
        }
    }
}
