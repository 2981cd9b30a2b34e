package app.lote.service;

import app.lote.model.job.JobStatus;
import app.lote.store.files.FileCopies;
import app.lote.store.job.MovedFileStore;
import app.lote.store.job.MovedFileStore.MovedFile;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Notices a file that grew after it was moved out of the watched folder. That happens because a program that has a file
 * open goes on writing to it wherever it is moved.
 */
public final class MovedFiles {
    private final MovedFileStore store;
    private final FileCopies copies;

    public MovedFiles(MovedFileStore store, FileCopies copies) {
        this.store = store;
        this.copies = copies;
    }

    /** Call it before the move, so that a kill cannot leave a moved file unrecorded. */
    public void add(Path target, JobStatus job) {
        store.add(new MovedFile(target.toUri().toString(), job.file().copy()));
    }

    /**
     * The files moved from this folder that hold all that was imported, and more. A file that changed in any other way was
     * edited by a person, who would not expect its old prices to be imported again.
     */
    public List<Path> grownFrom(Path folder) {
        // Compared as text first, since a URI in a backup from another system may be no path on this one.
        String within = folder.toUri().toString();
        return store.all().stream()
                .filter(file ->
                        file.uri().startsWith(within) && pathOf(file).getNameCount() == folder.getNameCount() + 2)
                .filter(this::hasGrown)
                .map(MovedFiles::pathOf)
                .toList();
    }

    private boolean hasGrown(MovedFile file) {
        Path copy = copies.path(file.copy());
        try {
            long imported = Files.size(copy);
            if (Files.size(pathOf(file)) <= imported) {
                return false;
            }
            if (Files.mismatch(copy, pathOf(file)) == imported) {
                return true;
            }
            store.remove(file.uri()); // so that it is not compared again at every poll
            return false;
        } catch (IOException e) {
            return false; // the user has taken it away, or the import is pruned
        }
    }

    private static Path pathOf(MovedFile file) {
        return Path.of(URI.create(file.uri()));
    }
}
