package app.lote.ui.kit.navigation;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.job.JobStatus;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file that waits for its preview.
 *
 * @param job the import that has already taken the file, and failed for want of a decision
 * @param draft what the user had chosen when they tried the file in a dry run
 * @param supplier whose list the user has said it is; empty for a new supplier, and null if nothing was said
 */
public record WaitingFile(
        Path file,
        @Nullable JobStatus job,
        @Nullable Draft draft,
        @Nullable String supplier) {

    /**
     * The user's choices.
     *
     * @param startAt the time to start as it was typed; null to start at once
     */
    public record Draft(ImportOptions options, @Nullable String startAt, ListSource.Answers answers) {}

    public WaitingFile(Path file, @Nullable JobStatus job, @Nullable Draft draft) {
        this(file, job, draft, null);
    }

    public WaitingFile(Path file, @Nullable JobStatus job) {
        this(file, job, null);
    }

    public String name() {
        return job == null ? String.valueOf(file.getFileName()) : job.file().name();
    }

    /** Those of its import or of its dry run, if it has had either. */
    public Optional<ImportOptions> earlierOptions() {
        return Optional.ofNullable(job != null ? job.options() : draft != null ? draft.options() : null);
    }
}
