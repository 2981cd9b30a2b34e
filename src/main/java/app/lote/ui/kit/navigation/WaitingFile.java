package app.lote.ui.kit.navigation;

import app.lote.model.job.JobStatus;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file that waits for its preview.
 *
 * @param job the import that has already taken the file, and failed for want of a decision
 */
public record WaitingFile(Path file, @Nullable JobStatus job) {
    public String name() {
        return job == null ? String.valueOf(file.getFileName()) : job.file().name();
    }
}
