package app.lote.ui.kit;

import app.lote.model.ImportJob;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file that waits for its preview.
 *
 * @param job the import that has already taken the file, and failed for want of a decision
 */
public record WaitingFile(Path file, @Nullable ImportJob job) {
    public String name() {
        return job == null ? String.valueOf(file.getFileName()) : job.file().name();
    }
}
