package app.lote.service.job;

import app.lote.model.importing.SubmittedFile;
import app.lote.model.job.JobStatus;
import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.store.files.FileCopies;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses to write a user's output over a file that Lote or one of its jobs depends on. */
public final class OutputGuard {
    private static final Pattern DATA_FILE = Pattern.compile(
            "lote-\\d+\\.mv\\.db|commits|(settings.*|links|keychain|demo-shop)\\.json|api-token|[0-9a-f-]{36}");

    private OutputGuard() {}

    /** The job is the one that the output is about, if any. */
    public static void require(Path target, DataFolder folder, @Nullable JobStatus job) {
        if (!Files.isRegularFile(target)) {
            return;
        }
        try {
            Path real = target.toRealPath();
            if (real.startsWith(folder.root().toRealPath())
                    && DATA_FILE.matcher(String.valueOf(real.getFileName())).matches()) {
                throw Failure.of(Reason.INVALID, "core.file.is-data", target);
            }
            if (job != null && job.isImport() && isInput(target, real, folder, job.file())) {
                throw Failure.of(Reason.INVALID, "core.file.is-input", target, Long.toString(job.id()));
            }
        } catch (IOException e) {
            throw Disk.cannotWrite(target, e);
        }
    }

    /** It may have been edited since it was imported, or moved. */
    private static boolean isInput(Path target, Path real, DataFolder folder, SubmittedFile input) {
        return Stream.of(target, real)
                        .anyMatch(path -> path.normalize().toUri().toString().equals(input.origin()))
                || new FileCopies(folder).hasSameBytes(input.copy(), real);
    }
}
